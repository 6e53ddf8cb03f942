import type { DatabaseSync } from 'node:sqlite';
import { createNotebook } from '../notebook/database.ts';
import { putEntries } from '../notebook/entries.ts';

/** A PNG of one white pixel. */
export const TINY_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==',
  'base64',
);

/** A notebook that holds these entries, by key, for tests. */
export function notebookWith(entries: Record<string, unknown>, path = ':memory:'): DatabaseSync {
  const notebook = createNotebook(path);
  putEntries(notebook, Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)])));
  return notebook;
}
