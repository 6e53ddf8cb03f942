import type { DatabaseSync } from 'node:sqlite';
import { readEntry, type Entry } from '../../../shared/entry.ts';
import { InputError } from '../../../shared/errors.ts';
import { tooLarge } from '../../../shared/limits.ts';
import { inTransaction } from './database.ts';
import { notebookProblems } from './problems.ts';
import { MAX_REPORT_ENTRY_BYTES } from './schema.ts';

/** Every entry, as JSON text by key. */
export function allEntries(notebook: DatabaseSync): Record<string, string> {
  const rows = notebook.prepare('SELECT key, json FROM entries').all();
  return Object.fromEntries(rows.map((row) => [row.key, row.json]));
}

/** One entry for a report. The notebook may be somebody else's, so the entry is measured before it is read. */
export function getEntry<Value>(notebook: DatabaseSync, entry: Entry<Value>): Value {
  const size = notebook.prepare('SELECT octet_length(json) AS bytes FROM entries WHERE key = ?').get(entry.key);
  if (Number(size?.bytes) > MAX_REPORT_ENTRY_BYTES) throw tooLarge(entry.key, MAX_REPORT_ENTRY_BYTES);
  // SQLite also calls JSON invalid that nests over 1,000 deep.
  const row = notebook.prepare('SELECT json, json_valid(json) AS valid FROM entries WHERE key = ?').get(entry.key);
  if (row?.valid === 0) throw new InputError(notebookProblems.damagedPart(entry.key));
  return readEntry(entry, row?.json as string | undefined);
}

/** Writes all of them or none. */
export function putEntries(notebook: DatabaseSync, entries: Record<string, string>): void {
  const put = notebook.prepare('INSERT OR REPLACE INTO entries (key, json) VALUES (?, ?)');
  inTransaction(notebook, () => {
    for (const [key, json] of Object.entries(entries)) put.run(key, json);
  });
}
