/** Marks a SQLite file as a notebook: the letters "SpLb". */
export const APPLICATION_ID = 0x53704c62;

export const FORMAT_VERSION = 1;

export const SCHEMA = `
  CREATE TABLE entries (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
`;
