import type { DatabaseSync } from 'node:sqlite';
import type { CrawlListing } from '../../../shared/api/crawl.ts';
import { isBuiltInCrawl } from '../../../shared/labs/crawl/built-in.ts';
import type { CrawledPage } from '../../../shared/labs/crawl/steps.ts';

/** Lists a crawl in the notebook. Of several runs on one snapshot, the one that reached most pages is kept. */
export function saveCrawl(notebook: DatabaseSync, id: string, pages: CrawledPage[]): void {
  if (pages.length === 0 || isBuiltInCrawl(id)) return;
  const kept = notebook.prepare('SELECT size, time FROM crawls WHERE id = ?').get(id);
  if (kept && Number(kept.size) >= pages.length) return;
  notebook
    .prepare('INSERT OR REPLACE INTO crawls VALUES (?, ?, ?, ?, ?, ?)')
    .run(id, pages[0].url, pages[0].title, kept?.time ?? Date.now(), pages.length, JSON.stringify(pages));
}

export function savedPages(notebook: DatabaseSync, id: string): CrawledPage[] | undefined {
  const row = notebook.prepare('SELECT pages FROM crawls WHERE id = ?').get(id);
  return row && (JSON.parse(String(row.pages)) as CrawledPage[]);
}

/** The student's own crawls, the newest first. */
export function savedCrawls(notebook: DatabaseSync): CrawlListing[] {
  return notebook.prepare('SELECT id, url, title, time, size FROM crawls ORDER BY time DESC').all() as CrawlListing[];
}
