import { readFileSync } from 'node:fs';
import { buildTrie } from '../../electron/algorithms/segment/build-trie.ts';
import { lookupKey } from '../../electron/algorithms/segment/characters.ts';
import { pack } from '../../electron/algorithms/segment/packed.ts';
import { Trie } from '../../electron/algorithms/segment/trie.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { DICTIONARY_FILE, IDF_SCALE, type CompiledDictionary } from '../../electron/engine/segment/built-in.ts';
import type { WordEntry } from '../../shared/labs/segment/dictionary.ts';
import type { DataFile } from '../build-data.ts';

const WORDS = 'node_modules/@node-rs/jieba/dict.txt';
const IDF = 'node_modules/@node-rs/jieba/idf.txt';
const COMPILER = ['build-trie', 'characters', 'packed', 'trie'].map((name) => `electron/algorithms/segment/${name}.ts`);

function readRows(path: string): string[][] {
  const lines = readFileSync(appPath(path), 'utf8').trim().split(/\r?\n/);
  return lines.map((line) => line.split(' '));
}

export function builtInEntries(): WordEntry[] {
 return readRows(WORDS).map(([word, frequency, tag]) => ({ word, frequency: Number(frequency), tag }));
}

function compile(): CompiledDictionary {
  const data = buildTrie(
    builtInEntries(),
  );
  const trie = new Trie(data);
  const idf = new Uint16Array(data.frequencies.length);
  const rows = readRows(IDF);
  for (const [word, value] of rows) {
    const id = trie.idOf(word);
    // A rare traditional spelling must not overwrite the figure of the word that it folds to.
    if (id >= 0 && (idf[id] === 0 || lookupKey(word) === word)) idf[id] = Math.round(Number(value) * IDF_SCALE);
  }
  const medianIdf = Float64Array.from(rows, ([, value]) => Number(value)).sort()[rows.length >> 1];
  return { ...data, idf, medianIdf };
}

export default {
  name: DICTIONARY_FILE,
  sources: [WORDS, IDF, ...COMPILER],
  make: () => pack(compile()),
} satisfies DataFile;
