import { z } from 'zod';
import { defineCall } from '../../api/call.ts';
import { integer } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import { MAX_KEYWORD_LENGTH } from './algorithms.ts';

/** Far more than the site's 15 addresses need, so that a spider stuck in a loop still shows what it did. */
export const MAX_REQUESTS = 500;
export const MAX_PATH_LENGTH = 300;
const MAX_OUTPUT_CHARACTERS = 1_000_000;

const input = z.object({
  /** The paths that the student's spider asked for, in order. */
  requests: z.array(z.string().max(MAX_PATH_LENGTH)).max(MAX_REQUESTS),
  keyword: z.string().max(MAX_KEYWORD_LENGTH),
  /** What it printed. */
  output: z.string().max(MAX_OUTPUT_CHARACTERS),
});
export type SpiderInput = z.infer<typeof input>;

export const VERDICTS = ['fine', 'repeated', 'forbidden', 'deep'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** An address of the site, as the app's own crawler found it. */
export interface SitePath {
  path: string;
  /** Empty where it gives no page. */
  title: string;
  depth: number;
  /** Places in the list of paths. */
  links: number[];
  hit: boolean;
}

export interface SpiderResult {
  requests: number;
  verdicts: Record<Verdict, number>;
  readRobots: boolean;
  /** Pages within the depth that it never asked for. */
  unvisited: string[];
  /** Absent until the student pastes their output. */
  marks?: { right: string[]; missed: string[]; extra: string[]; untitled: string[] };
}

export const ownSpider = defineAlgorithm<{
  scene: { site: SitePath[] };
  change: { request?: { path: string; verdict: Verdict } };
  result: SpiderResult;
}>()({
  lab: 'crawl',
  id: 'own-spider',
  input,
  params: { depth: integer({ label: { zh: '深度', en: 'Depth' }, initial: 2, min: 0, max: 99 }) },
});

/** Serves the example site on a loopback port until it is cancelled, and reports each request. */
export const serveToSpider = defineCall({
  name: 'spider.serve',
  runsIn: 'engine',
  input: z.void(),
  event: z.union([z.object({ address: z.string() }), z.object({ path: z.string() })]),
  output: z.void(),
});
