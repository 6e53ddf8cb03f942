import { HAN } from '../segment/characters.ts';
import { kindAt } from '../segment/whole-units.ts';
import { textOfTerm } from './terms.ts';

/** How text is scored: a page's score is the sum, over the query's words, of `word(sum of its terms' scores)`. */
export interface Scoring {
  usesPieces: boolean;
  /** What a term is worth before any page is looked at, given how many of the `size` pages hold it. */
  weight: (term: string, holders: number, size: number) => number;
  /** `relativeLength` is the page's length over the average. */
  term: (weight: number, count: number, relativeLength: number) => number;
  word: (sum: number) => number;
}

/** A Chinese word scores again through its characters. Other words have none, and would count for too little. */
const UNSPLIT_WORD_FACTOR = 2;

export function inverseDocumentFrequency(holders: number, size: number): number {
  return Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
}

/**
 * BM25 over counts weighted by field (Robertson, Zaragoza & Taylor 2004). Each word's sum goes under a square root, so
 * that a page with all the query's words beats one that is strong in a single rare word.
 */
export function bm25({ k1, b, pieces }: { k1: number; b: number; pieces: boolean }): Scoring {
  return {
    usesPieces: pieces,
    weight(term, holders, size) {
      const isUnsplit = pieces && kindAt(textOfTerm(term), 0) !== HAN;
      return inverseDocumentFrequency(holders, size) * (isUnsplit ? UNSPLIT_WORD_FACTOR : 1);
    },
    term: (weight, count, relativeLength) => (weight * count * (k1 + 1)) / (count + k1 * (1 - b + b * relativeLength)),
    word: Math.sqrt,
  };
}

/** The simple method: the more often a page says the query's words, the better. */
export const COUNTING: Scoring = {
  usesPieces: false,
  weight: () => 1,
  term: (_, count) => count,
  word: (sum) => sum,
};
