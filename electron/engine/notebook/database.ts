import { existsSync, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { InputError } from '../../../shared/errors.ts';
import { tooLarge } from '../../../shared/limits.ts';
import { notebookProblems } from './problems.ts';
import { APPLICATION_ID, FORMAT_VERSION, MAX_NOTEBOOK_BYTES, SCHEMA } from './schema.ts';

const BUSY_TIMEOUT_MS = 15_000;
const SQLITE_READONLY = 8;
const SQLITE_IOERR = 10;
const SQLITE_CORRUPT = 11;
const SQLITE_FULL = 13;
const SQLITE_CANTOPEN = 14;
const SQLITE_NOTADB = 26;

function pragma(database: DatabaseSync, name: string): unknown {
  return Object.values(database.prepare(`PRAGMA ${name}`).get() ?? {})[0];
}

/**
 * Connects to a notebook that is known to be sound. It keeps SQLite's rollback journal rather than WAL, so that the
 * one file is whole whenever a student copies it.
 */
export function connect(path: string, { readOnly = false } = {}): DatabaseSync {
  const database = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS, readOnly });
  try {
    // Writing stops at the size at which opening does, so the app never fills a notebook that it would then refuse.
    database.exec(`PRAGMA max_page_count = ${MAX_NOTEBOOK_BYTES / Number(pragma(database, 'page_size'))}`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

// The low byte of an extended result code is the primary one.
function sqliteCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

/** Throws again, in the user's words where the disk is at fault. */
export function explainStorageError(error: unknown): never {
  const unwritable = [SQLITE_READONLY, SQLITE_IOERR, SQLITE_FULL, SQLITE_CANTOPEN].includes(sqliteCode(error));
  throw unwritable ? new InputError(notebookProblems.unwritable) : error;
}

export function inTransaction<Result>(database: DatabaseSync, work: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } catch (error) {
    // A full disk has already rolled back.
    if (database.isTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

/** A new, empty notebook. `:memory:` gives one that is never stored. */
export function createNotebook(path: string): DatabaseSync {
  const database = connect(path);
  inTransaction(database, () =>
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; ${SCHEMA}`),
  );
  return database;
}

/** A view, a trigger or a computed column would run the file's own SQL, which need never end. */
function holdsOnlyData(database: DatabaseSync): boolean {
  const objects = database.prepare('SELECT type, name FROM sqlite_schema').all();
  const computed = database.prepare('SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden');
  return (
    objects.some(({ name }) => name === 'entries') &&
    objects.every(({ type, name }) => type === 'index' || (type === 'table' && !computed.get(name)))
  );
}

function check(database: DatabaseSync, path: string): void {
  if (pragma(database, 'application_id') !== APPLICATION_ID) throw new InputError(notebookProblems.foreign(path));
  if (Number(pragma(database, 'user_version')) > FORMAT_VERSION) throw new InputError(notebookProblems.newer(path));
  if (!holdsOnlyData(database) || pragma(database, 'quick_check(1)') !== 'ok')
    throw new InputError(notebookProblems.damaged(path));
}

/** Opens an existing notebook, or says why not and leaves the file as it was. */
export function openNotebook(path: string, options: { readOnly?: boolean } = {}): DatabaseSync {
  if (!existsSync(path)) throw new InputError(notebookProblems.missing(path));
  const file = statSync(path);
  if (!file.isFile()) throw new InputError(notebookProblems.foreign(path));
  if (file.size > MAX_NOTEBOOK_BYTES) throw tooLarge(path, MAX_NOTEBOOK_BYTES);
  let database: DatabaseSync | undefined;
  try {
    database = connect(path, options);
    check(database, path);
    return database;
  } catch (error) {
    database?.close();
    const code = sqliteCode(error);
    if (code === SQLITE_NOTADB || code === SQLITE_CANTOPEN) throw new InputError(notebookProblems.foreign(path));
    if (code === SQLITE_CORRUPT) throw new InputError(notebookProblems.damaged(path));
    throw error;
  }
}
