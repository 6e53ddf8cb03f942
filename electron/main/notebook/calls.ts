import { relative } from 'node:path';
import type { z } from 'zod';
import { switchNotebook } from '../../../shared/api/notebook.ts';
import { InputError } from '../../../shared/errors.ts';
import { explainStorageError, openNotebook } from '../../engine/notebook/database.ts';
import { copyNotebook, writeEmptyNotebook } from '../../engine/notebook/notebook-files.ts';
import { notebookProblems } from '../../engine/notebook/problems.ts';
import { askOpenPath, askSavePath } from '../dialogs.ts';
import { stopEngine } from '../engine-process.ts';
import { handle } from '../handle.ts';
import { preferences } from '../preferences.ts';
import { loadApp } from '../window.ts';
import { mainWords } from '../words.ts';
import { currentNotebook, NOTEBOOK_EXTENSION, rememberNotebook } from './location.ts';

type Switch = z.infer<typeof switchNotebook.input>;

async function chooseExisting(request: Switch): Promise<string | undefined> {
  const path =
    request.how === 'recent'
      ? preferences().notebooks.find((known) => known === request.path)
      : await askOpenPath({ filters: [{ name: mainWords().notebook, extensions: [NOTEBOOK_EXTENSION] }] });
  if (path) openNotebook(path).close();
  return path;
}

async function makeNew(request: Switch): Promise<string | undefined> {
  const path = await askSavePath(`${mainWords().notebook}.${NOTEBOOK_EXTENSION}`);
  if (!path) return undefined;
  const current = await currentNotebook();
  // `relative` ignores letter case where the file system does.
  if (relative(path, current) === '') throw new InputError(notebookProblems.inUse(path));
  const written = request.how === 'copy' ? copyNotebook(current, path, request.unsaved) : writeEmptyNotebook(path);
  await written.catch(explainStorageError);
  return path;
}

export const handlers = [
  handle(switchNotebook, async (request) => {
    const path = await (request.how === 'open' || request.how === 'recent' ? chooseExisting : makeNew)(request);
    if (!path) return;
    await stopEngine();
    rememberNotebook(path);
    loadApp();
  }),
];
