import { expect, test } from 'vitest';
import { crawlCost } from './cost.ts';

test('a billion pages of 20 KB fill 20 TB, and take 1.6 million seconds at 100 Mbit/s', () => {
  expect(crawlCost({ pages: 1e9, kilobytes: 20, megabits: 100, spiders: 1000, seconds: 1 })).toEqual({
    pageBytes: 20e12,
    visitedBytes: 16e9,
    bandwidthSeconds: 1.6e6,
    politeSeconds: 1e6,
  });
});
