import { describe, expect, test } from 'vitest';
import {
  contestAlgorithm,
  focusAlgorithms,
  foundAfter,
  mean,
  STRATEGY_IDS,
} from '../../../shared/labs/focus/algorithms.ts';
import { CATEGORIES } from '../../../shared/labs/focus/topic.ts';
import { EXAMPLE_ARTICLE_URL, PRACTICE_START_URL } from '../../../shared/practice-web.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { runCli } from '../../cli/testing.ts';
import { crawlSite } from '../crawl/crawl-site.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { serveSite } from '../crawl/testing.ts';
import { windowlessContext } from '../crawl/windowless.ts';
import { directoryCategories, lurePages, topicOf } from '../practice-web/truth.ts';
import { strategyFor } from './for-keywords.ts';
import { runInLab } from './testing.ts';

const BLANK = {
  kind: 'keywords',
  keywords: '',
  examples: '',
  category: '',
  marks: [],
  visits: [],
  concepts: [],
  fields: [],
};
const PHONES = '手机 芯片 续航 评测';
const inputOf = (topic, url = PRACTICE_START_URL) => ({ url, snapshot: PRACTICE_CRAWL, topic: { ...BLANK, ...topic } });
const run = (id, input, params = {}) => runInLab(focusAlgorithms.find((one) => one.id === id).algorithm, input, params);
const urlsOf = ({ pages }) => pages.map(({ url }) => url);
const harvestOf = (result) => mean(urlsOf(result).map((url) => Number(topicOf(url) === 'phone')));

test.each(STRATEGY_IDS)(
  '%s fetches the same pages in the window as on the fast path, with or without labels',
  async (strategy) => {
    const context = windowlessContext();
    const plan = {
      start: new URL(PRACTICE_START_URL),
      keyword: '',
      depth: Infinity,
      maxPages: 15,
      scope: 'site',
      avoidsTraps: true,
      concurrency: 1,
    } as const;
    const fast = await withFetcher(context, {}, (fetcher) =>
      crawlSite(fetcher, { ...plan, strategy: strategyFor(PHONES, { strategy }) }, context.signal),
    );
    expect(urlsOf(await run(strategy, { ...inputOf({ keywords: PHONES }), truth: 'food' }, { maxPages: 15 }))).toEqual(
      urlsOf(fast),
    );
  },
);

test.each([
  { keywords: '我想了解手机的芯片和续航评测' },
  { kind: 'examples', examples: `${EXAMPLE_ARTICLE_URL}，mobile.test/news/chips.html` },
  { kind: 'category', category: 'phone' },
  {
    kind: 'marked',
    keywords: '手机',
    marks: [
      { url: EXAMPLE_ARTICLE_URL, title: '', wanted: true },
      { url: lurePages()[0], title: '', wanted: false },
    ],
  },
  {
    kind: 'log',
    visits: [
      { path: '/tech/battery.html', count: 9 },
      { path: '/tech/qinglan-x5.html', count: 2 },
      { path: '/gone', count: 1 },
    ],
  },
  {
    kind: 'concepts',
    concepts: [
      { name: '電話', synonyms: '手机、新机', weight: 2 },
      { name: '壁纸', synonyms: '', weight: -3 },
    ],
  },
])('a topic described as %j at least doubles breadth-first’s harvest', async (topic) => {
  const [focused, blind] = await Promise.all(
    ['epsilon-greedy', 'bfs-filter'].map((id) => run(id, inputOf(topic), { maxPages: 30 })),
  );
  expect(harvestOf(focused)).toBeGreaterThanOrEqual(2 * harvestOf(blind));
});

test('a data pattern wants the pages that have all its fields', async () => {
  await using site = await serveSite({
    '/': '<a href=a>a</a><a href=b>b</a><a href=c>c</a>',
    '/a': '价格：１９９ 元，上市日期 2026-10-01',
    '/b': '价格面议。上市日期 2026年3月',
    '/c': '价格 ¥5',
  });
  const fields = [
    { name: '价格', type: 'money' },
    { name: '日期', type: 'date' },
  ];
  const { readings } = await run('bfs-filter', inputOf({ kind: 'pattern', fields }, site.origin));
  expect(readings.map(({ relevance }) => relevance)).toEqual([0, 1, 0.5, 0.5]);
});

