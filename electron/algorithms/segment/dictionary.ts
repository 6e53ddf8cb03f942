import { MAX_WORD_LENGTH, type WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import type { Sentence } from './sentence.ts';

/** The words that begin at one gap, shortest first. */
export class Matches {
  readonly ends = new Int32Array(MAX_WORD_LENGTH);
  readonly logFrequencies = new Float64Array(MAX_WORD_LENGTH);
  /** Indexes into the dictionary's `tags`. */
  readonly tags = new Int32Array(MAX_WORD_LENGTH);
}

/** The words of one and two units throughout a sentence, each listed at its last unit. */
export class ShortMatches {
  /** Log frequencies, or −∞ for no word. */
  ones = new Float64Array(0);
  twos = new Float64Array(0);
  /** Not 0 if only `match` can tell which words start two units before this one. */
  longer = new Uint8Array(0);

  find(dictionary: Dictionary, sentence: Sentence): this {
    const size = sentence.length + 2;
    if (size > this.longer.length) {
      this.ones = new Float64Array(2 * size);
      this.twos = new Float64Array(2 * size);
      this.longer = new Uint8Array(2 * size);
    }
    if (dictionary.matchShort && !sentence.plain) dictionary.matchShort(sentence, this);
    else this.longer.fill(1, 0, size);
    return this;
  }
}

export interface Dictionary {
  readonly size: number;
  /** The length of the longest word. */
  readonly longest: number;
  /** The sum of all frequencies. */
  readonly total: number;
  /** The frequency assumed for a unit that is not a word. */
  readonly unknownFrequency: number;
  /** Parts of speech. */
  readonly tags: readonly string[];
  /** Fills `found` with the words that begin at gap `start`, and returns how many there are. */
  match(sentence: Sentence, start: number, found: Matches): number;
  /** A quicker way to most of what `match` finds. */
  matchShort?(sentence: Sentence, found: ShortMatches): void;
  entry(word: string, plain?: boolean): Required<WordEntry> | undefined;
  /** Whether the student put this word in. */
  isAdded?(word: string): boolean;
}
