/**
 * Pages are numbered by their place in the graph, and score lists follow that order. A round's `factor` is what its
 * scores were multiplied by to put their sum right.
 */
export type PageRankChange =
  | { type: 'weigh'; page?: number }
  | { type: 'start'; scores: number[] }
  | { type: 'page'; page: number; score: number }
  | { type: 'round'; scores: number[]; change: number; factor: number }
  | { type: 'remove'; page: number }
  | { type: 'removeRest'; pages: number[] }
  | { type: 'restoreRest'; scores: [page: number, score: number][] }
  | { type: 'restore'; page: number; score: number }
  | { type: 'done' };

export type HitsRole = 'authority' | 'hub';

export type HitsChange =
  | { type: 'start' }
  | { type: 'page'; role: HitsRole; page: number; score: number }
  | { type: 'scale'; role: HitsRole; scores: number[] }
  | { type: 'done' };

/** `error` is the L1 distance between the shares of visits and the true ranks. */
export type SurferChange =
  | { type: 'move'; page: number; followed: boolean; error: number }
  | { type: 'batch'; page: number; visits: number[]; error: number }
  | { type: 'done' };

export type SiteRankChange =
  | { type: 'group' }
  | { type: 'sites'; scores: number[] }
  | { type: 'local'; site: number; scores: number[] }
  | { type: 'page'; page: number; score: number }
  | { type: 'done'; scores: number[] };

export const FARM_METHODS = ['pagerank', 'hits', 'domain', 'address', 'trusted'] as const;
export type FarmMethod = (typeof FARM_METHODS)[number];

/** How the farm's target fares under one method: its score in percent of all scores, and its place from 1. */
export interface Standing {
  share: number;
  place: number;
}

export interface FarmChange {
  /** How many of the farm's pages exist. */
  built: number;
  scores: number[];
  standings: Record<FarmMethod, Standing>;
}
