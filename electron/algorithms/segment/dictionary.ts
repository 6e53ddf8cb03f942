import { MAX_WORD_LENGTH, type WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import type { Sentence } from './sentence.ts';

/** The words that begin at one gap, shortest first. */
export class Matches {
  readonly ends = new Int32Array(MAX_WORD_LENGTH);
  readonly logFrequencies = new Float64Array(MAX_WORD_LENGTH);
  /** Indexes into the dictionary's `tags`. */
  readonly tags = new Int32Array(MAX_WORD_LENGTH);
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
  entry(word: string, plain?: boolean): Required<WordEntry> | undefined;
  /** Whether the student put this word in. */
  isAdded?(word: string): boolean;
}
