import { z } from 'zod';
import { choice, integer, toggle } from '../../params.ts';
import { defineAlgorithm, type Algorithm } from '../../run.ts';
import type { CrawlChange, CrawlResult } from './steps.ts';

export const SELECTION_IDS = ['backlinks', 'pagerank', 'opic', 'link-depth'] as const;
export const ORDER_IDS = ['bfs', 'dfs', ...SELECTION_IDS] as const;
export type OrderId = (typeof ORDER_IDS)[number];

export const MAX_KEYWORD_LENGTH = 200;

export const crawlInputSchema = z.object({
  url: z.string(),
  keyword: z.string().max(MAX_KEYWORD_LENGTH),
  /** Where the responses are kept, and so the crawl's id. */
  snapshot: z.string(),
});
export type CrawlInput = z.infer<typeof crawlInputSchema>;

export const crawlParams = {
  depth: integer({ label: { zh: '深度', en: 'Depth' }, initial: 3, min: 0, max: 999 }),
  maxPages: integer({ label: { zh: '页数上限', en: 'Page limit' }, initial: 200, min: 1, max: 100_000 }),
  scope: choice({
    label: { zh: '范围', en: 'Scope' },
    initial: 'site',
    advanced: true,
    options: {
      host: { zh: '同一主机', en: 'Same host' },
      site: { zh: '同一网站', en: 'Same site' },
      any: { zh: '不限', en: 'Anywhere' },
    },
  }),
  avoidsTraps: toggle({ label: { zh: '识别陷阱', en: 'Avoid traps' }, initial: true, advanced: true }),
};

/** How soon each order reaches the pages of highest PageRank. */
export interface Race {
  /** URLs, the most important first. */
  important: string[];
  /** For each order, how many pages it had fetched on reaching its first important page, its second, and so on. */
  arrivals: Partial<Record<OrderId, number[]>>;
}

export interface CrawlShapes {
  scene: { start: string };
  change: CrawlChange;
  result: CrawlResult & { race?: Race };
}

export type CrawlAlgorithm = Algorithm<CrawlInput, typeof crawlParams, CrawlShapes>;

export const crawlAlgorithms = Object.fromEntries(
  ORDER_IDS.map((id) => [
    id,
    defineAlgorithm<CrawlShapes>()({ lab: 'crawl', id, input: crawlInputSchema, params: crawlParams }),
  ]),
) as Record<OrderId, CrawlAlgorithm>;
