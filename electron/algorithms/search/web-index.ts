import { rankPages } from '../rank/pagerank.ts';
import type { PageFields } from './read-fields.ts';
import { collect, type Collection } from './search.ts';
import type { Lexicon } from './terms.ts';

export interface WebPage extends PageFields {
  anchors: string;
  pageRank: number;
}

export interface WebIndex extends Collection<WebPage> {
  /** Every page that was read, the ones left out of the index too. */
  pages: readonly WebPage[];
  /** Each near-duplicate that was left out, and the page that stands for it. */
  duplicates: ReadonlyMap<string, string>;
}

/** Gives groups of near-duplicates among texts, as their indexes. */
export type Grouper = (texts: string[]) => number[][];

/** A site's menu repeats on all its pages, so each wording counts once for each site that uses it. */
function anchorTexts(pages: readonly PageFields[]): Map<string, string> {
  const byTarget = new Map(pages.map(({ url }) => [url, new Map<string, string>()]));
  for (const page of pages) {
    const host = URL.parse(page.url)?.host;
    for (const { url, anchor } of page.links) {
      if (url !== page.url && anchor !== '') byTarget.get(url)?.set(`${host} ${anchor}`, anchor);
    }
  }
  return new Map([...byTarget].map(([url, anchors]) => [url, [...anchors.values()].join('\n')]));
}

/** Of each group, the page with the highest PageRank stays. */
function duplicatesAmong(pages: WebPage[], group: Grouper): Map<string, string> {
  const withBody = pages.filter((page) => page.body !== '');
  const duplicates = new Map<string, string>();
  for (const members of group(withBody.map((page) => page.body))) {
    const [kept, ...copies] = members.map((member) => withBody[member]).sort((a, b) => b.pageRank - a.pageRank);
    for (const copy of copies) duplicates.set(copy.url, kept.url);
  }
  return duplicates;
}

export function indexWeb(read: readonly PageFields[], lexicon: Lexicon, group: Grouper): WebIndex {
  const anchors = anchorTexts(read);
  const links = read.flatMap((page) =>
    page.links.filter(({ url }) => url !== page.url && anchors.has(url)).map(({ url }) => [page.url, url] as const),
  );
  const ranks = rankPages(anchors.keys(), links);
  const pages = read.map((page) => ({ ...page, anchors: anchors.get(page.url)!, pageRank: ranks.get(page.url)! }));
  const allowed = pages.filter((page) => !page.isNoindex);
  const duplicates = duplicatesAmong(allowed, group);
  const indexed = allowed.filter((page) => !duplicates.has(page.url));
  return { ...collect(indexed, lexicon), pages, duplicates };
}
