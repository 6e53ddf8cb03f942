import type { DatabaseSync } from 'node:sqlite';
import { readEntry, type Entry } from '../../../shared/entry.ts';
import { inTransaction } from './database.ts';

/** Every entry, as JSON text by key. */
export function allEntries(notebook: DatabaseSync): Record<string, string> {
  const rows = notebook.prepare('SELECT key, json FROM entries').all();
  return Object.fromEntries(rows.map((row) => [row.key, row.json]));
}

export function getEntry<Value>(notebook: DatabaseSync, entry: Entry<Value>): Value {
  const row = notebook.prepare('SELECT json FROM entries WHERE key = ?').get(entry.key);
  return readEntry(entry, row?.json as string | undefined);
}

/** Writes all of them or none. */
export function putEntries(notebook: DatabaseSync, entries: Record<string, string>): void {
  const put = notebook.prepare('INSERT OR REPLACE INTO entries (key, json) VALUES (?, ?)');
  inTransaction(notebook, () => {
    for (const [key, json] of Object.entries(entries)) put.run(key, json);
  });
}
