import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { InputError } from '../../../shared/errors.ts';
import { crawlParams, ORDER_IDS, type OrderId } from '../../../shared/labs/crawl/algorithms.ts';
import { describeProblem } from '../../../shared/labs/crawl/fetching.ts';
import { crawlNotices } from '../../../shared/labs/crawl/problems.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { STRATEGY_IDS } from '../../../shared/labs/focus/algorithms.ts';
import { focusProblems } from '../../../shared/labs/focus/problems.ts';
import { choice, integer, readParam } from '../../../shared/params.ts';
import type { Language, Localised } from '../../../shared/words.ts';
import type { CrawlPlan } from '../../algorithms/crawl/crawl.ts';
import { ORDERS } from '../../algorithms/crawl/strategies/orders.ts';
import type { Strategy } from '../../algorithms/crawl/strategy.ts';
import { crawlSite, DEFAULT_CONCURRENCY } from '../../engine/crawl/crawl-site.ts';
import { withFetcher } from '../../engine/crawl/fetcher.ts';
import { windowlessContext } from '../../engine/crawl/windowless.ts';
import { printLines, userLanguage } from '../io.ts';

/** A site on this computer can bear more than somebody else's. */
const DEFAULT_MAX_PAGES = { local: 100_000, remote: 1000 };
const LOCAL_HOST = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost|.+\.test)$/;
const PRINT_DELAY_MS = 50;
const LARGEST = 1_000_000_000;

const CONCURRENCY = integer({
  label: { zh: '并发数', en: 'Concurrency' },
  initial: DEFAULT_CONCURRENCY,
  min: 1,
  max: 256,
});
const ORDER = choice({
  label: { zh: '策略', en: 'Strategy' },
  initial: 'bfs',
  options: Object.fromEntries(ORDER_IDS.map((id) => [id, { zh: id, en: id }])) as Record<OrderId, Localised>,
});

interface Options {
  keyword?: string;
  depth?: string;
  maxPages?: string;
  concurrency: string;
  scope: string;
  strategy?: string;
  topic?: string;
  seed?: string;
  json?: boolean;
}

/** Every option that bears on the order of fetching is read here. */
async function strategyOf(options: Options): Promise<Strategy> {
  // Loaded only for a topic, since it brings the dictionary with it.
  if (options.topic !== undefined)
    return (await import('../../engine/focus/for-keywords.ts')).strategyFor(options.topic, options);
  if (STRATEGY_IDS.some((id) => id === options.strategy?.toLowerCase()))
    throw new InputError(focusProblems.needsTopic(String(options.strategy)));
  return ORDERS[readParam(ORDER, options.strategy ?? ORDER.initial, 'strategy')]();
}

async function planOf(typed: string, options: Options): Promise<CrawlPlan> {
  const start = readTypedUrl(typed);
  const maxPages = options.maxPages ?? DEFAULT_MAX_PAGES[LOCAL_HOST.test(start.hostname) ? 'local' : 'remote'];
  return {
    start,
    keyword: options.keyword ?? '',
    depth:
      options.depth === undefined
        ? Infinity
        : readParam({ ...crawlParams.depth, max: LARGEST }, options.depth, 'depth'),
    maxPages: readParam({ ...crawlParams.maxPages, max: LARGEST }, maxPages, 'maxPages'),
    concurrency: readParam(CONCURRENCY, options.concurrency, 'concurrency'),
    scope: readParam(crawlParams.scope, options.scope, 'scope'),
    avoidsTraps: true,
    strategy: await strategyOf(options),
  };
}

const unprinted: string[] = [];

/** Lines that come close together share one write, which costs as much as a request on loopback. */
function printSoon(line: string): void {
  if (unprinted.push(line) === 1) setTimeout(() => void printLines(unprinted.splice(0)), PRINT_DELAY_MS).unref();
}

async function run(typed: string, options: Options): Promise<void> {
  const plan = await planOf(typed, options);
  // A page is garbage as soon as it is read. Room for more young objects would cost 30 MB and gain no speed.
  setFlagsFromString('--semi-space-growth-factor=1');
  let language: Language | undefined;
  const note = (text: Localised): void => console.error(text[(language ??= userLanguage())]);
  const isListed = (page: { hit: boolean }): boolean => page.hit || plan.keyword.trim() === '';
  let fetched = 0;
  plan.onPage = (page, needsScripts) => {
    fetched++;
    if (needsScripts) note(crawlNotices.needsScripts(page.url));
    if (!options.json && isListed(page)) printSoon(`${page.url}\t${page.title}`);
  };
  // A start URL that fails is the command's error, and is told once, as that.
  plan.onFailure = (url, problem, status) =>
    fetched > 0 && note(crawlNotices.skipped(url, describeProblem(problem, status)));

  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort());
  const { signal } = interrupt;
  const result = await withFetcher(windowlessContext(signal), {}, (fetcher) => crawlSite(fetcher, plan, signal));
  await printLines(unprinted.splice(0));
  // A page's depth is certain only at the end, since a shorter way to it may turn up later.
  if (options.json)
    await printLines(
      result.pages.filter(isListed).map(({ url, title, depth }) => JSON.stringify({ url, title, depth })),
    );
  if (result.traps > 0) note(crawlNotices.traps(result.traps));
  if (result.ending === 'budget' && options.maxPages === undefined) note(crawlNotices.budget(plan.maxPages));
  signal.throwIfAborted();
}

export function configure(command: Command): void {
  command
    .description('Crawl from a URL, and print the URL and title of each page')
    .argument('<url>', 'where to start; http:// may be left out')
    .option('--keyword <text>', 'print only the pages whose title or visible text holds this')
    .option('--depth <n>', 'follow at most this many links from the start page (default: no limit)')
    .option(
      '--max-pages <n>',
      `stop after this many pages (default: ${DEFAULT_MAX_PAGES.remote}; on loopback, ${DEFAULT_MAX_PAGES.local})`,
    )
    .option(
      '--concurrency <n>',
      'requests at once; a host that is not on loopback gets one',
      String(DEFAULT_CONCURRENCY),
    )
    .option('--scope <scope>', 'host, site or any', crawlParams.scope.initial)
    .option(
      '--strategy <name>',
      `${ORDER_IDS.join(', ')} (default: ${ORDER.initial}); with --topic: ${STRATEGY_IDS.join(', ')} (default: ${STRATEGY_IDS[0]})`,
    )
    .option('--topic <words>', 'fetch first the pages most likely to be about these keywords or this sentence')
    .option('--seed <n>', 'for the random choices of epsilon-greedy (default: 1)')
    .option('--json', 'print {url, title, depth} for each page, when the crawl ends')
    .action(run);
}
