import { readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { FILE_ENDINGS, isHtmlFile } from '../../../shared/labs/dedup/file-kinds.ts';
import { dedupProblems } from '../../../shared/labs/dedup/problems.ts';
import { MEGABYTE, tooLarge } from '../../../shared/limits.ts';
import type { Localised } from '../../../shared/words.ts';
import { articleOf } from '../../algorithms/dedup/article.ts';
import type { Article } from '../../algorithms/dedup/matcher.ts';
import { explainFileError, readBytes } from '../files.ts';
import { textOfFile } from '../segment/text-file.ts';

const MAX_FILES = 200_000;
const MAX_FILE_BYTES = 20 * MEGABYTE;
/** Of text once the markup is gone, at two bytes a character. */
const MAX_TEXT_BYTES = 600 * MEGABYTE;

type Warn = (warning: Localised) => void;

/** Hidden files are passed over, and links to folders are not followed. */
function* filesUnder(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(path);
    else if (entry.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile()) yield path;
  }
}

/** Each file once, however many of the paths lead to it. */
function listFiles(paths: string[], warn: Warn): string[] {
  const files = new Map<string, string>();
  const skipped: string[] = [];
  for (const path of paths) {
    try {
      const isFolder = statSync(path).isDirectory();
      for (const file of isFolder ? filesUnder(path) : [path]) {
        const real = realpathSync.native(file);
        if (isFolder && !FILE_ENDINGS.includes(extname(file).toLowerCase())) skipped.push(file);
        else if (!files.has(real)) files.set(real, file);
        if (files.size > MAX_FILES) throw new InputError(dedupProblems.tooManyFiles(MAX_FILES));
      }
    } catch (error) {
      throw explainFileError(error, (error as NodeJS.ErrnoException).path ?? path, 'read');
    }
  }
  if (files.size === 0) throw new InputError(dedupProblems.noFiles());
  if (skipped.length > 0) warn(dedupProblems.skippedFiles(skipped.length, skipped[0]));
  return [...files.values()];
}

function articleIn(file: string, bytes: Uint8Array): Article {
  try {
    const text = textOfFile(bytes);
    return isHtmlFile(file, text) ? articleOf(text) : { text };
  } catch (error) {
    throw error instanceof InputError ? new InputError(dedupProblems.inFile(file, error.text)) : error;
  }
}

/** The HTML and text files at these paths, and in the folders among them. */
export async function readArticles(paths: string[], warn: Warn): Promise<(Article & { file: string })[]> {
  const articles = [];
  let textBytes = 0;
  for (const file of listFiles(paths, warn)) {
    const article = articleIn(file, await readBytes(file, MAX_FILE_BYTES));
    if (article.text.trim() === '') warn(dedupProblems.emptyFile(file));
    textBytes += article.text.length * 2;
    if (textBytes > MAX_TEXT_BYTES) throw tooLarge(paths.join(' '), MAX_TEXT_BYTES);
    articles.push({ ...article, file });
  }
  return articles;
}
