import type { DatabaseSync } from 'node:sqlite';
import type { CrawlListing } from '../../../shared/api/crawl.ts';
import { isBuiltInCrawl } from '../../../shared/labs/crawl/built-in.ts';
import type { CrawledPage } from '../../../shared/labs/crawl/steps.ts';
import { inTransaction } from '../notebook/database.ts';
import { deleteSnapshot, Snapshot } from './snapshot.ts';

/** Lists a crawl in the notebook. Of several runs on one snapshot, the one that reached most pages is kept. */
export function saveCrawl(notebook: DatabaseSync, id: string, pages: CrawledPage[]): void {
  if (pages.length === 0 || isBuiltInCrawl(id)) return;
  // It may have been deleted while it ran.
  if (!new Snapshot(notebook, id).get(pages[0].url)) return;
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

/** Takes a crawl and its pages out of the notebook, and gives the room back to the disk. */
export function deleteSavedCrawl(notebook: DatabaseSync, id: string): void {
  // With the check on, SQLite would read through all responses once for each body that goes.
  notebook.exec('PRAGMA foreign_keys = OFF');
  try {
    inTransaction(notebook, () => {
      notebook.prepare('DELETE FROM crawls WHERE id = ?').run(id);
      deleteSnapshot(notebook, id);
    });
  } finally {
    notebook.exec('PRAGMA foreign_keys = ON');
  }
  try {
    notebook.exec('VACUUM');
  } catch {
    // Shrinking needs room for a second copy. Without it, later crawls reuse the freed space.
  }
}
