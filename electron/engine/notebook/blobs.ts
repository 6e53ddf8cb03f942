import { hash } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';

/** Stores bytes under their own hash, which it returns. The same bytes are kept once. */
export function putBlob(notebook: DatabaseSync, bytes: Uint8Array): string {
  const key = hash('sha256', bytes);
  notebook.prepare('INSERT OR IGNORE INTO blobs (hash, bytes) VALUES (?, ?)').run(key, bytes);
  return key;
}

export function getBlob(notebook: DatabaseSync, key: string): Uint8Array | undefined {
  return notebook.prepare('SELECT bytes FROM blobs WHERE hash = ?').get(key)?.bytes as Uint8Array | undefined;
}
