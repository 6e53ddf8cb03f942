import { describe, expect, test } from 'vitest';
import { EXAMPLE_START_URL } from '../../../shared/practice-web.ts';
import { EXAMPLE_CRAWL } from '../../../shared/sources.ts';
import { wordCount } from '../../algorithms/mapreduce/jobs.ts';
import { inThisThread, runJob } from '../../algorithms/mapreduce/master.ts';
import { runners } from '../crawl/runners.ts';
import { windowlessContext } from '../crawl/windowless.ts';
import { lexicon } from '../search/lexicon.ts';
import { ownJobOf } from './own-job.ts';

const PLAN = { splits: [[['D1', '蜘蛛抓取网页']], [['D2', '网页链接网页']]], reducers: 2 };
const REDUCE = '\nconst reduce = (key, values) => values.reduce((a, b) => a + b);';

async function runOwn(code) {
  return runJob(PLAN, inThisThread(await ownJobOf(code)));
}

function withMapBody(body) {
  return runOwn(`function map(key, value, emit) {\n  const all = [];\n  ${body}\n}${REDUCE}`);
}

describe('a student’s map and reduce', () => {
  test('count words as the built-in job does', async () => {
    const own = await runOwn(
      `const map = (k, v, emit) => words(v).forEach((w) => emit(w, 1));${REDUCE}\nconst combine = reduce;`,
    );
    expect(own).toEqual(await runJob(PLAN, inThisThread(wordCount(lexicon.wordsOf))));
  });

  test('see nothing of the host', async () => {
    const { output } = await withMapBody(
      `for (const name of ['process', 'require', 'fetch', 'std', 'os', 'setTimeout']) emit(typeof globalThis[name], 1);`,
    );
    expect(output).toEqual([['undefined', 12]]);
  });

  test('draw the same random numbers on every run', async () => {
    expect(await withMapBody('emit(key, Math.random());')).toEqual(await withMapBody('emit(key, Math.random());'));
  });

  test.each([
    ['while (true) {}', /^Line 3: .*endless loop/],
    [
      'for (const c of value) all.push(c);\nlet i = all.length;\nwhile (i > 0) {\n  all[0] = i;\n}',
      /^Line 5: .*endless loop/,
    ],
    ['for (;;) { try { while (true) {} } catch {} }', /^Line 3: .*endless loop/],
    ['/(a+)+b/.test("a".repeat(50));', /^Line 3: .*endless loop/],
    ['value.foo.bar;', /^Line 3: .*TypeError/],
    ['throw new Error("我的错");', /^Line 3: .*我的错/],
    ['throw "text";', /^Line 1: .*text/],
    ['emit(key，1);', /^Line 3: The syntax/],
    ['emit(key);', /^Line 3: .*value, which is missing/],
    ['emit({}, 1);', /^Line 3: .*the key/],
    ['console.log(key);', /^Line 3: Nothing is called console/],
    ['map(key, value, emit);', /^Line 3: .*recursion/],
    ['while (true) all.push(new Uint8Array(1e6));', /^Line \d: .*memory/],
    ['new ArrayBuffer(100 * 1024 * 1024);', /^Line 3: .*memory/],
  ])('%s gets a message with its line', async (body, message) => {
    await expect(withMapBody(body)).rejects.toMatchObject({ field: 'code', message: expect.stringMatching(message) });
  });

  test('are told what is missing', async () => {
    await expect(runOwn(REDUCE)).rejects.toThrow('no function map(key, value, emit)');
    await expect(runOwn('function map(k, v, emit) { emit(k, 1); }\nfunction reduce() {}')).rejects.toThrow(
      /^Line 2: .*Is a return missing/,
    );
  });
});

describe('a student’s priority function', () => {
  async function orderOf(algorithm, code?) {
    const run = { input: { url: EXAMPLE_START_URL, keyword: '', snapshot: EXAMPLE_CRAWL, code }, params: {} };
    const context = { ...windowlessContext(), show: () => ({}), progress: () => undefined, replayOnly: false };
    const { pages } = await runners.find((runner) => runner.algorithm.id === algorithm).run(run, context);
    return pages.map((page) => page.url);
  }

  test('can be any of the built-in orders', async () => {
    expect(await orderOf('own-priority', 'const priority = (link) => -link.depth;')).toEqual(await orderOf('bfs'));
    expect(await orderOf('own-priority', 'const priority = (link) => link.backlinks;')).toEqual(
      await orderOf('backlinks'),
    );
  });

  test('drops a link with null, but not by forgetting to return', async () => {
    expect(await orderOf('own-priority', 'const priority = () => null;')).toEqual([EXAMPLE_START_URL]);
    await expect(orderOf('own-priority', '\nfunction priority() {}')).rejects.toThrow(/^Line 2: .*returned undefined/);
  });
});
