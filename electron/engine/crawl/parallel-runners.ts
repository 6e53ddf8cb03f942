import {
  MAX_SPIDERS,
  MODES,
  parallelByAddress,
  parallelByDomain,
  parallelByUrl,
  parallelDynamic,
  type Mode,
  type ParallelResult,
  type ParallelShapes,
} from '../../../shared/labs/crawl/parallel.ts';
import { crawlInParallel, type ParallelPlan } from '../../algorithms/parallel/parallel.ts';
import { ownerOf, tasksOf } from '../../algorithms/parallel/partition.ts';
import { implement, type RunContext } from '../runs/runner.ts';
import { loadCorpus } from './corpus.ts';

async function run(crawl: string, plan: ParallelPlan, context: RunContext<ParallelShapes>): Promise<ParallelResult> {
  const { pages } = await loadCorpus(crawl, context);
  const tasks = tasksOf(pages, plan.split);
  const isSplit = plan.split !== 'dynamic';
  const owners = tasks.map((task) => (isSplit ? ownerOf(task, plan.spiders) : undefined));
  // The whole schedule goes into the scene, so that the lanes keep their scale while the steps uncover them.
  const { figures, downloads, deliveries } = crawlInParallel(tasks, plan);
  const recorder = context.show({
    pages: pages.map(({ url, title }, page) => ({ url, title, owner: owners[page] })),
    partitions: Array.from({ length: plan.spiders }, (_, spider) =>
      plan.split === 'url'
        ? []
        : [...new Set(tasks.filter((_, page) => owners[page] === spider).map(({ key }) => key))],
    ),
    downloads,
    deliveries,
    seconds: figures.seconds,
  });
  crawlInParallel(tasks, plan, recorder);

  const figuresWith = (changed: Partial<ParallelPlan>): typeof figures =>
    crawlInParallel(tasks, { ...plan, ...changed }).figures;
  return {
    ...figures,
    speedUps: Array.from({ length: MAX_SPIDERS }, (_, index) => figuresWith({ spiders: index + 1 }).speedUp),
    modes: isSplit ? (Object.keys(MODES) as Mode[]).map((mode) => ({ mode, ...figuresWith({ mode }) })) : [],
  };
}

export const parallelRunners = [
  implement(parallelByAddress, ({ crawl }, params, context) => run(crawl, { ...params, split: 'address' }, context)),
  implement(parallelByDomain, ({ crawl }, params, context) => run(crawl, { ...params, split: 'domain' }, context)),
  implement(parallelByUrl, ({ crawl }, params, context) => run(crawl, { ...params, split: 'url' }, context)),
  implement(parallelDynamic, ({ crawl }, { spiders }, context) =>
    run(crawl, { spiders, split: 'dynamic', mode: 'exchange', batch: 1 }, context),
  ),
];
