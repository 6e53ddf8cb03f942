import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { PHONE_NEWS_URL } from '../../../shared/practice-web.ts';
import { RUN_VERSION } from '../../../shared/run.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { crawl } from '../../algorithms/crawl/crawl.ts';
import { breadthFirst } from '../../algorithms/crawl/strategies/traversal.ts';
import { execute } from '../runs/execute.ts';
import { withFetcher } from './fetcher.ts';
import { saveCrawl } from './saved-crawls.ts';
import { webSource } from './web-source.ts';
import { windowlessContext } from './windowless.ts';

async function recrawl(input, context, replayOnly = false) {
  let urls;
  const run = { version: RUN_VERSION, lab: 'crawl', algorithm: 'recrawl', input, params: {} } as const;
  const { result } = await execute(
    run,
    replayOnly,
    context,
    (event) => (urls ??= event.scene.pages.map(({ url }) => url)),
  );
  return new Map(result.rechecks.map((recheck, page) => [urls[page], recheck]));
}

test('on the practice web, nothing has changed on day 0, and the news has by day 1', async () => {
  const onDay = (day) => recrawl({ crawl: PRACTICE_CRAWL, snapshot: 'again', day }, windowlessContext());
  expect(new Set([...(await onDay(0)).values()].map(({ status }) => status))).toEqual(new Set([304]));
  expect((await onDay(1)).get(PHONE_NEWS_URL).changes).toMatchObject({
    added: [expect.stringContaining('周一快讯')],
    removed: [],
  });
});

test('a real site is asked with its own validators, and the re-crawl can be shown again without it', async () => {
  const DATE = 'Mon, 12 Oct 2026 00:00:00 GMT';
  let isLater = false;
  const server = createServer(({ url, headers }, response) => {
    const send = (status, more, body = '') =>
      response.writeHead(status, { 'content-type': 'text/html', ...more }).end(body);
    const links = ['dated', 'edited', 'plain', 'gone', 'moved']
      .map((name) => `<a href="/${name}">${name}</a>`)
      .join('');
    if (url === '/') return headers['if-none-match'] === 'W/"1"' ? send(304, {}) : send(200, { etag: 'W/"1"' }, links);
    if (url === '/dated')
      return headers['if-modified-since'] === DATE ? send(304, {}) : send(200, { 'last-modified': DATE }, 'd');
    if (url === '/edited') return send(200, {}, `<p>kept<p>${isLater ? 'new' : 'old'}`);
    if (url === '/plain') return send(200, {}, `<p data-later="${isLater}">plain`);
    if (url === '/moved' && isLater) return send(301, { location: '/' });
    return send(url === '/robots.txt' || isLater ? 404 : 200, {}, url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const start = new URL(`http://127.0.0.1:${server.address().port}/`);
  const context = { ...windowlessContext(), resolveProxy: async () => 'DIRECT' };
  const plan = { start, keyword: '', depth: 1, maxPages: 9, scope: 'host', avoidsTraps: true, concurrency: 1 } as const;
  const { pages } = await withFetcher(context, { snapshot: 'mine' }, (fetcher) =>
    crawl(webSource(fetcher), { ...plan, strategy: breadthFirst() }),
  );
  saveCrawl(context.notebook, 'mine', pages);

  isLater = true;
  const input = { crawl: 'mine', snapshot: 'again', day: 0 };
  const rechecks = await recrawl(input, context);
  expect([...rechecks.values()].map(({ outcome }) => outcome)).toEqual([
    'unmodified',
    'unmodified',
    'changed',
    'same',
    'gone',
    'moved',
  ]);
  expect(rechecks.get(`${start}edited`).changes).toMatchObject({ added: ['new'], removed: ['old'] });
  isLater = false;
  expect(await recrawl(input, context, true)).toEqual(rechecks);
});
