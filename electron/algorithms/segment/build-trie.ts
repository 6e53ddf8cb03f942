import type { WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { CODE_UNITS, lookupKey } from './characters.ts';
import { grown } from './sentence.ts';
import { LAYOUT, type TrieData } from './trie.ts';

const { NODE_SIZE, BASE, LOG_FREQUENCY, LABEL, EXACT_WORD, FOLDED_WORD, TAG_SHIFT } = LAYOUT;
const MAX_TAGS = 2 ** (32 - TAG_SHIFT);

interface Filed {
  frequency: number;
  /** That of the commonest spelling that folds to this one. */
  foldedFrequency: number;
  tag: string;
  flags: number;
}

/** Files each word as it is written and as it folds. Of two entries for one word, the later holds. */
function fileWords(entries: Iterable<WordEntry>): Map<string, Filed> {
  const words = new Map<string, Filed>();
  for (const { word, frequency = 1, tag = '' } of entries) {
    words.set(word, { frequency, foldedFrequency: frequency, tag, flags: EXACT_WORD });
  }
  for (const [word, filed] of words) {
    const key = lookupKey(word);
    const folded = key === word ? filed : words.get(key);
    if (folded) {
      folded.flags |= FOLDED_WORD;
      folded.foldedFrequency = Math.max(folded.foldedFrequency, filed.frequency);
    } else {
      words.set(key, { ...filed, flags: FOLDED_WORD });
    }
  }
  return words;
}

function rankSymbols(keys: string[]): { symbols: Uint16Array; alphabet: number } {
  const uses = new Uint32Array(CODE_UNITS);
  const used: number[] = [];
  for (const key of keys) {
    for (let index = 0; index < key.length; index++) {
      if (uses[key.charCodeAt(index)]++ === 0) used.push(key.charCodeAt(index));
    }
  }
  const symbols = new Uint16Array(CODE_UNITS);
  used.sort((a, b) => uses[b] - uses[a]).forEach((code, rank) => (symbols[code] = rank + 1));
  return { symbols, alphabet: used.length + 1 };
}

/** Finds room in the double array for each node's children. */
class Packer {
  /** One past the largest base. */
  end = 1;
  #taken = new Uint8Array(0);
  #isBase = new Uint8Array(0);
  /** Where the search last ended, by the number of children. It never goes back, so packing takes linear time. */
  readonly #resume = new Int32Array(32).fill(1);

  place(labels: number[]): number {
    const sizeClass = 32 - Math.clz32(labels.length);
    const taken = (this.#taken = grown(this.#taken, this.end + 2 * CODE_UNITS + 1));
    const isBase = (this.#isBase = grown(this.#isBase, taken.length));
    let base = this.#resume[sizeClass];
    for (let fitted = 0; fitted < labels.length;) {
      if (isBase[base] || taken[base + labels[fitted]]) {
        base++;
        fitted = 0;
      } else {
        fitted++;
      }
    }
    isBase[base] = 1;
    for (const label of labels) taken[base + label] = 1;
    this.#resume[sizeClass] = base;
    this.end = Math.max(this.end, base + 1);
    return base;
  }
}

export function buildTrie(entries: Iterable<WordEntry>): TrieData {
  const words = fileWords(entries);
  const keys = [...words.keys()].sort();
  const { symbols, alphabet } = rankSymbols(keys);
  const packer = new Packer();
  const tags = new Map([['', 0]]);
  const wordsAt: [number, Filed][] = [];
  let nodes = new Int32Array(alphabet * NODE_SIZE);

  /** The keys from `first` to `last` share their first `depth` characters, which lead to `slot`. */
  function branch(slot: number, first: number, last: number, depth: number): void {
    if (keys[first].length === depth) wordsAt.push([slot, words.get(keys[first++])!]);
    if (first === last) return;
    const labels: number[] = [];
    const starts: number[] = [];
    for (let index = first; index < last; index++) {
      const label = symbols[keys[index].charCodeAt(depth)];
      if (label === labels.at(-1)) continue;
      labels.push(label);
      starts.push(index);
    }
    const base = packer.place(labels);
    nodes = grown(nodes, (packer.end + alphabet) * NODE_SIZE);
    nodes[slot * NODE_SIZE + BASE] = base;
    labels.forEach((label, child) => {
      nodes[(base + label) * NODE_SIZE] = label;
      branch(base + label, starts[child], starts[child + 1] ?? last, depth + 1);
    });
  }
  if (keys.length > 0) branch(0, 0, keys.length, 0);

  const frequencies = new Float32Array(packer.end + alphabet);
  nodes = grown(nodes, frequencies.length * NODE_SIZE).slice(0, frequencies.length * NODE_SIZE);
  const floats = new Float32Array(nodes.buffer);
  for (let node = 0; node < nodes.length; node += NODE_SIZE) {
    // An empty slot must not answer to symbol 0.
    nodes[node] ||= LABEL;
    floats[node + LOG_FREQUENCY] = -Infinity;
  }
  const figures = { size: 0, longest: 1, total: 0, unknownFrequency: 1 };
  for (const [slot, { frequency, foldedFrequency, tag, flags }] of wordsAt) {
    if (!tags.has(tag) && tags.size < MAX_TAGS) tags.set(tag, tags.size);
    nodes[slot * NODE_SIZE] |= flags | ((tags.get(tag) ?? 0) << TAG_SHIFT);
    floats[slot * NODE_SIZE + LOG_FREQUENCY] = Math.log(foldedFrequency);
    frequencies[slot] = frequency;
    if (!(flags & EXACT_WORD)) continue;
    figures.size++;
    figures.total += frequency;
    figures.unknownFrequency = Math.min(figures.unknownFrequency, frequency);
  }
  for (const key of keys) figures.longest = Math.max(figures.longest, key.length);
  return { ...figures, tags: [...tags.keys()], symbols, nodes, frequencies };
}
