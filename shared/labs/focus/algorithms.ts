import { z } from 'zod';
import { choice, integer, slider, toggle, type ToggleParam, type ValuesOf } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import type { Localised } from '../../words.ts';
import { crawlParams } from '../crawl/algorithms.ts';
import type { CrawlChange, CrawlResult } from '../crawl/steps.ts';
import { topicSchema } from './topic.ts';

/** The default comes first. */
export const STRATEGY_NAMES = {
  'epsilon-greedy': { zh: '链接价值与 ε-贪婪', en: 'Link value, ε-greedy' },
  'bfs-filter': { zh: '广度优先加过滤', en: 'Breadth-first, filtered' },
  'best-first': { zh: '最佳优先', en: 'Best-first' },
  fish: { zh: 'Fish-search', en: 'Fish-search' },
  shark: { zh: 'Shark-search', en: 'Shark-search' },
  bayes: { zh: '朴素贝叶斯', en: 'Naive Bayes' },
  tunnel: { zh: '隧道穿越', en: 'Tunnelling' },
  context: { zh: '语境图', en: 'Context graph' },
} satisfies Record<string, Localised>;
export type StrategyId = keyof typeof STRATEGY_NAMES;
export const STRATEGY_IDS = Object.keys(STRATEGY_NAMES) as StrategyId[];

const input = z.object({
  url: z.string(),
  snapshot: z.string(),
  topic: topicSchema,
  /** A topic of the practice web, by whose labels the crawl is scored. The strategies never see them. */
  truth: z.string().optional(),
});
export type FocusInput = z.infer<typeof input>;

export const commonParams = {
  maxPages: integer({ label: { zh: '页数', en: 'Pages' }, initial: 25, min: 1, max: 5000 }),
  threshold: slider({
    label: { zh: '相关度阈值', en: 'Relevant from' },
    initial: 0.1,
    min: 0.01,
    max: 0.5,
    step: 0.01,
    advanced: true,
  }),
  scope: crawlParams.scope,
};

export const strategyParams = {
  epsilon: slider({ label: { zh: 'ε', en: 'ε' }, initial: 0.1, min: 0, max: 1, step: 0.05 }),
  seed: integer({ label: { zh: '随机种子', en: 'Seed' }, initial: 1, min: 0, max: 999_999, advanced: true }),
  feedback: toggle({ label: { zh: '从已抓网页学习', en: 'Learn from fetched pages' }, initial: true, advanced: true }),
  energy: integer({ label: { zh: '深度 D', en: 'Depth D' }, initial: 3, min: 1, max: 20 }),
  width: integer({ label: { zh: '宽度', en: 'Width' }, initial: 6, min: 1, max: 200, advanced: true }),
  decay: slider({ label: { zh: '衰减 δ', en: 'Decay δ' }, initial: 0.5, min: 0, max: 1, step: 0.05, advanced: true }),
  anchorShare: slider({
    label: { zh: '锚文本比重 β', en: 'Anchor share β' },
    initial: 0.8,
    min: 0,
    max: 1,
    step: 0.05,
    advanced: true,
  }),
  inheritedShare: slider({
    label: { zh: '继承比重 γ', en: 'Inherited share γ' },
    initial: 0.5,
    min: 0,
    max: 1,
    step: 0.05,
    advanced: true,
  }),
  focus: choice({
    label: { zh: '聚焦', en: 'Focus' },
    initial: 'soft',
    options: { soft: { zh: '软', en: 'Soft' }, hard: { zh: '硬', en: 'Hard' } },
  }),
  tunnel: integer({ label: { zh: '隧道长度 T', en: 'Tunnel T' }, initial: 2, min: 0, max: 20 }),
};
export type StrategySettings = ValuesOf<typeof strategyParams>;

export type WeightedWord = [word: string, weight: number];

/** What the crawler made of a page. */
export interface Reading {
  relevance: number;
  isRelevant: boolean;
  /** The words that weighed most, for the topic or, when negative, against it. */
  words: WeightedWord[];
}

/** `isWanted` is what the crawl is scored by: the practice web's label if there is one, else `isRelevant`. */
export type ScoredReading = Reading & { isWanted: boolean };

export interface FocusScene {
  /** The topic's heaviest words. */
  words: WeightedWord[];
  /** How many pages are labelled as on the topic. Absent without labels. */
  wanted?: number;
}

export interface FocusChange extends CrawlChange {
  reading?: ScoredReading;
  /** The URL's MD5 as the visited set keeps it: two 64-bit numbers, in hexadecimal. */
  fingerprint?: string[];
}

export interface FocusResult extends CrawlResult {
  /** One for each of `pages`. */
  readings: ScoredReading[];
  wanted?: number;
}

export interface FocusShapes {
  scene: FocusScene;
  change: FocusChange;
  result: FocusResult;
}

const { epsilon, seed, feedback, energy, width, decay, anchorShare, inheritedShare, focus, tunnel } = strategyParams;
const OWN_PARAMS: Record<StrategyId, Partial<typeof strategyParams>> = {
  'epsilon-greedy': { epsilon, seed, feedback },
  'bfs-filter': {},
  'best-first': {},
  fish: { energy, width },
  shark: { energy, decay, anchorShare, inheritedShare },
  bayes: { focus },
  tunnel: { tunnel },
  context: {},
};

export const focusAlgorithms = STRATEGY_IDS.map((id) => ({
  id,
  algorithm: defineAlgorithm<FocusShapes>()({
    lab: 'focus',
    id,
    input,
    params: { ...commonParams, ...OWN_PARAMS[id] } as typeof commonParams,
  }),
}));
export type FocusAlgorithm = (typeof focusAlgorithms)[number]['algorithm'];

/** One strategy's runs: for each seed, the wanted pages among the first 1, 2, … fetched. */
export interface Contender {
  strategy: StrategyId;
  runs: number[][];
}

export interface Contest {
  contenders: Contender[];
  /** What coverage is a share of: the labelled pages or, without labels, the relevant ones that any run found. */
  wanted: number;
  isLabelled: boolean;
}

const SHOWN_AT_FIRST: StrategyId[] = ['epsilon-greedy', 'bfs-filter', 'best-first', 'shark', 'bayes'];
const entrants = Object.fromEntries(
  STRATEGY_IDS.map((id) => [
    `with-${id}`,
    toggle({ label: STRATEGY_NAMES[id], initial: SHOWN_AT_FIRST.includes(id), advanced: true }),
  ]),
) as Record<`with-${StrategyId}`, ToggleParam>;

export const contestAlgorithm = defineAlgorithm<{ scene: Contest; change: { pages: number }; result: Contest }>()({
  lab: 'focus',
  id: 'contest',
  input,
  params: {
    ...commonParams,
    seeds: integer({ label: { zh: '种子数', en: 'Seeds' }, initial: 5, min: 1, max: 20 }),
    ...entrants,
  },
});

/** The wanted pages of each run after `pages` fetches. A run that ended early keeps what it had. */
export function foundAfter({ runs }: Contender, pages: number): number[] {
  return runs.map((run) => run[Math.min(pages, run.length) - 1] ?? 0);
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / Math.max(1, values.length);
}