test('best-first fetches every wallpaper page before any phone page', async () => {
  const urls = urlsOf(await run('best-first', inputOf({ keywords: '手机' })));
  expect(urls.slice(1, 1 + lurePages().length).sort()).toEqual(lurePages().sort());
});

describe('a relevant page behind two that are not', () => {
  const chain = { '/': '手机<a href=1>→</a>', '/1': '游记<a href=2>→</a>', '/2': '小巷<a href=3>→</a>', '/3': '手机' };
  test.each([
    ['tunnel', { tunnel: 1 }, 3],
    ['tunnel', { tunnel: 2 }, 4],
    ['fish', { energy: 1 }, 3],
    ['fish', { energy: 2 }, 4],
    ['shark', { energy: 1 }, 3],
    ['shark', { energy: 2 }, 4],
    ['bayes', { focus: 'hard' }, 2],
    ['bayes', { focus: 'soft' }, 4],
  ])('%s with %j fetches %i pages', async (id, params, count) => {
    await using site = await serveSite(chain);
    expect((await run(id, inputOf({ keywords: '手机' }, site.origin), params)).pages).toHaveLength(count);
  });
});

test('ε-greedy explores only below its threshold, never at ε = 0, and differently by seed', async () => {
  const withEpsilon = (epsilon, seed) => run('epsilon-greedy', inputOf({ keywords: PHONES }), { epsilon, seed });
  const explored = ({ steps }) => steps.filter(({ say }) => say === 'explore').map(({ values }) => values);
  const [never, one, two] = await Promise.all([withEpsilon(0, 1), withEpsilon(1, 1), withEpsilon(1, 2)]);
  expect(explored(never)).toEqual([]);
  expect(explored(one).length).toBeGreaterThan(3);
  for (const { priority, theta, anchor, nearby, parent, address, folder } of explored(one)) {
    expect(priority).toBeLessThan(theta);
    expect(anchor + nearby + parent + address + folder).toBeCloseTo(priority, 9);
  }
  expect(urlsOf(one)).not.toEqual(urlsOf(two));
});

test('the contest counts what each strategy finds alone', async () => {
  const input = { ...inputOf({ keywords: PHONES }), truth: 'phone' };
  const { contenders } = await runInLab(contestAlgorithm, input, { seeds: 2, maxPages: 20 });
  expect(contenders.map(({ runs }) => runs.length)).toEqual([2, 1, 1, 1, 1]);
  expect(foundAfter(contenders[3], 20)[0] / 20).toBe(harvestOf(await run('shark', input, { maxPages: 20 })));
});

test('the categories on offer are those of the directory', () => {
  expect([...CATEGORIES].map(([topic, { zh }]) => [topic, zh])).toEqual(
    directoryCategories().map(({ topic, name }) => [topic, name]),
  );
});

test('crawl --topic gets far more pages on the topic than plain crawl does', async () => {
  const countWith = async (...words) => {
    const { stdout } = await runCli(['crawl', 'portal.test', '--max-pages', '15', '--json', ...words]);
    return stdout
      .trim()
      .split('\n')
      .filter((line) => topicOf(JSON.parse(line).url) === 'computer').length;
  };
  expect(await countWith('--topic', '键盘，鼠标')).toBeGreaterThanOrEqual(3 * (await countWith()));
});

test.each([
  [['--topic', ' ，'], 'no usable word'],
  [['--strategy', 'fish'], 'needs a topic'],
  [['--topic', '手机', '--strategy', 'dfs'], 'epsilon-greedy'],
])('crawl %j is bad input', async (words, message) => {
  expect(await runCli(['crawl', 'portal.test', ...words])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
