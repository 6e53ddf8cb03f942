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
    zh: '实验本里没有这次抓取，请另选一个。',
    en: 'The notebook does not hold this crawl. Choose another.',
  }),
};
