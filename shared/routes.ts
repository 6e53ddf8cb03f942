import type { Localised } from './words.ts';

export const LAB_IDS = ['crawl', 'focus', 'segment', 'extract', 'dedup', 'rank', 'mapreduce', 'search', 'seo'] as const;
export type LabId = (typeof LAB_IDS)[number];

/** The pages of the navigation, in order. Each is at `#/<id>`. */
export const PAGE_IDS = [...LAB_IDS, 'report'] as const;
export type PageId = (typeof PAGE_IDS)[number] | 'home' | 'teacher';

export const PAGE_NAMES: Record<PageId, Localised> = {
  home: { zh: '总览', en: 'Overview' },
  crawl: { zh: '网络蜘蛛', en: 'Crawling' },
  focus: { zh: '主题爬虫', en: 'Focused crawl' },
  segment: { zh: '中文分词', en: 'Segmentation' },
  extract: { zh: '正文提取', en: 'Extraction' },
  dedup: { zh: '网页去重', en: 'Deduplication' },
  rank: { zh: '链接分析', en: 'Link analysis' },
  mapreduce: { zh: 'MapReduce', en: 'MapReduce' },
  search: { zh: '搜索', en: 'Search' },
  seo: { zh: 'SEO', en: 'SEO' },
  report: { zh: '实验报告', en: 'Lab report' },
  teacher: { zh: '教师工具', en: 'For teachers' },
};

export function routeOf(page: PageId): string {
  return page === 'home' ? '#/' : `#/${page}`;
}
