import { loadBlob, loadEntries, saveBlob, saveEntries } from '../../../shared/api/notebook.ts';
import { handle } from '../handle.ts';
import { getBlob, putBlob } from './blobs.ts';
import { allEntries, putEntries } from './entries.ts';

export const handlers = [
  handle(loadEntries, (_, { notebook }) => allEntries(notebook)),
  handle(saveEntries, (entries, { notebook }) => putEntries(notebook, entries)),
  handle(saveBlob, (bytes, { notebook }) => putBlob(notebook, bytes)),
  handle(loadBlob, (key, { notebook }) => getBlob(notebook, key)),
];
