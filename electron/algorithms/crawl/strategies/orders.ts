import type { OrderId } from '../../../../shared/labs/crawl/algorithms.ts';
import type { Strategy } from '../strategy.ts';
import { averageLinkDepth, mostBacklinks, opic, partialPageRank } from './selection.ts';
import { breadthFirst, depthFirst } from './traversal.ts';

/** The strategies that need no topic. */
export const ORDERS: Record<OrderId, () => Strategy> = {
  bfs: breadthFirst,
  dfs: depthFirst,
  backlinks: mostBacklinks,
  pagerank: partialPageRank,
  opic,
  'link-depth': averageLinkDepth,
};
