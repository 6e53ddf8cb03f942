import { zipSync } from 'fflate';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { seoProblems } from '../../../shared/labs/seo/problems.ts';
import type { Site } from '../../algorithms/seo/site.ts';
import { explainFileError } from '../files.ts';
import { isInside } from './read-site.ts';

export function zipSite({ files }: Site): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, { bytes }]) => [path, bytes])));
}

export async function requireEmpty(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw explainFileError(error, folder, 'write');
  });
  if (names.length > 0) throw new InputError(seoProblems.notEmpty(folder));
}

/** Writes into a new or empty folder. It overwrites nothing, and takes back what it wrote if it fails. */
export async function writeSite({ files }: Site, folder: string): Promise<void> {
  await requireEmpty(folder);
  const written = new Set<string>();
  try {
    for (const [path, { bytes }] of files) {
      const target = join(folder, path);
      // The list of files comes from a notebook, which may be somebody else's.
      if (!isInside(target, folder)) throw new InputError(seoProblems.lost());
      written.add(join(folder, path.split('/')[0]));
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, bytes, { flag: 'wx' });
    }
  } catch (error) {
    for (const top of written)
      if (isInside(top, folder)) await rm(top, { recursive: true, force: true }).catch(() => undefined);
    throw explainFileError(error, folder, 'write');
  }
}
