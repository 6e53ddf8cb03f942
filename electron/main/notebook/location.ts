import { app } from 'electron';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { changePreferences, preferences } from '../preferences.ts';

export const NOTEBOOK_EXTENSION = 'spiderlab';

const MAX_RECENT = 8;
const firstNotebook = join(app.getPath('userData'), `我的实验本.${NOTEBOOK_EXTENSION}`);

export function rememberNotebook(path: string): void {
  const others = preferences().notebooks.filter((known) => known !== path);
  changePreferences({ notebooks: [path, ...others].slice(0, MAX_RECENT) });
}

/** The path of the open notebook. One exists from the first launch. */
export async function currentNotebook(): Promise<string> {
  const [path = firstNotebook] = preferences().notebooks;
  if (path === firstNotebook && !existsSync(path)) {
    const { writeEmptyNotebook } = await import('../../engine/notebook/notebook-files.ts');
    // If this fails, the engine reports the missing file, and the student can choose another place.
    await writeEmptyNotebook(path).catch(console.error);
  }
  if (preferences().notebooks.length === 0) rememberNotebook(path);
  return path;
}
