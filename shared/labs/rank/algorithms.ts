import { defineAlgorithm } from '../../run.ts';
import type {
  FarmChange,
  FarmMethod,
  HitsChange,
  PageRankChange,
  SiteRankChange,
  Standing,
  SurferChange,
} from './changes.ts';
import { clicksInputSchema, graphInputSchema, type GraphScene, type RankResult } from './graph.ts';
import { DAMPING, DEAD_ENDS, MOVES, NORM, PRIOR, SCALE, SEED, SITES, TOLERANCE } from './settings.ts';

export interface PageRankScene extends GraphScene {
  damping: number;
  /** What the scores sum to. */
  total: number;
  /** Gauss-Seidel: each new score is used at once. */
  atOnce?: boolean;
  /** Rank that reaches a dead end is lost. */
  leak?: boolean;
  /** The only pages that a jump lands on. */
  topic?: number[];
  /** Plain PageRank on the same pages, to compare with. */
  plain?: number[];
  /** Power iteration's change in each round, to compare with. */
  powerChanges?: number[];
}

export interface PageRankShapes {
  scene: PageRankScene;
  change: PageRankChange;
  result: RankResult;
}

const onGraph = { lab: 'rank', input: graphInputSchema } as const;
const iterating = { damping: DAMPING, scale: SCALE, tolerance: TOLERANCE };
const definePageRank = defineAlgorithm<PageRankShapes>();

export const powerIteration = definePageRank({
  ...onGraph,
  id: 'pagerank',
  params: { ...iterating, deadEnds: DEAD_ENDS },
});
export const matrixForm = definePageRank({ ...powerIteration, id: 'matrix' });
export const gaussSeidel = definePageRank({ ...powerIteration, id: 'gauss-seidel' });
export const topicSensitive = definePageRank({ ...onGraph, id: 'topic-sensitive', params: iterating });
export const clickRank = definePageRank({
  lab: 'rank',
  input: clicksInputSchema,
  id: 'clicks',
  params: { ...iterating, prior: PRIOR },
});

export interface SurferScene extends GraphScene {
  ranks: number[];
}

export const randomSurfer = defineAlgorithm<{
  scene: SurferScene;
  change: SurferChange;
  result: { scores: number[]; best: string; moves: number; error: number };
}>()({ ...onGraph, id: 'surfer', params: { damping: DAMPING, moves: MOVES, seed: SEED } });

export interface HitsShapes {
  scene: GraphScene;
  change: HitsChange;
  result: RankResult & { hubs: number[]; bestHub: string };
}

export const hubsAndAuthorities = defineAlgorithm<HitsShapes>()({
  ...onGraph,
  id: 'hits',
  params: { norm: NORM, tolerance: TOLERANCE },
});

export interface SiteRankScene extends GraphScene {
  /** The graph of sites. A page's `site` is the id of one of these. */
  sites: GraphScene;
  plain: number[];
}

export const siteRank = defineAlgorithm<{
  scene: SiteRankScene;
  change: SiteRankChange;
  result: RankResult & { sites: number };
}>()({
  ...onGraph,
  id: 'siterank',
  params: { damping: DAMPING, sites: SITES },
});

export interface FarmScene extends GraphScene {
  target: number;
  /** The farm's pages, in the order they are built. */
  members: number[];
}

export const linkFarm = defineAlgorithm<{
  scene: FarmScene;
  change: FarmChange;
  result: Record<'before' | 'after', Record<FarmMethod, Standing>>;
}>()({ ...onGraph, id: 'link-farm', params: { damping: DAMPING } });
