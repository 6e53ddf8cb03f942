import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../../shared/errors.ts';
import type { FetchProblem } from '../../../shared/labs/crawl/fetching.ts';
import { crawlProblems } from '../../../shared/labs/crawl/problems.ts';
import type { CrawlChange, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import type { Recorder } from '../../../shared/trace.ts';
import { crawl, type CrawlPlan } from '../../algorithms/crawl/crawl.ts';
import type { Loaded, WebSource } from '../../algorithms/crawl/source.ts';
import type { Fetcher } from './fetcher.ts';
import { webSource } from './web-source.ts';

/** As many as a browser opens to one host. Only a host on loopback is ever asked for more than one thing at a time. */
export const DEFAULT_CONCURRENCY = 6;
const BUSY_MS = 20;
const PAUSE: Loaded = { kind: 'failure', problem: 'not-stored', status: 0, zone: 'public' };

/** Cancelling ends the crawl as the end of a snapshot does, with the pages so far. */
function pausable(source: WebSource, signal: AbortSignal): WebSource {
  let lastTurn = performance.now();
  return {
    ...source,
    async load(...wish) {
      // Reading a snapshot never waits for anything, so a request to stop would go unheard.
      if (performance.now() - lastTurn > BUSY_MS) {
        lastTurn = performance.now();
        await nextTurn();
      }
      try {
        return await source.load(...wish);
      } catch (error) {
        if (signal.aborted) return PAUSE;
        throw error;
      }
    },
  };
}

/** Crawls the web. A start URL that gives no page is an `InputError` at the field `url`. */
export async function crawlSite(
  fetcher: Fetcher,
  plan: CrawlPlan,
  signal: AbortSignal,
  recorder?: Recorder<CrawlChange>,
): Promise<CrawlResult> {
  let last: [FetchProblem, number] = ['not-stored', 0];
  const onFailure: CrawlPlan['onFailure'] = (url, problem, status) => {
    last = [problem, status];
    plan.onFailure?.(url, problem, status);
  };
  const result = await crawl(pausable(webSource(fetcher), signal), { ...plan, onFailure }, recorder);
  if (result.pages.length > 0) return result;
  signal.throwIfAborted();
  throw new InputError(crawlProblems.cannotFetch(plan.start.href, ...last), 'url');
}
