import { z } from 'zod';
import type { NumberParam } from '../../params.ts';
import { defineAlgorithm, type Algorithm } from '../../run.ts';
import { THRESHOLDS, type ContentMethod } from './settings.ts';

const input = z.object({ crawl: z.string() });
export type ClustersInput = z.infer<typeof input>;

/** Counted over pairs of pages. A ratio with nothing to divide by is absent. */
export interface Accuracy {
  precision?: number;
  recall?: number;
}

export interface ClustersScene {
  method: ContentMethod;
  pages: { url: string; title: string }[];
  /** On the practice web: the pages that really are copies of each other, and the accuracy at every threshold. */
  truth?: { groups: number[][]; curve: ({ threshold: number } & Accuracy)[] };
}

export interface ClusterChange {
  page?: number;
  /** The earlier page that it is most like, of those that share a bucket with it. */
  nearest?: { page: number; measure: number };
  /** The first pages of the clusters that it joins, and so merges. */
  joins?: number[];
}

export interface ClustersResult {
  clusters: number[][];
  comparisons: number;
  allPairs: number;
  accuracy?: Accuracy;
}

interface Sent {
  scene: ClustersScene;
  change: ClusterChange;
  result: ClustersResult;
}

export type ClustersAlgorithm = Algorithm<ClustersInput, { threshold: NumberParam }, Sent>;

export function crawlClusters(method: ContentMethod): ClustersAlgorithm {
  const params = { threshold: THRESHOLDS[method] };
  return defineAlgorithm<Sent>()({ lab: 'dedup', id: `clusters-${method}`, input, params });
}
