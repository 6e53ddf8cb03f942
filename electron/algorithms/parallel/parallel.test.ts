import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { crawlInParallel } from './parallel.ts';
import { tasksOf } from './partition.ts';

/** Pages of one second each, given as [owner, ...links]. */
const web = (...pages) =>
  pages.map(([hash, ...links], page) => ({
    url: `${page}`,
    label: `${page}`,
    server: `${hash}`,
    key: '',
    hash,
    links,
    seconds: 1,
  }));
const run = (tasks, mode, more = {}, recorder = undefined) =>
  crawlInParallel(tasks, { split: 'domain', spiders: 2, mode, batch: 2, ...more }, recorder);

// Page 3 belongs to the first spider, but only the second spider's page 2 links to it.
const DETOUR = web([0, 1], [0, 2], [1, 3], [0]);

test('a firewall loses the page that only another partition links to', () => {
  expect(run(DETOUR, 'firewall').figures).toMatchObject({ coverage: 3 / 4, overlap: 0, messages: 0, speedUp: 3 / 2 });
});

test('crossing over finds it, and downloads two pages twice', () => {
  expect(run(DETOUR, 'crossover').figures).toMatchObject({ coverage: 1, downloads: 6, overlap: 2 / 4, messages: 0 });
});

test('exchanging finds it for two messages and no overlap', () => {
  expect(run(DETOUR, 'exchange').figures).toMatchObject({ coverage: 1, overlap: 0, messages: 2, communication: 2 / 4 });
});

test('a coordinator spreads the leaves of a star over all spiders', () => {
  const { figures } = run(web([0, 1, 2, 3, 4], [0], [0], [0], [0]), 'exchange', { split: 'dynamic', spiders: 4 });
  expect(figures).toMatchObject({ seconds: 2, speedUp: 5 / 2, messages: 5 + 4, clashes: 3 });
});

test('two domains on one address share a key by address, but not by domain', () => {
  const pages = ['http://a.test/', 'http://b.test/'].map((url) => ({ url, address: '192.0.2.1', links: [], bytes: 0 }));
  expect(tasksOf(pages, 'address').map(({ key }) => key)).toEqual(['192.0.2.1', '192.0.2.1']);
  expect(tasksOf(pages, 'domain').map(({ key }) => key)).toEqual(['a.test', 'b.test']);
});

test('on any connected web, each mode keeps its promise, recorded or not', () => {
  const webs = fc.array(fc.tuple(fc.nat(9), fc.nat(), fc.nat()), { minLength: 1, maxLength: 30 }).map((drawn) => {
    const pages = drawn.map(([owner, , link]) => [owner, link % drawn.length]);
    drawn.forEach(([, parent], page) => page > 0 && pages[parent % page].push(page));
    return web(...pages);
  });
  fc.assert(
    fc.property(webs, fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 9 }), (tasks, spiders, batch) => {
      const figuresIn = (mode, split = 'domain') => {
        const schedule = run(tasks, mode, { split, spiders, batch });
        expect(run(tasks, mode, { split, spiders, batch }, keepSteps())).toEqual(schedule);
        expect(schedule.figures.speedUp).toBeLessThanOrEqual(spiders);
        return schedule.figures;
      };
      expect(figuresIn('firewall')).toMatchObject({ overlap: 0, messages: 0, clashes: 0 });
      expect(figuresIn('crossover')).toMatchObject({ coverage: 1, messages: 0 });
      expect(figuresIn('exchange')).toMatchObject({ coverage: 1, overlap: 0, clashes: 0 });
      expect(figuresIn('exchange', 'dynamic')).toMatchObject({ coverage: 1, overlap: 0 });
    }),
  );
});
