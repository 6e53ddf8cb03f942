import { ownSpider, type SitePath } from '../../../shared/labs/crawl/own-spider.ts';
import { EXAMPLE_START_URL } from '../../../shared/practice-web.ts';
import { markSpider } from '../../algorithms/crawl/mark-spider.ts';
import { checkRobots, parseRobots } from '../../algorithms/crawl/robots.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { crawlPracticeSite } from '../crawl/corpus.ts';
import { respond } from '../practice-web/respond.ts';
import { implement } from '../runs/runner.ts';

function urlOf(path: string): URL {
  return new URL(new URL(EXAMPLE_START_URL).origin + path.replace(/^\/?/, '/'));
}

/** The right answer comes from the app's own crawler, run on the same site. */
async function surveySite(keyword: string): Promise<SitePath[]> {
  const { result } = await crawlPracticeSite(EXAMPLE_START_URL, keyword);
  return result.map.map(({ url, depth, links }) => {
    const page = result.pages.find((fetched) => fetched.url === url);
    const hit = page !== undefined && (page.hit || keyword.trim() === '');
    return { path: new URL(url).pathname, title: page?.title ?? '', depth, links, hit };
  });
}

export const ownSpiderRunner = implement(ownSpider, async (input, { depth }, context) => {
  const site = await surveySite(input.keyword);
  const robots = parseRobots(decodeText(respond(urlOf('/robots.txt')).body, 'utf-8').text, '*');
  const isAllowed = (path: string): boolean => checkRobots(robots, urlOf(path)).allowed;
  const finalPath = (path: string): string =>
    new URL(respond(urlOf(path)).headers.location ?? '', urlOf(path)).pathname;
  return markSpider(input, { site, depth, isAllowed, finalPath }, context.show({ site }));
});
