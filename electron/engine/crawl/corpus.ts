import { InputError } from '../../../shared/errors.ts';
import { BUILT_IN_CRAWLS } from '../../../shared/labs/crawl/built-in.ts';
import { crawlProblems } from '../../../shared/labs/crawl/problems.ts';
import type { CrawledPage, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { crawl } from '../../algorithms/crawl/crawl.ts';
import { breadthFirst } from '../../algorithms/crawl/strategies/traversal.ts';
import type { EngineContext } from '../context.ts';
import { createNotebook } from '../notebook/database.ts';
import { withFetcher } from './fetcher.ts';
import { htmlOf } from './load-page.ts';
import { savedPages } from './saved-crawls.ts';
import { Snapshot } from './snapshot.ts';
import { webSource } from './web-source.ts';

const BUILT_IN_PLAN = {
  depth: Infinity,
  maxPages: 1000,
  scope: 'site',
  avoidsTraps: true,
  concurrency: 6,
} as const;

/** A crawl as the other labs read it. */
export interface Corpus {
  /** In the order of fetching, so the start page is first. Do not change them: they may be shared. */
  pages: CrawledPage[];
  /** The HTML of one of `pages`, read from storage each time. */
  html: (url: string) => string;
}

function corpusOf(pages: CrawledPage[], snapshot: Snapshot): Corpus {
  return {
    pages,
    html(url) {
      const fetched = snapshot.get(url);
      const html = fetched ? htmlOf(fetched) : 'not-stored';
      if (typeof html === 'string') throw new InputError(crawlProblems.cannotFetch(url, html, 0), 'url');
      return html.text;
    },
  };
}

/** It outlives the job that asked first, so it has a notebook and a signal of its own. */
export async function crawlPracticeSite(start: string, keyword = ''): Promise<{ result: CrawlResult; corpus: Corpus }> {
  const snapshot = 'scratch';
  const notebook = createNotebook(':memory:');
  const context = { notebook, signal: new AbortController().signal, resolveProxy: async () => 'DIRECT' };
  const result = await withFetcher(context, { snapshot, replayOnly: true }, (fetcher) =>
    crawl(webSource(fetcher), { ...BUILT_IN_PLAN, keyword, start: new URL(start), strategy: breadthFirst() }),
  );
  return { result, corpus: corpusOf(result.pages, new Snapshot(notebook, snapshot)) };
}

const builtIn = new Map<string, Promise<Corpus>>();

/** The pages of a crawl. One that the notebook does not hold is an `InputError` at the field `crawl`. */
export async function loadCorpus(id: string, context: Pick<EngineContext, 'notebook'>): Promise<Corpus> {
  const start = BUILT_IN_CRAWLS.get(id)?.url;
  if (start) {
    const corpus = builtIn.get(id) ?? crawlPracticeSite(start).then((crawled) => crawled.corpus);
    builtIn.set(id, corpus);
    return corpus;
  }
  const pages = savedPages(context.notebook, id);
  if (!pages) throw new InputError(crawlProblems.unknownCrawl(), 'crawl');
  return corpusOf(pages, new Snapshot(context.notebook, id));
}
