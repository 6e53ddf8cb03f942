import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';

/** The sets of real pages whose true body is known. */
export const LABELLED_SETS = ['zh-article', 'zh-forum', 'scrapinghub', 'other-article', 'other-forum'] as const;
export type PageSet = (typeof LABELLED_SETS)[number] | 'gbk';

export interface TestPage {
  set: PageSet;
  id: string;
  path: string;
  bytes: Buffer;
  /** Where it came from, and its true body. Both are empty in the `gbk` set. */
  url: string;
  gold: string;
}

/** Unpacks `pages.tar.xz` once, and gives the folder that holds a folder for each set. */
export function unpackPages(data: string): string {
  const archive = join(data, 'pages.tar.xz');
  const cache = appPath('node_modules/.cache/spiderlab');
  const folder = join(cache, `pages-${statSync(archive).size}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  execFileSync('tar', ['-xf', archive, '-C', draft]);
  renameSync(existsSync(join(draft, 'pages')) ? join(draft, 'pages') : draft, folder);
  return folder;
}

export function listPages(data: string, sets: readonly PageSet[] = LABELLED_SETS): TestPage[] {
  return sets.flatMap((set) => {
    const folder = join(unpackPages(data), set);
    const goldFile = join(folder, 'gold.json');
    const labels: Record<string, { url: string; text: string } | undefined> = existsSync(goldFile)
      ? JSON.parse(readFileSync(goldFile, 'utf8'))
      : {};
    const files = readdirSync(folder).filter((file) => file.endsWith('.html'));
    return files.toSorted().map((file) => {
      const id = file.slice(0, -'.html'.length);
      const path = join(folder, file);
      return { set, id, path, bytes: readFileSync(path), url: labels[id]?.url ?? '', gold: labels[id]?.text ?? '' };
    });
  });
}
