import type { CrawlChange, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import type { Recorder, Step } from '../../../shared/trace.ts';
import type { CrawlPlan } from '../../algorithms/crawl/crawl.ts';
import type { RunContext } from '../runs/runner.ts';
import { crawlSite, DEFAULT_CONCURRENCY } from './crawl-site.ts';
import { withFetcher, type Fetcher } from './fetcher.ts';
import { saveCrawl } from './saved-crawls.ts';

const SAVE_EVERY_MS = 200;

/** Holds steps back until their pages are in the notebook, so that a kill loses nothing that was on the screen. */
class SavedSteps implements Recorder<CrawlChange> {
  step: Recorder<CrawlChange>['step'] = (step) => void this.#held.push(step);
  /** Set once there is something to show. */
  shown: Recorder<CrawlChange> | undefined;
  readonly #fetcher: Fetcher;
  readonly #held: Step<CrawlChange>[] = [];

  constructor(fetcher: Fetcher) {
    this.#fetcher = fetcher;
  }

  release(): void {
    if (!this.shown) return;
    this.#fetcher.save();
    for (const step of this.#held.splice(0)) this.shown.step?.(step);
    if (!this.shown.step) this.step = undefined;
  }
}

export interface WindowCrawl extends Omit<CrawlPlan, 'start' | 'concurrency' | 'onPage'> {
  /** As typed. */
  url: string;
  snapshot: string;
}

/** A crawl for the window: stored in its snapshot, listed in the notebook, and shown once its start page has come. */
export function runCrawl<Scene>(
  { url, snapshot, ...plan }: WindowCrawl,
  scene: Scene,
  context: Omit<RunContext, 'show'> & { show: (scene: Scene) => Recorder<CrawlChange> },
): Promise<CrawlResult> {
  const start = readTypedUrl(url);
  return withFetcher(context, { snapshot, replayOnly: context.replayOnly }, async (fetcher) => {
    const steps = new SavedSteps(fetcher);
    let done = 0;
    let savingFailure: unknown;
    const onPage = (): void => {
      if (savingFailure) throw savingFailure;
      steps.shown ??= context.show(scene);
      context.progress({ done: ++done });
    };
    const timer = setInterval(() => {
      try {
        steps.release();
      } catch (error) {
        savingFailure = error;
      }
    }, SAVE_EVERY_MS);
    const crawling = crawlSite(
      fetcher,
      { ...plan, start, concurrency: DEFAULT_CONCURRENCY, onPage },
      context.signal,
      steps,
    );
    const result = await crawling.finally(() => clearInterval(timer));
    steps.release();
    saveCrawl(context.notebook, snapshot, result.pages);
    context.signal.throwIfAborted();
    return result;
  });
}
