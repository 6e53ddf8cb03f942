import { readFileSync } from 'node:fs';
import { foldText } from '../../electron/algorithms/segment/characters.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { STOP_WORDS_FILE } from '../../electron/engine/segment/built-in.ts';
import type { DataFile } from '../build-data.ts';

const LISTS = 'node_modules/stopwords-iso/stopwords-iso.json';

/** The package's English list would drop words such as "computer", "web" and "home", so only these are taken. */
const ENGLISH = 'an and are as at be but by for from if in into is it of on or that the this to was were with';

function make(): string {
  const { zh } = JSON.parse(readFileSync(appPath(LISTS), 'utf8')) as { zh: string[] };
  // The list's punctuation and digits are left out: a digit matters in "iPhone 8".
  return JSON.stringify([...zh.filter((word) => /\p{Script=Han}/u.test(word)).map(foldText), ...ENGLISH.split(' ')]);
}

export default { name: STOP_WORDS_FILE, sources: [LISTS], make } satisfies DataFile;
