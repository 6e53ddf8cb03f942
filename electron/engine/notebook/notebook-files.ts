import { rm } from 'node:fs/promises';
import { replaceFile } from '../files.ts';
import { createNotebook, connect, openNotebook } from './database.ts';
import { putEntries } from './entries.ts';

function replaceNotebook(path: string, write: (draft: string) => void): Promise<void> {
  return replaceFile(path, async (draft) => {
    write(draft);
    // A journal left by the file being replaced would be rolled back into the new one.
    await rm(`${path}-journal`, { force: true });
  });
}

export function writeEmptyNotebook(path: string): Promise<void> {
  return replaceNotebook(path, (draft) => createNotebook(draft).close());
}

export function copyNotebook(from: string, to: string, unsaved: Record<string, string>): Promise<void> {
  return replaceNotebook(to, (draft) => {
    using source = openNotebook(from);
    source.prepare('VACUUM INTO ?').run(draft);
    using copy = connect(draft);
    putEntries(copy, unsaved);
  });
}
