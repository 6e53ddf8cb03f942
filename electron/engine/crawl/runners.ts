import { crawlAlgorithms, ORDER_IDS } from '../../../shared/labs/crawl/algorithms.ts';
import { raceOrders } from '../../algorithms/crawl/race.ts';
import { ORDERS } from '../../algorithms/crawl/strategies/orders.ts';
import { implement } from '../runs/runner.ts';
import { ownPriorityRunner } from '../sandbox/own-priority.ts';
import { ownSpiderRunner } from '../spider/runner.ts';
import { parallelRunners } from './parallel-runners.ts';
import { revisitRunners } from './revisit-runners.ts';
import { runCrawl } from './run-crawl.ts';

const orderRunners = ORDER_IDS.map((id) =>
  implement(crawlAlgorithms[id], async (input, params, context) => {
    const result = await runCrawl({ ...input, ...params, strategy: ORDERS[id]() }, { start: input.url }, context);
    return id === 'bfs' || id === 'dfs' ? result : { ...result, race: await raceOrders(result, id) };
  }),
);

export const runners = [...orderRunners, ...revisitRunners, ...parallelRunners, ownSpiderRunner, ownPriorityRunner];
