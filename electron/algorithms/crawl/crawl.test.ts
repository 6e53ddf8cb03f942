import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ORDER_IDS } from '../../../shared/labs/crawl/algorithms.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { crawl } from './crawl.ts';
import { Frontier } from './frontier.ts';
import { readPage } from './read-page.ts';
import { ORDERS } from './strategies/orders.ts';

/** Pages named by letters, each listing the letters that it links to. */
function webOf(links, wait = async () => {}) {
  return {
    hasRoom: () => true,
    async load(url, _, wantsText) {
      await wait();
      const name = url.at(-1);
      const html = `<title>${name}</title>${name}${[...(links[name] ?? '')].map((to) => `<a href="${to}">${to}</a>`).join('')}`;
      return {
        kind: 'page',
        status: 200,
        zone: 'practice',
        address: '',
        bytes: 0,
        page: readPage(html, { url, charset: 'utf-8' }, wantsText),
      };
    },
  };
}

function run(web, order, settings = {}, recorder = undefined) {
  const plan = {
    start: new URL('http://a.test/a'),
    keyword: '',
    depth: Infinity,
    maxPages: 1000,
    scope: 'site',
    avoidsTraps: true,
    concurrency: 1,
  };
  return crawl(web, { ...plan, strategy: ORDERS[order](), ...settings }, recorder);
}

const orderOf = ({ pages }) => pages.map(({ title }) => title).join('');
const LETTERS = [...'abcdefghijkl'];
const graphs = fc.record(
  Object.fromEntries(LETTERS.map((letter) => [letter, fc.array(fc.constantFrom(...LETTERS), { maxLength: 4 })])),
);

function distances(links) {
  const found = new Map([['a', 0]]);
  for (const [from, depth] of found) for (const to of links[from]) if (!found.has(to)) found.set(to, depth + 1);
  return found;
}

test('breadth-first and depth-first give the orders of the textbook algorithms', () =>
  fc.assert(
    fc.asyncProperty(graphs, async (links) => {
      const preorder = new Set();
      const descend = (page) => preorder.has(page) || (preorder.add(page) && links[page].forEach(descend));
      descend('a');
      expect(orderOf(await run(webOf(links), 'bfs'))).toBe([...distances(links).keys()].join(''));
      expect(orderOf(await run(webOf(links), 'dfs'))).toBe([...preorder].join(''));
    }),
  ));

test.each(ORDER_IDS)('%s reaches every page within the depth, once, and gives its true depth', (order) =>
  fc.assert(
    fc.asyncProperty(graphs, fc.constantFrom(0, 1, 2, 3, 4, Infinity), async (links, depth) => {
      const { pages } = await run(webOf(links), order, { depth });
      const expected = [...distances(links)].filter(([, distance]) => distance <= depth);
      expect(pages.map((page) => [page.title, page.depth]).sort()).toEqual(expected.sort());
    }),
  ),
);

test.each(ORDER_IDS)('%s gives one result with or without a recorder, whichever answer comes first', (order) =>
  fc.assert(
    fc.asyncProperty(graphs, fc.infiniteStream(fc.nat(20)), async (links, delays) => {
      const wait = async () => {
        for (let turns = delays.next().value; turns > 0; turns--) await undefined;
      };
      const recorded = await run(webOf(links, wait), order, { concurrency: 8, depth: 3 }, keepSteps());
      expect(recorded).toEqual(await run(webOf(links), order, { depth: 3 }));
    }),
    { numRuns: 25 },
  ),
);

test('depth-first says so when a shorter path brings a page within the limit', async () => {
  const recorder = keepSteps();
  await run(webOf({ a: 'bc', b: 'd', d: 'e', e: 'f', c: 'e' }), 'dfs', { depth: 3 }, recorder);
  expect(recorder.steps.find(({ say }) => say === 'shorter').values).toMatchObject({
    url: 'a.test/e',
    before: 3,
    depth: 2,
    reopened: 1,
  });
});

// Worked by hand. After a and b: e has two backlinks, and cash 1/4 + 1/8 against 1/4; its depths are 1 and 2.
test.each([
  ['backlinks', 'abecdf'],
  ['opic', 'abecdf'],
  ['link-depth', 'abcdef'],
])('%s orders a small site as worked out by hand', async (order, expected) => {
  expect(orderOf(await run(webOf({ a: 'bcde', b: 'fe' }), order))).toBe(expected);
});

test('OPIC and partial PageRank weigh a link by its source, where backlinks only count', async () => {
  // b splits its half three ways, so that d has 1/6, while c hands all of its half to g.
  const web = webOf({ a: 'bc', b: 'def', c: 'g' });
  expect(orderOf(await run(web, 'backlinks'))).toBe('abcdefg');
  expect(orderOf(await run(web, 'opic'))).toBe('abcgdef');
  expect(orderOf(await run(web, 'pagerank'))).toBe('abcgdef');
});

test('a strategy may drop a link, which another page may still queue', async () => {
  const strategy = { rate: ({ from, to }) => (from.id === 0 && /[cd]$/.test(to.url) ? undefined : 0) };
  expect(orderOf(await run(webOf({ a: 'cdb', b: 'c' }), 'bfs', { strategy }))).toBe('abc');
});

test('the frontier always lists its items as sorting them would', () => {
  const edits = fc.array(fc.tuple(fc.nat(30), fc.option(fc.nat(5))), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(edits, (list) => {
      const frontier = new Frontier();
      const items = Array.from({ length: 31 }, (_, id) => ({ id, priority: 0, isDeferred: false, place: -1 }));
      const inside = new Set();
      for (const [id, priority] of list) {
        frontier[priority === null ? 'remove' : 'put'](Object.assign(items[id], { priority: priority ?? 0 }));
        inside[priority === null ? 'delete' : 'add'](items[id]);
      }
      expect(frontier.head(99)).toEqual([...inside].sort((a, b) => b.priority - a.priority || a.id - b.id));
    }),
  );
});
