/** Marks a SQLite file as a notebook: the letters "SpLb". */
export const APPLICATION_ID = 0x53704c62;

export const FORMAT_VERSION = 1;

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
