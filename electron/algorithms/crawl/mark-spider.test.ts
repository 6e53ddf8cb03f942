import { expect, test } from 'vitest';
import { markSpider } from './mark-spider.ts';

const page = (path, title, depth, hit) => ({ path, title, depth, hit, links: [] });
const scheme = {
  site: [
    page('/', '首页', 0, true),
    page('/a', '甲', 1, true),
    page('/b', '乙', 1, true),
    page('/c', '丙', 2, true),
    page('/d', '丁', 1, false),
  ],
  depth: 1,
  isAllowed: (path) => !path.startsWith('/admin'),
  finalPath: (path) => (path === '/old' ? '/a' : path),
};

test('repeats, forbidden pages and pages past the depth are each pointed out', () => {
  const result = markSpider({ requests: ['/', '/a', '/', '/admin/', '/admin/', '/c'], output: '' }, scheme);
  expect(result).toEqual({
    requests: 6,
    verdicts: { fine: 2, repeated: 1, forbidden: 2, deep: 1 },
    readRobots: false,
    unvisited: ['/b', '/d'],
    marks: undefined,
  });
});

test('output is read in whatever layout it was printed', () => {
  const output =
    '1. 首页（http://127.0.0.1:8123）\r\n{"url": "HTTP://localhost:８１２３/old#top"}\nhttp://127.0.0.1:8123/d\t丁';
  expect(markSpider({ requests: [], output }, scheme).marks).toEqual({
    right: ['/', '/a'],
    missed: ['/b'],
    extra: ['/d'],
    untitled: ['/a'],
  });
});
