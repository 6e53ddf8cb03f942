import type { ResultsPage } from '../../../shared/labs/search/results.ts';
import { normaliseUrl } from '../../algorithms/dedup/normalise-url.ts';
import { readQuery } from '../../algorithms/search/query.ts';
import { readFields, type PageFields } from '../../algorithms/search/read-fields.ts';
import { resultsPage } from '../../algorithms/search/results-page.ts';
import { search, type SearchOptions } from '../../algorithms/search/search.ts';
import { indexWeb, type WebIndex } from '../../algorithms/search/web-index.ts';
import type { Corpus } from '../crawl/corpus.ts';
import { nearDuplicateClusters } from '../dedup/near-duplicates.ts';
import { lexicon } from './lexicon.ts';

export interface CorpusChanges {
  /** A page takes the place of the corpus's page at the same URL. */
  add?: readonly { url: string; html: string }[];
  /** Picks the corpus's pages to leave out. */
  remove?: (url: string) => boolean;
  onPage?: (done: number, total: number) => void;
}

/** Reading is most of the work, and a workshop indexes the same corpus again after each edit. */
const alreadyRead = new WeakMap<Corpus, Map<string, PageFields>>();

function readCorpusPage(corpus: Corpus, { url, links }: Corpus['pages'][number]): PageFields {
  const known = alreadyRead.get(corpus) ?? new Map<string, PageFields>();
  alreadyRead.set(corpus, known);
  let page = known.get(url);
  if (!page) {
    page = readFields(url, corpus.html(url));
    // The crawl knows where redirects led, which the page's own links do not say.
    const written = new Set(page.links.map((link) => link.url));
    for (const link of links) if (!written.has(link)) page.links.push({ url: link, anchor: '' });
    known.set(url, page);
  }
  return page;
}

/** Takes a crawl through extraction, PageRank, deduplication, segmentation and indexing. */
export function buildSearch(corpus: Corpus, { add = [], remove, onPage }: CorpusChanges = {}): WebIndex {
  const pages = new Map<string, PageFields>();
  for (const [done, page] of corpus.pages.entries()) {
    if (!remove?.(page.url)) pages.set(page.url, readCorpusPage(corpus, page));
    onPage?.(done + 1, corpus.pages.length);
  }
  for (const { url, html } of add) {
    const address = normaliseUrl(new URL(url));
    pages.set(address, readFields(address, html));
  }
  return indexWeb([...pages.values()], lexicon, nearDuplicateClusters);
}

/** The results page for a query as it was typed. With `limit: Infinity` it has every matching page. */
export function searchSite(web: WebIndex, typed: string, options?: SearchOptions): ResultsPage {
  return resultsPage(web, search(web, readQuery(typed, lexicon), options));
}
