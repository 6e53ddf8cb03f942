import {
  commonParams,
  STRATEGY_IDS,
  STRATEGY_NAMES,
  strategyParams,
  type StrategyId,
} from '../../../shared/labs/focus/algorithms.ts';
import { choice, readParam, readParams } from '../../../shared/params.ts';
import type { FocusedStrategy } from '../../algorithms/focus/focus.ts';
import { STRATEGIES } from '../../algorithms/focus/strategies/strategies.ts';
import { Topic } from '../../algorithms/focus/topic.ts';
import { lexicon } from './lexicon.ts';

const STRATEGY = choice<StrategyId>({
  label: { zh: '主题策略', en: 'With a topic, the strategy' },
  initial: STRATEGY_IDS[0],
  options: STRATEGY_NAMES,
});

/** A focused strategy from what is typed on the command line. */
export function strategyFor(
  keywords: string,
  { strategy = STRATEGY.initial, seed }: { strategy?: string; seed?: string },
): FocusedStrategy {
  const make = STRATEGIES[readParam(STRATEGY, strategy, 'strategy')];
  return make(new Topic({ keywords }, lexicon, commonParams.threshold.initial), readParams(strategyParams, { seed }));
}
