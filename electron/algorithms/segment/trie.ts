import type { WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { foldCode, lookupKey } from './characters.ts';
import type { Dictionary, Matches, ShortMatches } from './dictionary.ts';
import type { Sentence } from './sentence.ts';

/**
 * A double-array trie. A node is three numbers side by side, so that a step costs one cache line: its header, the base
 * of its children, and its folded word's log frequency or −∞. A symbol leads to `base + symbol`, if the label there
 * agrees.
 */
const NODE_SIZE = 3;
const BASE = 1;
const LOG_FREQUENCY = 2;
const ROOT = 0;

/** The header's bits: the label, two flags, and the part of speech. */
const LABEL = 0xffff;
const EXACT_WORD = 1 << 16;
const FOLDED_WORD = 1 << 17;
const TAG_SHIFT = 18;

const NOWHERE = -1;
/** In no word. */
const BLANK = 0x20;

/** Exported together, because V8 folds a module's own constants into hot loops but not its exports. */
export const LAYOUT = { NODE_SIZE, BASE, LOG_FREQUENCY, LABEL, EXACT_WORD, FOLDED_WORD, TAG_SHIFT };

export interface TrieData {
  size: number;
  longest: number;
  total: number;
  unknownFrequency: number;
  tags: string[];
  /** By code unit. Common characters get small symbols, which packs the array tightly; 0 is in no word. */
  symbols: Uint16Array;
  nodes: Int32Array;
  /** By node. */
  frequencies: Float32Array;
}

/** All ones if the node has this label; otherwise zero, which as an index is the root, and the root is no word. */
function labelMask(header: number, symbol: number): number {
  return (((header & LABEL) ^ symbol) - 1) >> 31;
}

export class Trie implements Dictionary {
  readonly size: number;
  readonly longest: number;
  readonly total: number;
  readonly unknownFrequency: number;
  readonly tags: string[];
  readonly #symbols: Uint16Array;
  readonly #nodes: Int32Array;
  readonly #floats: Float32Array;
  readonly #frequencies: Float32Array;

  constructor(data: TrieData) {
    this.size = data.size;
    this.longest = data.longest;
    this.total = data.total;
    this.unknownFrequency = data.unknownFrequency;
    this.tags = data.tags;
    this.#symbols = data.symbols;
    this.#nodes = data.nodes;
    this.#floats = new Float32Array(data.nodes.buffer, data.nodes.byteOffset, data.nodes.length);
    this.#frequencies = data.frequencies;
  }

  /** No load here waits on a branch, so the processor fetches many nodes at once; in `match` it waits for each. */
  matchShort({ codes, length }: Sentence, { ones, twos, longer }: ShortMatches): void {
    const nodes = this.#nodes;
    const floats = this.#floats;
    const symbols = this.#symbols;
    const rootBase = nodes[ROOT + BASE];
    // The bases reached by the last unit and by the last two, and how many more units a long one affects.
    let afterOne = 0;
    let afterTwo = 0;
    let unsure = 0;
    for (let unit = 0; unit < length + 2; unit++) {
      const code = unit < length ? codes[unit] : BLANK;
      if (code < 0) unsure = 3;
      const symbol = symbols[code < 0 ? BLANK : code];
      const one = (rootBase + symbol) * NODE_SIZE;
      const two = (afterOne + symbol) * NODE_SIZE;
      const hasOne = labelMask(nodes[one], symbol);
      const hasTwo = labelMask(nodes[two], symbol);
      ones[unit] = floats[(one & hasOne) + LOG_FREQUENCY];
      twos[unit] = floats[(two & hasTwo) + LOG_FREQUENCY];
      longer[unit] = labelMask(nodes[(afterTwo + symbol) * NODE_SIZE], symbol) | unsure;
      afterOne = nodes[one + BASE] & hasOne;
      afterTwo = nodes[two + BASE] & hasTwo;
      if (unsure > 0) unsure--;
    }
  }

  match(sentence: Sentence, start: number, found: Matches): number {
    const { codes, length, plain } = sentence;
    const nodes = this.#nodes;
    const isWord = plain ? EXACT_WORD : FOLDED_WORD;
    let count = 0;
    let node = ROOT;
    for (let unit = start; unit < length; unit++) {
      const code = codes[unit];
      node = code < 0 ? this.#followUnit(node, sentence, unit) : this.#follow(node, code);
      if (node === NOWHERE) break;
      const header = nodes[node];
      if (header & isWord) {
        found.ends[count] = unit + 1;
        found.logFrequencies[count] = plain
          ? Math.log(this.#frequencies[node / NODE_SIZE])
          : this.#floats[node + LOG_FREQUENCY];
        found.tags[count++] = header >>> TAG_SHIFT;
      }
      if (nodes[node + BASE] === 0) break;
    }
    return count;
  }

  /** A number that stands for the word, below the length of `frequencies`; or −1. */
  idOf(word: string, plain = false): number {
    const key = plain ? word : lookupKey(word);
    let node = ROOT;
    for (let index = 0; index < key.length && node !== NOWHERE; index++)
      node = this.#follow(node, key.charCodeAt(index));
    return node !== NOWHERE && this.#nodes[node] & (plain ? EXACT_WORD : FOLDED_WORD) ? node / NODE_SIZE : NOWHERE;
  }

  entry(word: string, plain = false): Required<WordEntry> | undefined {
    const id = this.idOf(word, plain);
    if (id === NOWHERE) return undefined;
    return { word, frequency: this.#frequencies[id], tag: this.tags[this.#nodes[id * NODE_SIZE] >>> TAG_SHIFT] };
  }

  #follow(node: number, code: number): number {
    const symbol = this.#symbols[code];
    const child = (this.#nodes[node + BASE] + symbol) * NODE_SIZE;
    return (this.#nodes[child] & LABEL) === symbol ? child : NOWHERE;
  }

  #followUnit(from: number, { text, offsets, plain }: Sentence, unit: number): number {
    let node = from;
    for (let index = offsets[unit]; index < offsets[unit + 1] && node !== NOWHERE; index++) {
      const code = text.charCodeAt(index);
      node = this.#follow(node, plain ? code : foldCode(code));
    }
    return node;
  }
}
