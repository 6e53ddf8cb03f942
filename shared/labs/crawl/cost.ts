import { integer, slider, type ValuesOf } from '../../params.ts';

const MD5_BYTES = 16;

export const costParams = {
  pages: integer({ label: { zh: '网页数', en: 'Pages' }, initial: 100_000_000, min: 1, max: 1e15 }),
  kilobytes: slider({
    label: { zh: '每页大小（KB）', en: 'Page size (KB)' },
    initial: 20,
    min: 0.1,
    max: 100_000,
    step: 0.1,
  }),
  megabits: slider({
    label: { zh: '带宽（Mbit/s）', en: 'Bandwidth (Mbit/s)' },
    initial: 100,
    min: 0.01,
    max: 1e7,
    step: 0.01,
  }),
  spiders: integer({ label: { zh: '同时抓取的网站数', en: 'Sites crawled at once' }, initial: 100, min: 1, max: 1e7 }),
  seconds: slider({
    label: { zh: '同一网站每页间隔（秒）', en: 'Seconds a page, at one site' },
    initial: 1,
    min: 0,
    max: 3600,
    step: 0.1,
  }),
};

export interface CrawlCost {
  pageBytes: number;
  visitedBytes: number;
  /** How long the crawl takes if only this held it back. */
  bandwidthSeconds: number;
  politeSeconds: number;
}

/** In decimal units, as disks and networks are sold. */
export function crawlCost({ pages, kilobytes, megabits, spiders, seconds }: ValuesOf<typeof costParams>): CrawlCost {
  const pageBytes = pages * kilobytes * 1000;
  return {
    pageBytes,
    visitedBytes: pages * MD5_BYTES,
    bandwidthSeconds: (pageBytes * 8) / (megabits * 1e6),
    politeSeconds: Math.ceil(pages / spiders) * seconds,
  };
}
