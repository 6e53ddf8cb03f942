import { readFileSync } from 'node:fs';
import { unpack } from '../../algorithms/segment/packed.ts';
import { Trie, type TrieData } from '../../algorithms/segment/trie.ts';
import { appPath } from '../paths.ts';

export const DICTIONARY_FILE = 'dictionary.bin';
export const STOP_WORDS_FILE = 'stop-words.json';
/** Inverse document frequencies are stored as whole thousandths. */
export const IDF_SCALE = 1000;

export interface CompiledDictionary extends TrieData {
  /** By the trie's word id; 0 where there is none. */
  idf: Uint16Array;
  medianIdf: number;
}

/** Makes a value on first use, and keeps it. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const compiledDictionary = lazy(() =>
  unpack<CompiledDictionary>(readFileSync(appPath('dist/data', DICTIONARY_FILE))),
);

export const builtInDictionary = lazy(() => new Trie(compiledDictionary()));

export const stopWords = lazy(
  () => new Set(JSON.parse(readFileSync(appPath('dist/data', STOP_WORDS_FILE), 'utf8')) as string[]),
);
