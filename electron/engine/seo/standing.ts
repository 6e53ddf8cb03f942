import type { SiteMap, Standing } from '../../../shared/api/seo.ts';
import { ROBOTS_FILE, SITEMAP_FILE } from '../../../shared/labs/seo/model.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { normaliseUrl } from '../../algorithms/dedup/normalise-url.ts';
import { rankPages } from '../../algorithms/rank/pagerank.ts';
import { audit } from '../../algorithms/seo/audit.ts';
import { draftDescription } from '../../algorithms/seo/drafts.ts';
import { metaContent } from '../../algorithms/seo/page.ts';
import { spiderView } from '../../algorithms/seo/spider-view.ts';
import { clickDepths, pageGraph, type Survey } from '../../algorithms/seo/survey.ts';
import { titleOf } from '../../algorithms/seo/words.ts';
import type { EngineContext } from '../context.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { buildSearch, searchSite } from '../search/site-search.ts';
import { previewOf } from './preview.ts';

/** A site larger than the practice web would only be competing with itself. */
const MAX_RANKED_PAGES = 200;
const LOADED_KINDS = new Set(['image', 'style', 'script']);

export function grade(survey: Survey): Pick<Standing, 'scores' | 'failed'> {
  const { scores, findings } = audit(survey);
  return { scores, failed: [...findings].flatMap(([check, found]) => (found.length > 0 ? check : [])) };
}

function weigh(survey: Survey): Standing['bytes'] {
  const { home, files } = survey.site;
  const loaded = new Set([home]);
  for (const file of loaded) {
    for (const { reference, target } of survey.linksOf(file))
      if (target && LOADED_KINDS.has(reference.kind)) loaded.add(target);
  }
  const sizes = [...loaded].map((file) => files.get(file)!.bytes.length);
  return { html: sizes[0], whole: sizes.reduce((sum, size) => sum + size) };
}

/** Puts the pages that a spider could reach among the practice web's, and searches. */
export async function searchFor(
  query: string,
  survey: Survey,
  context: EngineContext,
): Promise<Pick<Standing, 'place' | 'total' | 'result'>> {
  const { addresses, home, site } = survey;
  const reached = [...survey.once(clickDepths).keys()].filter((file) => survey.verdict(file).allowed);
  const add = reached
    .slice(0, MAX_RANKED_PAGES)
    .map((file) => ({ url: addresses.urlOf(file), html: survey.text(file)! }));
  const remove = (url: string): boolean => url.startsWith(addresses.root.href);
  const web = buildSearch(await loadCorpus(PRACTICE_CRAWL, context), { add, remove });
  const { total, results } = query === '' ? { total: 0, results: [] } : searchSite(web, query, { limit: Infinity });
  const url = normaliseUrl(new URL(addresses.urlOf(site.home)));
  const found = results.find((result) => result.url === url);
  const plain = (text: string): Standing['result']['title'] => [{ text, isMatch: false }];
  const unlisted = {
    url,
    title: plain(titleOf(home) || url),
    snippet: plain(metaContent(home, 'description') || draftDescription(home)),
  };
  return { place: found?.place, total, result: found ?? unlisted };
}

export async function standingOf(query: string, survey: Survey, context: EngineContext): Promise<Standing> {
  return {
    ...grade(survey),
    ...(await searchFor(query, survey, context)),
    bytes: weigh(survey),
    spider: spiderView(survey.home),
    preview: (await previewOf(survey, survey.site.home)).html,
  };
}

export function mapOf(survey: Survey): SiteMap {
  const graph = survey.once(pageGraph);
  const links = [...graph].flatMap(([from, targets]) => [...targets].map((to) => ({ from, to })));
  const ranks = rankPages(
    graph.keys(),
    links.map(({ from, to }) => [from, to] as const),
  );
  const depths = survey.once(clickDepths);
  const { root } = survey.addresses;
  return {
    pages: [...ranks].map(([file, rank]) => ({
      file,
      rank,
      depth: depths.get(file),
      isOpen: survey.verdict(file).allowed,
    })),
    links,
    robots: survey.text(ROBOTS_FILE) ?? '',
    sitemap: survey.text(SITEMAP_FILE) ?? '',
    probe: root.pathname + (survey.admin[0] ?? survey.site.home),
  };
}
