import type { CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import type { CrawlPlan } from '../../algorithms/crawl/crawl.ts';
import { breadthFirst } from '../../algorithms/crawl/strategies/traversal.ts';
import type { EngineContext } from '../context.ts';
import { routeTo, type Resolver } from '../net/resolver.ts';
import { crawlSite } from './crawl-site.ts';
import { withFetcher, type FetcherOptions } from './fetcher.ts';
import type { TestSite } from './testing.ts';
import { windowlessContext } from './windowless.ts';

export interface TestCrawl extends CrawlResult {
  titles: string[];
  /** By path. */
  problems: Record<string, string>;
}

/** Gives each host make-believe addresses and connects it to a test's own site. Any other host is unknown. */
export function resolverOf(hosts: Record<string, [site: TestSite, ...addresses: string[]]>): Resolver {
  return async (host) => {
    if (!Object.hasOwn(hosts, host)) throw new Error(`${host} is unknown`);
    const [site, ...addresses] = hosts[host];
    return { ...routeTo(addresses), loopbackPort: site.port };
  };
}

export function directContext(signal?: AbortSignal): EngineContext {
  return { ...windowlessContext(signal), resolveProxy: async () => 'DIRECT' };
}

export async function testCrawl(
  url: string,
  options: Partial<CrawlPlan> & FetcherOptions = {},
  context = directContext(),
): Promise<TestCrawl> {
  const problems: Record<string, string> = {};
  const plan: CrawlPlan = {
    start: new URL(url),
    keyword: '',
    depth: Infinity,
    maxPages: 500,
    scope: 'site',
    avoidsTraps: true,
    concurrency: 6,
    strategy: breadthFirst(),
    onFailure: (failed, problem) => (problems[new URL(failed).pathname] = problem),
    ...options,
  };
  const result = await withFetcher(context, options, (fetcher) => crawlSite(fetcher, plan, context.signal));
  return { ...result, problems, titles: result.pages.map(({ title }) => title) };
}
