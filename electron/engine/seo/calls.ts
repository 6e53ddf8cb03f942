import { testRobots } from '../../../shared/api/seo.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { checkRobots, parseRobots } from '../../algorithms/crawl/robots.ts';
import { handle } from '../handle.ts';

/** Only a URL's path and query bear on the verdict, so a bare path will do. */
function readTarget(typed: string): URL {
  const text = typed.trim().replace(/[／\\]/g, '/');
  const hasHost = /^(https?[:：]|www\.|[\w-]+(\.[\w-]+)+(:\d+)?\/)/i.test(text);
  return readTypedUrl(hasHost ? text : `http://localhost/${text.replace(/^\//, '')}`);
}

export const handlers = [
  handle(testRobots, ({ robots, url, agent }) => checkRobots(parseRobots(robots, agent), readTarget(url))),
];
