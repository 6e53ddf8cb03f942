import { z } from 'zod';
import { LAST_PRACTICE_DAY } from '../../practice-web.ts';
import { defineAlgorithm } from '../../run.ts';
import type { FetchProblem } from './fetching.ts';

const input = z.object({
  crawl: z.string(),
  /** Where the new responses are stored. The crawl itself is left as it was. */
  snapshot: z.string(),
  /** How many days have passed on the practice web. Real sites are asked as they are now. */
  day: z.number().int().min(0).max(LAST_PRACTICE_DAY),
});
export type RecrawlInput = z.infer<typeof input>;

/** `same`: the whole page came again, but its text is as before. */
export const RECHECK_OUTCOMES = ['unmodified', 'same', 'changed', 'moved', 'gone', 'failed'] as const;
export type RecheckOutcome = (typeof RECHECK_OUTCOMES)[number];

export interface Validators {
  etag?: string;
  lastModified?: string;
}

export interface TextChanges {
  /** The first few lines of each kind, and how many there are in all. */
  added: string[];
  removed: string[];
  addedCount: number;
  removedCount: number;
}

export interface Recheck {
  sent: Validators;
  received: Validators;
  status: number;
  outcome: RecheckOutcome;
  problem?: FetchProblem;
  changes?: TextChanges;
}

export type RecrawlChange =
  | { kind: 'ask'; page: number; sent: Validators }
  | { kind: 'answer'; page: number; recheck: Recheck }
  | { kind: 'overview' };

export interface RecrawlResult {
  /** In the order of the crawl's pages. It is shorter if the run was stopped. */
  rechecks: Recheck[];
  downloadedBytes: number;
  savedBytes: number;
}

export const recrawlAlgorithm = defineAlgorithm<{
  scene: { pages: { url: string; title: string }[] };
  change: RecrawlChange;
  result: RecrawlResult;
}>()({ lab: 'crawl', id: 'recrawl', input, params: {} });
