import { SELECTION_IDS, type OrderId, type Race } from '../../../shared/labs/crawl/algorithms.ts';
import type { CrawledPage, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { rankPages } from '../rank/pagerank.ts';
import { crawl } from './crawl.ts';
import { graphSource } from './graph-source.ts';
import { ORDERS } from './strategies/orders.ts';

const IMPORTANT_SHARE = 0.1;
const FEWEST_IMPORTANT = 3;

function importantPages(pages: CrawledPage[]): string[] {
  const links = pages.flatMap(({ url, links: targets }) => targets.map((target) => [url, target] as const));
  const ranks = rankPages(
    pages.map((page) => page.url),
    links,
  );
  const count = Math.max(FEWEST_IMPORTANT, Math.round(pages.length * IMPORTANT_SHARE));
  return [...ranks]
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([url]) => url);
}

/** Runs breadth-first and the other selection orders over the pages that a crawl in the order `own` has fetched. */
export async function raceOrders({ pages, map }: CrawlResult, own: OrderId): Promise<Race> {
  const important = importantPages(pages);
  const wanted = new Set(important);
  const source = graphSource(map);
  const plan = {
    start: new URL(map[0].url),
    keyword: '',
    depth: Infinity,
    maxPages: Infinity,
    scope: 'any',
    avoidsTraps: false,
    concurrency: 1,
  } as const;
  const arrivals: Race['arrivals'] = {};
  for (const id of ['bfs', ...SELECTION_IDS] as const) {
    const order = id === own ? pages : (await crawl(source, { ...plan, strategy: ORDERS[id]() })).pages;
    arrivals[id] = order.flatMap((page, index) => (wanted.has(page.url) ? index + 1 : []));
  }
  return { important, arrivals };
}
