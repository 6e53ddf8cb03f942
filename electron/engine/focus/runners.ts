import { InputError } from '../../../shared/errors.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import {
  contestAlgorithm,
  focusAlgorithms,
  STRATEGY_IDS,
  strategyParams,
  type FocusInput,
} from '../../../shared/labs/focus/algorithms.ts';
import { focusProblems } from '../../../shared/labs/focus/problems.ts';
import { readParams } from '../../../shared/params.ts';
import { holdContest, tellContest } from '../../algorithms/focus/contest.ts';
import { STRATEGIES } from '../../algorithms/focus/strategies/strategies.ts';
import { withReadings } from '../../algorithms/focus/telling.ts';
import type { Topic } from '../../algorithms/focus/topic.ts';
import { heaviest } from '../../algorithms/focus/vectors.ts';
import { crawlSite, DEFAULT_CONCURRENCY } from '../crawl/crawl-site.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { runCrawl } from '../crawl/run-crawl.ts';
import { implement, type RunContext } from '../runs/runner.ts';
import { hiddenRunners } from './hidden-runners.ts';
import { loadTopic } from './load-topic.ts';
import { scoringOf, type Scoring } from './scoring.ts';

const SHOWN_TOPIC_WORDS = 12;
const BOUNDS = { keyword: '', depth: Infinity, avoidsTraps: true };

async function prepare(
  { url, snapshot, topic: described, truth }: FocusInput,
  threshold: number,
  context: Omit<RunContext, 'show'>,
): Promise<Scoring & { start: URL; topic: Topic }> {
  const start = readTypedUrl(url);
  const topic = await withFetcher(context, { snapshot, replayOnly: context.replayOnly }, (fetcher) =>
    loadTopic(described, start, threshold, fetcher),
  );
  return { start, topic, ...(await scoringOf(start, truth, context)) };
}

const strategyRunners = focusAlgorithms.map(({ id, algorithm }) =>
  implement(algorithm, async (input, params, context) => {
    const { topic, wanted, score } = await prepare(input, params.threshold, context);
    const strategy = STRATEGIES[id](topic, readParams(strategyParams, params));
    const readingOf = (url: string): ReturnType<Scoring['score']> | undefined => {
      const reading = strategy.readings.get(url);
      return reading && score(url, reading);
    };
    const result = await runCrawl(
      { ...BOUNDS, url: input.url, snapshot: input.snapshot, maxPages: params.maxPages, scope: params.scope, strategy },
      { words: heaviest(topic.vector, SHOWN_TOPIC_WORDS), wanted },
      { ...context, show: (scene) => withReadings(context.show(scene), readingOf) },
    );
    return { ...result, wanted, readings: result.pages.flatMap(({ url }) => readingOf(url) ?? []) };
  }),
);

const contestRunner = implement(contestAlgorithm, async (input, params, context) => {
  const { maxPages, scope, seeds } = params;
  const entrants = STRATEGY_IDS.filter((id) => params[`with-${id}`]);
  if (entrants.length === 0) throw new InputError(focusProblems.noStrategy());
  const { start, topic, wanted, score } = await prepare(input, params.threshold, context);
  let done = 0;
  const onPage = (): void => context.progress({ done: ++done });
  const plan = { ...BOUNDS, start, maxPages, scope, concurrency: DEFAULT_CONCURRENCY, onPage };
  // All runs share one snapshot, so a site is asked for each page only once.
  const contest = await withFetcher(context, { snapshot: input.snapshot, replayOnly: context.replayOnly }, (fetcher) =>
    holdContest(
      { topic, entrants, seeds, wanted, isWanted: (url, reading) => score(url, reading).isWanted },
      async (strategy) => {
        await crawlSite(fetcher, { ...plan, strategy }, context.signal);
        context.signal.throwIfAborted();
      },
    ),
  );
  tellContest(contest, context.show(contest));
  return contest;
});

export const runners = [...strategyRunners, contestRunner, ...hiddenRunners];
