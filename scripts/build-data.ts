import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { appPath } from '../electron/engine/paths.ts';
import { writeWhole } from '../electron/engine/files.ts';

/** The default export of each `scripts/data/<name>.ts`: a file that is compiled into `dist/data`. */
export interface DataFile {
  name: string;
  /** Paths from the project's root. The file is made again when one of them is newer. */
  sources: string[];
  make: () => Uint8Array | string | Promise<Uint8Array | string>;
}

function isFresh(target: string, sources: string[]): boolean {
  return existsSync(target) && sources.every((source) => statSync(appPath(source)).mtimeMs <= statSync(target).mtimeMs);
}

export async function buildData(): Promise<void> {
  mkdirSync(appPath('dist/data'), { recursive: true });
  for (const script of readdirSync(appPath('scripts/data'))) {
    const { default: file } = (await import(`./data/${script}`)) as { default: DataFile };
    const target = appPath('dist/data', file.name);
    if (!isFresh(target, [`scripts/data/${script}`, ...file.sources])) await writeWhole(target, await file.make());
  }
}
