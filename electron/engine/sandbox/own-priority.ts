import { ownPriorityAlgorithm } from '../../../shared/labs/crawl/own-priority.ts';
import { codeProblems } from '../../../shared/labs/own-code.ts';
import type { CrawlNode, Strategy } from '../../algorithms/crawl/strategy.ts';
import { runCrawl } from '../crawl/run-crawl.ts';
import { implement } from '../runs/runner.ts';
import { codeError, Sandbox } from './sandbox.ts';

const MAX_PAGE_TEXT = 2000;

/** JSON would turn NaN, and a forgotten `return`, into the null that drops a link. So they come out as text. */
const CALL_PRIORITY = `(link, page) => {
  const value = priority(link, page);
  if (value === null || Number.isFinite(value)) return value;
  return (typeof value === 'string' ? '"' + value + '"' : String(value)).slice(0, 40);
}`;

export async function ownStrategyOf(code: string, keyword: string): Promise<Strategy> {
  const sandbox = await Sandbox.open(code);
  const priority = sandbox.bind<[object, object], number | string | null>('priority', 'link, page', CALL_PRIORITY);
  const backlinks = new Map<CrawlNode, number>();
  const pages = new Map<CrawlNode, { title: string; text: string }>();
  return {
    readsText: true,
    learn(node, { title, text }) {
      pages.set(node, { title, text: text.slice(0, MAX_PAGE_TEXT) });
    },
    rate({ from, to, link, position }) {
      backlinks.set(to, (backlinks.get(to) ?? 0) + 1);
      const { anchor, nearby } = link;
      const value = priority(
        {
          url: to.url,
          anchor,
          nearby,
          position,
          depth: Math.min(to.depth, from.depth + 1),
          backlinks: backlinks.get(to),
          keyword,
        },
        { url: from.url, depth: from.depth, ...pages.get(from) },
      );
      if (typeof value === 'string')
        throw codeError(codeProblems.notAPriority(sandbox.lineOf('priority'), to.url, value));
      return value ?? undefined;
    },
  };
}

export const ownPriorityRunner = implement(ownPriorityAlgorithm, async ({ code, ...input }, params, context) => {
  const strategy = await ownStrategyOf(code, input.keyword.trim());
  return runCrawl({ ...input, ...params, strategy }, { start: input.url }, context);
});
