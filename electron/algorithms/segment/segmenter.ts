import { CODE_UNITS, SPACE } from './characters.ts';
import { grown, Sentence } from './sentence.ts';

/** A way of segmenting: it marks the sentence's `cuts`. */
export type Method = (sentence: Sentence) => void;

export interface Token {
  word: string;
  /** Offsets in the text, in UTF-16 code units. */
  start: number;
  end: number;
}

/** Nearly half of all words are one character. Sharing their strings spares the garbage collector. */
const singles: (string | undefined)[] = Array(CODE_UNITS);

function wordAt(text: string, start: number, end: number): string {
  return end - start === 1 ? (singles[text.charCodeAt(start)] ??= text[start]) : text.slice(start, end);
}

/** Runs a method over a text, sentence by sentence. Blanks separate words; every other character is in one word. */
export class Segmenter {
  readonly #method: Method;
  readonly #sentence: Sentence;
  #gaps = new Int32Array(0);

  constructor(method: Method, plain = false) {
    this.#method = method;
    this.#sentence = new Sentence(plain);
  }

  words(text: string): string[] {
    const words: string[] = [];
    this.#cut(text, words, undefined);
    return words;
  }

  tokens(text: string): Token[] {
    const words: string[] = [];
    const starts: number[] = [];
    this.#cut(text, words, starts);
    return words.map((word, index) => ({ word, start: starts[index], end: starts[index] + word.length }));
  }

  #cut(text: string, words: string[], starts: number[] | undefined): void {
    const sentence = this.#sentence;
    for (let from = 0; from < text.length;) {
      from = sentence.read(text, from);
      if (sentence.length === 0) break;
      this.#method(sentence);
      const { cuts, kinds, offsets, length } = sentence;
      // Listing the cuts first, with no branch to mispredict, is quicker than testing each gap.
      const gaps = (this.#gaps = grown(this.#gaps, length + 2));
      let count = 1;
      for (let gap = 1; gap <= length; gap++) {
        gaps[count] = gap;
        count += cuts[gap];
      }
      for (let word = 1; word < count; word++) {
        const first = gaps[word - 1];
        if (kinds[first] === SPACE) continue;
        words.push(wordAt(text, offsets[first], offsets[gaps[word]]));
        starts?.push(offsets[first]);
      }
    }
  }
}

/** A text's lines, whichever system ended them. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
