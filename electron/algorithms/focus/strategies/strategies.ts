import type { StrategyId, StrategySettings } from '../../../../shared/labs/focus/algorithms.ts';
import type { FocusedStrategy } from '../focus.ts';
import type { Topic } from '../topic.ts';
import { bayesGuided } from './bayes.ts';
import { contextGraph } from './context-graph.ts';
import { fishSearch, sharkSearch } from './fish.ts';
import { bestFirst, filteredBreadthFirst, tunnelling } from './greedy.ts';
import { linkValue } from './link-value.ts';

export const STRATEGIES: Record<StrategyId, (topic: Topic, settings: StrategySettings) => FocusedStrategy> = {
  'epsilon-greedy': linkValue,
  'bfs-filter': filteredBreadthFirst,
  'best-first': bestFirst,
  fish: fishSearch,
  shark: sharkSearch,
  bayes: bayesGuided,
  tunnel: tunnelling,
  context: contextGraph,
};
