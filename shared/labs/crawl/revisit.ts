import { z } from 'zod';
import { choice, integer, slider } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';

export const MAX_WATCHED_PAGES = 8;
export const MAX_CHANGES_PER_DAY = 12;
export const MAX_PRIORITY = 10;
export const MAX_NAME_LENGTH = 40;

const watchedPageSchema = z.object({
  name: z.string().max(MAX_NAME_LENGTH),
  /** Mean changes a day. */
  rate: z.number().min(0).max(MAX_CHANGES_PER_DAY),
  priority: z.number().int().min(1).max(MAX_PRIORITY),
});
export type WatchedPage = z.infer<typeof watchedPageSchema>;

const input = z.object({ pages: z.array(watchedPageSchema).min(1).max(MAX_WATCHED_PAGES) });
export type RevisitInput = z.infer<typeof input>;

export type RevisitPolicy = 'fixed' | 'adaptive' | 'priority' | 'optimal';
export type RevisitGoal = 'freshness' | 'age';

export interface Visit {
  page: number;
  /** In days. */
  time: number;
  /** When the copy went stale. Absent if it had not, which makes this a wasted fetch. */
  staleSince?: number;
}

export interface RevisitChange {
  time: number;
  /** The page that this step is about. */
  current?: number;
  /** Visits a day, by page. */
  frequencies?: number[];
  visit?: Visit;
}

export interface RevisitOutcome {
  /** The share of the time for which a copy was up to date, over all pages. */
  freshness: number;
  /** In days: the mean time for which a copy has been out of date. */
  age: number;
  visits: number;
  wasted: number;
}

export interface RevisitResult extends RevisitOutcome {
  /** What the formulas give, and what a far longer simulation does. */
  expected: { freshness: number; age: number };
  longRun: { days: number; freshness: number };
  /** The formula's freshness under every policy, on the same pages and budget. */
  policies: Record<RevisitPolicy, number>;
}

export interface RevisitShapes {
  /** The times at which each page changes. */
  scene: { changes: number[][] };
  change: RevisitChange;
  result: RevisitResult;
}

const params = {
  budget: slider({ label: { zh: '每天抓取次数', en: 'Fetches a day' }, initial: 5, min: 1, max: 30, step: 1 }),
  days: integer({ label: { zh: '模拟天数', en: 'Days' }, initial: 7, min: 1, max: 30, advanced: true }),
  seed: integer({ label: { zh: '随机种子', en: 'Seed' }, initial: 1, min: 0, max: 999_999, advanced: true }),
};

const goal = choice<RevisitGoal>({
  label: { zh: '优化目标', en: 'Goal' },
  initial: 'freshness',
  options: { freshness: { zh: '新鲜度最高', en: 'Most fresh' }, age: { zh: '年龄最小', en: 'Least age' } },
  advanced: true,
});

const define = defineAlgorithm<RevisitShapes>();
export const revisitFixed = define({ lab: 'crawl', id: 'revisit-fixed', input, params });
export const revisitAdaptive = define({ lab: 'crawl', id: 'revisit-adaptive', input, params });
export const revisitPriority = define({ lab: 'crawl', id: 'revisit-priority', input, params });
export const revisitOptimal = define({ lab: 'crawl', id: 'revisit-optimal', input, params: { ...params, goal } });

/** Cho and Garcia-Molina's freshness of a page that changes `rate` times a day and is visited evenly. */
export function expectedFreshness(rate: number, frequency: number): number {
  if (rate === 0) return 1;
  const ratio = rate / frequency;
  return -Math.expm1(-ratio) / ratio;
}
