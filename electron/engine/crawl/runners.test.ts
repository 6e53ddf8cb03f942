import { expect, test } from 'vitest';
import { inspectFetch } from '../../../shared/api/crawl.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { getBlob, putBlob } from '../notebook/blobs.ts';
import { execute } from '../runs/execute.ts';
import { loadCorpus } from './corpus.ts';
import { handlers } from './jobs.ts';
import { loadPage } from './load-page.ts';
import { deleteSavedCrawl, savedCrawls } from './saved-crawls.ts';
import { directContext } from './test-crawl.ts';
import { page, pathsAsked, serveSite } from './testing.ts';

const PAGES = {
  '/': page('首页', '/a', '/b', '/gone'),
  '/a': page('甲', '/c'),
  '/b': page('乙', '/'),
  '/c': page('丙'),
};

async function run(
  context,
  url,
  { algorithm = 'bfs', replayOnly = false, snapshot = 'mine', onEvent = () => {}, params = {} } = {},
) {
  const steps = [];
  const input = { url, keyword: '', snapshot };
  const { result } = await execute(
    { version: 1, lab: 'crawl', algorithm, input, params },
    replayOnly,
    context,
    (event) => {
      steps.push(...(event.steps ?? []));
      onEvent(event);
    },
  );
  return { result, steps, titles: result.pages.map(({ title }) => title) };
}

test('a second run, in any order, reads the snapshot and asks the site for nothing', async () => {
  await using site = await serveSite(PAGES);
  const context = directContext();
  const first = await run(context, site.origin);
  const asked = site.requests.length;
  expect((await run(context, site.origin, { replayOnly: true })).steps).toEqual(first.steps);
  expect((await run(context, site.origin, { algorithm: 'dfs' })).titles).toEqual(['首页', '甲', '丙', '乙']);
  const corpus = await loadCorpus('mine', context);
  expect(corpus.pages[0].links).toEqual([`${site.origin}/a`, `${site.origin}/b`]);
  expect(corpus.html(`${site.origin}/c`)).toBe(PAGES['/c']);
  expect(await loadPage({ kind: 'web', url: `${site.origin}/b`, snapshot: 'mine' }, context)).toMatchObject({
    html: PAGES['/b'],
  });
  expect(site.requests).toHaveLength(asked);
});

test('a crawl stops while a server hangs, replays as far as it got, and then goes on', async () => {
  const stop = new AbortController();
  await using site = await serveSite((url) => (url === '/c' && !stop.signal.aborted ? () => undefined : PAGES[url]));
  const context = directContext();
  const onEvent = ({ steps = [] }) => steps.some(({ say }) => say === 'failed:status') && stop.abort();
  await expect(run({ ...context, signal: stop.signal }, site.origin, { onEvent })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(savedCrawls(context.notebook)).toMatchObject([{ id: 'mine', size: 3 }]);

  site.requests.length = 0;
  expect((await run(context, site.origin, { replayOnly: true })).result).toMatchObject({
    ending: 'paused',
    waiting: 1,
  });
  expect((await run(context, site.origin)).titles).toEqual(['首页', '甲', '乙', '丙']);
  expect(pathsAsked(site)).toEqual(['/c']);
});

test('a page is in the notebook before its step is sent', async () => {
  await using site = await serveSite(PAGES);
  const context = directContext();
  const isStored = context.notebook.prepare('SELECT 1 FROM responses WHERE url = ?');
  const stored = [];
  const onEvent = ({ steps = [] }) => {
    for (const { change, values } of steps)
      if (change.outcome) stored.push(isStored.get(`http://${values.url}`) !== undefined);
  };
  await run(context, site.origin, { onEvent });
  expect(stored).toEqual([true, true, true, true, true]);
});

test('a start page that fails shows nothing and lists no crawl', async () => {
  const context = directContext();
  const events = [];
  await expect(run(context, 'astro.test/missing', { onEvent: (event) => events.push(event) })).rejects.toMatchObject({
    field: 'url',
  });
  expect([events, savedCrawls(context.notebook)]).toEqual([[], []]);
});

test('the inspector gives the rule that applied, and the links in the order of their verdicts', async () => {
  const context = directContext();
  const { steps } = await run(context, 'astro.test', { snapshot: EXAMPLE_CRAWL });
  const inspect = (url) =>
    handlers.find(({ name }) => name === inspectFetch.name).invoke({ snapshot: EXAMPLE_CRAWL, url }, context);
  expect((await inspect('http://astro.test/admin/')).exchange).toMatchObject({
    problem: 'robots',
    robots: { rule: { text: 'Disallow: /admin/' } },
  });
  expect((await inspect('http://astro.test/')).links).toHaveLength(
    steps.find(({ say }) => say === 'links').change.verdicts.length,
  );
});

test('the built-in crawls are always there', async () => {
  expect((await loadCorpus(EXAMPLE_CRAWL, directContext())).pages).toHaveLength(12);
  expect((await loadCorpus(PRACTICE_CRAWL, directContext())).pages.length).toBeGreaterThan(100);
  await expect(loadCorpus('constructor', directContext())).rejects.toMatchObject({ field: 'crawl' });
});

test('each line of the chart is what that order really does on the practice web', async () => {
  const options = { snapshot: PRACTICE_CRAWL, params: { depth: 99 } };
  const races = [];
  for (const algorithm of ['backlinks', 'pagerank', 'opic', 'link-depth'])
    races.push((await run(directContext(), 'portal.test', { ...options, algorithm })).result.race);
  for (const race of races) expect(race.arrivals).toEqual(races[0].arrivals);
});

test('deleting a crawl frees its pages, but for those that another crawl or lab holds too', async () => {
  await using site = await serveSite(PAGES);
  const context = directContext();
  const { notebook } = context;
  const countBlobs = () => notebook.prepare('SELECT count(*) AS count FROM blobs').get().count;
  const another = putBlob(notebook, Buffer.from(PAGES['/c']));
  await run(context, site.origin, { snapshot: 'small', params: { depth: 0 } });
  const before = countBlobs();
  await run(context, site.origin, { snapshot: 'whole' });
  expect(countBlobs()).toBeGreaterThan(before);

  deleteSavedCrawl(notebook, 'whole');
  expect([savedCrawls(notebook).map(({ id }) => id), countBlobs()]).toEqual([['small'], before]);
  expect((await loadCorpus('small', context)).html(`${site.origin}/`)).toBe(PAGES['/']);
  expect(getBlob(notebook, another)).toBeDefined();
  await expect(loadCorpus('whole', context)).rejects.toThrow('deleted');
});
