import { hash } from 'node:crypto';
import type { DatabaseSync, StatementSync } from 'node:sqlite';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { Exchange } from '../../../shared/labs/crawl/fetching.ts';
import { NO_BODY } from '../net/request.ts';
import { getBlob } from '../notebook/blobs.ts';
import { inTransaction } from '../notebook/database.ts';

const MAX_UNSAVED_BYTES = 4 * MEGABYTE;
/** Keeps bodies apart from other labs' blobs with the same bytes, so that deleting a snapshot takes none of theirs. */
const BODY_PREFIX = 'body:';

export interface Fetched extends Exchange {
  /** Unpacked, and empty if there is a problem. */
  body: Uint8Array;
}

/** A named set of responses in the notebook. Writes wait for `save`, so that many share one transaction. */
export class Snapshot {
  readonly #notebook: DatabaseSync;
  readonly #name: string;
  readonly #select: StatementSync;
  readonly #insert: StatementSync;
  readonly #insertBody: StatementSync;
  readonly #unsaved = new Map<string, Fetched>();
  #unsavedBytes = 0;

  constructor(notebook: DatabaseSync, name: string) {
    this.#notebook = notebook;
    this.#name = name;
    this.#select = notebook.prepare('SELECT exchange, body FROM responses WHERE snapshot = ? AND url = ?');
    this.#insert = notebook.prepare('INSERT OR REPLACE INTO responses VALUES (?, ?, ?, ?)');
    this.#insertBody = notebook.prepare('INSERT OR IGNORE INTO blobs VALUES (?, ?)');
  }

  get(url: string): Fetched | undefined {
    const unsaved = this.#unsaved.get(url);
    if (unsaved) return unsaved;
    const row = this.#select.get(this.#name, url) as { exchange: string; body: string | null } | undefined;
    if (!row) return undefined;
    const body = row.body === null ? undefined : getBlob(this.#notebook, row.body);
    return { ...(JSON.parse(row.exchange) as Exchange), body: body ?? NO_BODY };
  }

  put(fetched: Fetched): void {
    this.#unsaved.set(fetched.url, fetched);
    this.#unsavedBytes += fetched.body.length;
    if (this.#unsavedBytes > MAX_UNSAVED_BYTES) this.save();
  }

  save(): void {
    if (this.#unsaved.size === 0) return;
    inTransaction(this.#notebook, () => {
      for (const { body, ...exchange } of this.#unsaved.values()) {
        const key = body.length > 0 ? BODY_PREFIX + hash('sha256', body) : null;
        if (key) this.#insertBody.run(key, body);
        this.#insert.run(this.#name, exchange.url, JSON.stringify(exchange), key);
      }
    });
    this.#unsaved.clear();
    this.#unsavedBytes = 0;
  }
}

/** Deletes a snapshot's responses, and the bodies that no other snapshot holds. */
export function deleteSnapshot(notebook: DatabaseSync, name: string): void {
  notebook.prepare('DELETE FROM responses WHERE snapshot = ?').run(name);
  notebook
    .prepare('DELETE FROM blobs WHERE hash GLOB ? AND hash NOT IN (SELECT body FROM responses WHERE body NOT NULL)')
    .run(`${BODY_PREFIX}*`);
}
