import { readPage } from '../../algorithms/crawl/read-page.ts';
import type { Loaded, WebSource } from '../../algorithms/crawl/source.ts';
import { isRedirect, redirectTarget } from '../net/headers.ts';
import type { Fetcher } from './fetcher.ts';
import { htmlOf } from './load-page.ts';
import type { Fetched } from './snapshot.ts';

/** What a response means to a crawler. */
export function interpret(fetched: Fetched, wantsText: boolean): Loaded {
  const { url, status, zone, headers, address, bytes } = fetched;
  if (!fetched.problem && isRedirect(status)) {
    const target = redirectTarget(url, headers);
    return target
      ? { kind: 'redirect', status, zone, target }
      : { kind: 'failure', status, zone, problem: 'bad-redirect' };
  }
  const html = htmlOf(fetched);
  if (typeof html === 'string') return { kind: 'failure', status, zone, problem: html };
  const page = readPage(html.text, { url, charset: html.charset, robotsTag: headers['x-robots-tag'] }, wantsText);
  return { kind: 'page', status, zone, page, address, bytes };
}

export function webSource(fetcher: Fetcher): WebSource {
  return {
    load: async (url, from, wantsText) => interpret(await fetcher.fetch(new URL(url), { from }), wantsText),
    hasRoom: (url) => fetcher.hasRoom(url),
  };
}
