import type { ClicksInput, Drawing, GraphInput } from '../../../shared/labs/rank/graph.ts';
import { PHONE_NEWS_URL } from '../../../shared/practice-web.ts';
import { pickOne, type Random } from '../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../shared/sources.ts';
import type { Example } from '../lab.ts';
import { drawingOf, NO_DRAWING } from './editor/drawing.ts';

const SQUARE = [0.2, 0.12, 0.8, 0.12, 0.2, 0.92, 0.8, 0.92];

/** Mining of Massive Datasets, figure 5.1. Its dead end and its spider trap differ only in C's link. */
export const FOUR_PAGES = drawingOf('A B, A C, A D, B A, B D, C A, D B, D C', SQUARE);

const ELEVEN_PAGES = drawingOf(
  'B C, C B, D A, D B, E B, E D, E F, F B, F E, G B, G E, H B, H E, I B, I E, J E, K E',
  [0, 0.05, 0.45, 0.05, 0.95, 0.05, 0.05, 0.5, 0.62, 0.62, 0.95, 0.45, 0.1, 0.95, 0.28, 1, 0.45, 1, 0.8, 1, 1, 0.88],
);

const SMALL_SHOP = drawingOf(
  '首页 新闻, 首页 评测, 首页 广告, 新闻 首页, 新闻 评测, 新闻 广告, 评测 首页, 评测 论坛, 评测 广告, 论坛 评测, 论坛 广告, 广告 首页',
);

export const GRAPH_EXAMPLES: Example<GraphInput>[] = [
  {
    id: 'site',
    title: { zh: '星空社网站（12 页）', en: 'Astronomy club (12 pages)' },
    input: { crawl: EXAMPLE_CRAWL, drawing: NO_DRAWING, topic: ['http://astro.test/gear.html'] },
  },
  {
    id: 'four',
    title: { zh: '课本上的 4 个页面', en: 'Four pages from a textbook' },
    input: { drawing: FOUR_PAGES, topic: ['B', 'D'] },
  },
  {
    id: 'dead-end',
    title: { zh: '死胡同：得分漏光了', en: 'A dead end leaks rank' },
    input: { drawing: drawingOf('A B, A C, A D, B A, B D, D B, D C', SQUARE) },
    params: { damping: 1, deadEnds: 'leak' },
  },
  {
    id: 'trap',
    title: { zh: '蜘蛛陷阱：得分被吸干', en: 'A spider trap soaks it up' },
    input: { drawing: drawingOf('A B, A C, A D, B A, B D, C C, D B, D C', SQUARE) },
    params: { damping: 1 },
  },
  {
    id: 'eleven',
    title: { zh: '入链多不如入链好', en: 'Good links beat many links' },
    input: { drawing: ELEVEN_PAGES, topic: ['E'] },
  },
  {
    id: 'sites',
    title: { zh: '三个小站点', en: 'Three small sites' },
    input: {
      drawing: drawingOf(
        'A1 A2, A1 A3, A2 A1, A3 A1, A2 B1, A3 B1, B1 B2, B2 B1, B2 A1, B2 C1, C1 C2, C1 C3, C2 C1, C3 C1, C3 A1',
      ),
      topic: ['C'],
    },
  },
  {
    id: 'web',
    title: { zh: '整个练习网（有链接农场）', en: 'The practice web, with its farm' },
    input: { crawl: PRACTICE_CRAWL, drawing: NO_DRAWING, topic: [new URL(PHONE_NEWS_URL).host] },
  },
];

export const CLICK_EXAMPLES: Example<ClicksInput>[] = [
  {
    id: 'advert',
    title: { zh: '处处有链接、却没人点的广告', en: 'An advert that nobody clicks' },
    input: {
      drawing: SMALL_SHOP,
      log: '来源 目标 次数\n首页 新闻 52\n首页 评测 43\n首页 广告 2\n新闻 评测 30\n新闻 首页 7\n评测 论坛 41\n评测 首页 5\n评测 广告 1\n论坛 评测 18\n',
    },
  },
];

const RANDOM_NAMES = [...'ABCDE'];

/** Five pages in a ring, so that every way of treating dead ends has something to rank, and a few more links. */
export function randomDrawing(random: Random): Drawing {
  const links = RANDOM_NAMES.flatMap((from, at) => {
    const targets = new Set([
      RANDOM_NAMES[(at + 1) % RANDOM_NAMES.length],
      pickOne(RANDOM_NAMES, random),
      pickOne(RANDOM_NAMES, random),
    ]);
    return [...targets].filter((to) => to !== from).map((to) => `${from} ${to}`);
  });
  const angles = RANDOM_NAMES.map((_, at) => (2 * Math.PI * at) / RANDOM_NAMES.length);
  return drawingOf(
    links.join(', '),
    angles.flatMap((angle) => [0.5 + 0.4 * Math.sin(angle), 0.54 - 0.5 * Math.cos(angle)]),
  );
}

export function randomClicks(random: Random): ClicksInput {
  const drawing = randomDrawing(random);
  return {
    drawing,
    log: drawing.links.map(({ from, to }) => `${from} ${to} ${1 + Math.floor(random() ** 2 * 40)}`).join('\n'),
  };
}
