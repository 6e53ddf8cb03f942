import {
  foundAfter,
  mean,
  strategyParams,
  type Contender,
  type Contest,
  type Reading,
  type StrategyId,
} from '../../../shared/labs/focus/algorithms.ts';
import { readParams } from '../../../shared/params.ts';
import type { Recorder } from '../../../shared/trace.ts';
import type { Strategy } from '../crawl/strategy.ts';
import { STRATEGIES } from './strategies/strategies.ts';
import type { Topic } from './topic.ts';

/** The others draw no random numbers, so every seed would give the same run. */
const RANDOMISED: StrategyId = 'epsilon-greedy';
const ANSWER_TOLERANCE = 0.01;

export interface ContestPlan {
  topic: Topic;
  entrants: StrategyId[];
  seeds: number;
  /** How many pages are labelled as wanted, if there are labels. */
  wanted?: number;
  /** One judge for all, since a strategy may have its own idea of what is relevant. */
  isWanted: (url: string, reading: Reading) => boolean;
}

/** Lets each strategy, with its default settings, make the same crawl. */
export async function holdContest(
  plan: ContestPlan,
  crawlWith: (strategy: Strategy) => Promise<unknown>,
): Promise<Contest> {
  const { topic, entrants, seeds, wanted, isWanted } = plan;
  const verdicts = new Map<string, boolean>();
  const contenders: Contender[] = [];
  for (const id of entrants) {
    const runs: number[][] = [];
    for (let seed = 1; seed <= (id === RANDOMISED ? seeds : 1); seed++) {
      const strategy = STRATEGIES[id](topic, readParams(strategyParams, { seed }));
      const run: number[] = [];
      await crawlWith({
        ...strategy,
        learn(node, page, crawl) {
          if (!verdicts.has(node.url)) verdicts.set(node.url, isWanted(node.url, topic.judge(page)));
          run.push((run.at(-1) ?? 0) + Number(verdicts.get(node.url)));
          return strategy.learn?.(node, page, crawl);
        },
      });
      runs.push(run);
    }
    contenders.push({ strategy: id, runs });
  }
  return {
    contenders,
    isLabelled: wanted !== undefined,
    wanted: wanted ?? [...verdicts.values()].filter(Boolean).length,
  };
}

/** One step for each page fetched. */
export function tellContest({ contenders }: Contest, recorder: Recorder<{ pages: number }>): void {
  const longest = Math.max(...contenders.flatMap(({ runs }) => runs.map((run) => run.length)));
  recorder.step?.({ line: 'start', say: 'start', values: { count: contenders.length }, change: { pages: 0 } });
  for (let pages = 1; pages <= longest; pages++) {
    const means = contenders.map((contender) => mean(foundAfter(contender, pages)));
    const found = Math.max(...means);
    const harvest = found / pages;
    const leaders = contenders.filter((_, index) => means[index] === found);
    recorder.step?.({
      line: 'measure',
      say: leaders.length > 1 ? 'tied' : `leads:${leaders[0].strategy}`,
      values: { pages, found, harvest, leaders: leaders.length, least: Math.min(...means) },
      change: { pages },
      decision: { kind: 'number', ask: 'harvest', answer: harvest, tolerance: ANSWER_TOLERANCE },
    });
  }
}
