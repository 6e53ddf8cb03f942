import { unit, type Vector } from './vectors.ts';

/** Only the start of a very long page is weighed. */
const MAX_CHARACTERS = 100_000;

/** Numbers, and single characters, which are mostly pieces of names that the dictionary lacks. */
const SAYS_LITTLE = /^([\d.]+|.)$/u;

/** What focused crawling needs to know of the language. */
export interface Lexicon {
  /** Evens out case, width and traditional characters. */
  fold: (text: string) => string;
  /** Folded, without stop words and punctuation. */
  words: (text: string) => string[];
  idf: (word: string) => number;
}

/** A phrase in Latin letters must stand alone: `art` is not in `start`. */
export function phrasePattern(phrase: string): string {
  const [before, after] = [/^[a-z]/.test(phrase) ? '(?<![a-z])' : '', /[a-z]$/.test(phrase) ? 's?(?![a-z])' : ''];
  return `${before}${phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}${after}`;
}

/** Turns text into vectors. The topic's own phrases are found first, however the segmenter would have cut them. */
export class Reader {
  readonly lexicon: Lexicon;
  readonly #phrases: ReadonlyMap<string, string>;
  readonly #pattern: RegExp | undefined;

  /** `phrases` gives, for each folded phrase, the word that it counts as. */
  constructor(lexicon: Lexicon, phrases: ReadonlyMap<string, string> = new Map()) {
    this.lexicon = lexicon;
    this.#phrases = phrases;
    const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
    this.#pattern = phrases.size > 0 ? new RegExp(longestFirst.map(phrasePattern).join('|'), 'g') : undefined;
  }

  count(text: string): Vector {
    const counts: Vector = new Map();
    const add = (word: string): string => {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      return ' ';
    };
    let rest = this.lexicon.fold(text.slice(0, MAX_CHARACTERS));
    if (this.#pattern)
      rest = rest.replace(this.#pattern, (found) =>
        add(this.#phrases.get(found) ?? this.#phrases.get(found.slice(0, -1)) ?? found),
      );
    for (const word of this.lexicon.words(rest)) if (!SAYS_LITTLE.test(word)) add(word);
    return counts;
  }

  /** Tf-idf, as a unit vector. */
  weigh(counts: Vector): Vector {
    return unit(new Map([...counts].map(([word, count]) => [word, (1 + Math.log(count)) * this.lexicon.idf(word)])));
  }

  read(text: string): Vector {
    return this.weigh(this.count(text));
  }
}
