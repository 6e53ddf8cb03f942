import type { Localised } from '../../words.ts';
import { describeProblem, type FetchProblem } from './fetching.ts';

export const crawlProblems = {
  noUrl: (): Localised => ({ zh: '请输入网址，例如 astro.test。', en: 'Enter an address, such as astro.test.' }),
  badUrl: (typed: string): Localised => ({
    zh: `“${typed}”不是有效的网址。网址形如 http://astro.test/。`,
    en: `“${typed}” is not a web address. One looks like http://astro.test/.`,
  }),
  cannotFetch: (url: string, problem: FetchProblem, status: number): Localised => {
    const { zh, en } = describeProblem(problem, status);
    return { zh: `无法抓取 ${url}：${zh}。`, en: `Cannot fetch ${url}: ${en}.` };
  },
  unknownCrawl: (): Localised => ({
    zh: '实验本里没有这次抓取：它还没有结束，或者已被删除。请另选一个。',
    en: 'The notebook does not hold this crawl: it is still running, or was deleted. Choose another.',
  }),
};

/** What the command line says on standard error while it goes on. */
export const crawlNotices = {
  skipped: (url: string, why: Localised): Localised => ({
    zh: `跳过 ${url}：${why.zh}。`,
    en: `Skipped ${url}: ${why.en}.`,
  }),
  needsScripts: (url: string): Localised => ({
    zh: `${url} 要运行脚本（JavaScript）才有内容，蜘蛛看到的是空页。`,
    en: `${url} is empty until its scripts (JavaScript) run, and the crawler runs none.`,
  }),
  traps: (count: number): Localised => ({
    zh: `有 ${count} 个网址像是陷阱（无尽的日历、列表或会话编号），没有抓取。`,
    en: `${count} URLs looked like an endless calendar or list, or a session id, and were left out.`,
  }),
  budget: (pages: number): Localised => ({
    zh: `已抓满 ${pages} 页，还有网址没有抓。可以用 --max-pages 提高上限。`,
    en: `Stopped at ${pages} pages with URLs still waiting. --max-pages raises the limit.`,
  }),
};
