import { Matches, type Dictionary } from './dictionary.ts';
import type { Method } from './segmenter.ts';
import { grown, type Sentence } from './sentence.ts';
import { mostProbablePath } from './word-graph.ts';

/**
 * The columns. For a gap: the longest word that ends at it, starts at it or crosses it, and the highest band that
 * crosses it. For a unit: the band and tag of the one- and two-unit words that start there, and the ends of its word
 * on the most probable path.
 */
export const [ENDING, STARTING, CROSSING, CROSS_BAND, ONE_BAND, ONE_TAG, TWO_BAND, TWO_TAG, WORD_START, WORD_END] =
  Array(10).keys();
const COLUMNS = 10;
/** Empty rows on each side, so that no feature needs a bounds check. */
const MARGIN = 3;
/** Longer words count as this long. */
export const LONG_WORD = 5;
/** The width of a band of frequencies, in natural logarithms. */
const BAND_WIDTH = 1.5;

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashText(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** What one dictionary knows about each place in a sentence. */
export class WordEvidence {
  /** What `lookUp` found: the word's frequency band, from 1, and a hash of its part of speech; 0 for no word. */
  band = 0;
  tag = 0;

  readonly #dictionary: Dictionary;
  readonly #path: Method;
  readonly #tagHashes: Int32Array;
  readonly #found = new Matches();
  #table = new Int32Array(0);

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
    this.#path = mostProbablePath(dictionary);
    this.#tagHashes = Int32Array.from(dictionary.tags, hashText);
  }

  prepare(sentence: Sentence): void {
    const { length, cuts } = sentence;
    const size = (length + 2 * MARGIN + 1) * COLUMNS;
    const table = (this.#table = grown(this.#table, size)).fill(0, 0, size);
    cuts.fill(0, 1, length);
    this.#path(sentence);
    for (let start = 0, wordStart = 0; start < length; start++) {
      const count = this.#dictionary.match(sentence, start, this.#found);
      for (let word = 0; word < count; word++) {
        const end = this.#found.ends[word];
        const span = Math.min(end - start, LONG_WORD);
        this.#take(word);
        this.#raise(start, STARTING, span);
        this.#raise(end, ENDING, span);
        for (let gap = start + 1; gap < end; gap++) {
          this.#raise(gap, CROSSING, span);
          this.#raise(gap, CROSS_BAND, this.band);
        }
        if (span > 2) continue;
        table[(start + MARGIN) * COLUMNS + (span === 1 ? ONE_BAND : TWO_BAND)] = this.band;
        table[(start + MARGIN) * COLUMNS + (span === 1 ? ONE_TAG : TWO_TAG)] = this.tag;
      }
      if (!cuts[start + 1]) continue;
      for (let unit = wordStart; unit <= start; unit++) {
        this.#raise(unit, WORD_START, wordStart);
        this.#raise(unit, WORD_END, start + 1);
      }
      wordStart = start + 1;
    }
  }

  at(place: number, column: number): number {
    return this.#table[(place + MARGIN) * COLUMNS + column];
  }

  pathCuts(gap: number): boolean {
    return this.at(gap, WORD_START) === gap;
  }

  /** The length of the unit's word on the path; 0 outside the sentence. */
  wordSize(unit: number): number {
    return this.at(unit, WORD_END) - this.at(unit, WORD_START);
  }

  lookUp(sentence: Sentence, start: number, end: number): void {
    this.band = this.tag = 0;
    for (let word = this.#dictionary.match(sentence, start, this.#found) - 1; word >= 0; word--) {
      if (this.#found.ends[word] === end) this.#take(word);
    }
  }

  #take(word: number): void {
    this.band = 1 + Math.max(0, Math.floor(this.#found.logFrequencies[word] / BAND_WIDTH));
    this.tag = this.#tagHashes[this.#found.tags[word]];
  }

  #raise(place: number, column: number, value: number): void {
    const cell = (place + MARGIN) * COLUMNS + column;
    this.#table[cell] = Math.max(this.#table[cell], value);
  }
}
