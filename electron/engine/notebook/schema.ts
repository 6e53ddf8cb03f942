import { MEGABYTE } from '../../../shared/limits.ts';

/** Marks a SQLite file as a notebook: the letters "SpLb". */
export const APPLICATION_ID = 0x53704c62;

export const FORMAT_VERSION = 1;

export const MAX_NOTEBOOK_GIGABYTES = 16;
export const MAX_NOTEBOOK_BYTES = MAX_NOTEBOOK_GIGABYTES * 1024 * MEGABYTE;

/** Of an entry that a report is made from. A year of a student's writing is under a hundredth of it. */
export const MAX_REPORT_ENTRY_BYTES = 16 * MEGABYTE;

export const SCHEMA = `
  CREATE TABLE entries (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  CREATE TABLE responses (
    snapshot TEXT NOT NULL, url TEXT NOT NULL, exchange TEXT NOT NULL, body TEXT REFERENCES blobs,
    PRIMARY KEY (snapshot, url)
  ) STRICT;
  CREATE TABLE crawls (
    id TEXT PRIMARY KEY, url TEXT NOT NULL, title TEXT NOT NULL, time INTEGER NOT NULL,
    size INTEGER NOT NULL, pages TEXT NOT NULL
  ) STRICT;
`;
