import { EXAMPLE_START_URL, PRACTICE_START_URL } from '../../practice-web.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../sources.ts';
import type { Localised } from '../../words.ts';

/** The crawls that every notebook has, by id. */
export const BUILT_IN_CRAWLS: ReadonlyMap<string, { url: string; name: Localised }> = new Map([
  [EXAMPLE_CRAWL, { url: EXAMPLE_START_URL, name: { zh: '示例网站：星空社', en: 'Example site: astronomy club' } }],
  [PRACTICE_CRAWL, { url: PRACTICE_START_URL, name: { zh: '整个练习网', en: 'The whole practice web' } }],
]);

export function isBuiltInCrawl(id: string | undefined): boolean {
  return id !== undefined && BUILT_IN_CRAWLS.has(id);
}
