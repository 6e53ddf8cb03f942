import { InputError } from '../../../shared/errors.ts';
import type { Reading } from '../../../shared/labs/focus/algorithms.ts';
import { focusProblems } from '../../../shared/labs/focus/problems.ts';
import { splitList, type FieldType, type TopicDescription } from '../../../shared/labs/focus/topic.ts';
import { phrasePattern, Reader, type Lexicon } from './reader.ts';
import { addTo, cosine, heaviest, unit, type Vector } from './vectors.ts';

/** Anything longer is a sentence, and is cut into words. */
const MAX_PHRASE_CHARACTERS = 4;
/** The words of a compound keyword count too, for this much. */
const PART_WEIGHT = 0.3;
const WORDS_FROM_EXAMPLES = 30;
const COUNTER_EXAMPLE_WEIGHT = 0.7;
const TITLE_REPEATS = 3;
/** A page is clearly on the topic at this multiple of the threshold. */
const CLEARLY = 1.5;
export const SHOWN_WORDS = 8;

/** What may stand between a field's name and its value, and the values. */
const GAP = '[^。]{0,8}?';
const VALUES: Record<FieldType, string> = {
  text: '\\s*[:：]\\s*\\S',
  number: `${GAP}\\d`,
  money: `${GAP}([¥￥$]\\s*\\d|\\d\\s*万?[元块])`,
  date: `${GAP}(\\d{4}\\s*[-/.年]\\s*\\d|\\d\\s*月\\s*\\d)`,
};

export interface Text {
  title: string;
  text: string;
}

/** An example page. `weight` is negative for a counter-example. */
export type Example = Text & { weight: number };

export interface Digest extends Reading {
  /** From 0 to 1. Unlike relevance, it counts all pages that are clearly on the topic alike. */
  grade: number;
  counts: Vector;
  vector: Vector;
}

/** A topic, however it was described: weighted words, perhaps with examples or with fields that a page must have. */
export class Topic {
  readonly reader: Reader;
  /** A unit vector. */
  readonly vector: Vector;
  readonly examples: { counts: Vector; isWanted: boolean }[];
  readonly #threshold: number;
  readonly #fields: { name: string; pattern: RegExp }[];

  constructor(
    parts: Partial<Pick<TopicDescription, 'keywords' | 'concepts' | 'fields'>> & { examples?: Example[] },
    lexicon: Lexicon,
    threshold: number,
  ) {
    const { keywords = '', concepts = [], examples = [] } = parts;
    const fold = (text: string): string => lexicon.fold(text.trim());
    const fields = (parts.fields ?? []).filter(({ name }) => name.trim() !== '');
    const words = addTo(
      keywordWeights(keywords, lexicon),
      fields.map(({ name }) => [fold(name), 1]),
    );
    const phrases = new Map([...words].filter(([, weight]) => weight >= 1).map(([word]) => [word, word]));
    for (const { name, synonyms, weight } of concepts) {
      const names = [name, ...splitList(synonyms)].map(fold).filter(Boolean);
      for (const synonym of names) phrases.set(synonym, names[0]);
      if (names.length > 0) words.set(names[0], weight);
    }
    this.reader = new Reader(lexicon, phrases);
    this.examples = examples.map((example) => ({ counts: this.#count(example), isWanted: example.weight > 0 }));
    this.vector = unit(addTo(unit(words), this.#learnFrom(examples)));
    if (![...this.vector.values()].some((weight) => weight > 0)) throw new InputError(focusProblems.noWords(), 'topic');
    this.#threshold = threshold;
    this.#fields = fields.map(({ name, type }) => ({
      name,
      pattern: new RegExp(phrasePattern(fold(name)) + VALUES[type]),
    }));
  }

  similarity(text: string): number {
    return cosine(this.reader.read(text), this.vector);
  }

  /** Under a data pattern, relevance is the share of the fields that the page has, and it needs them all. */
  judge(page: Text): Digest {
    const counts = this.#count(page);
    const vector = this.reader.weigh(counts);
    if (this.#fields.length > 0) {
      const text = this.reader.lexicon.fold(page.text);
      const found = this.#fields.filter(({ pattern }) => pattern.test(text));
      const relevance = found.length / this.#fields.length;
      return {
        counts,
        vector,
        relevance,
        grade: relevance,
        isRelevant: relevance === 1,
        words: found.map(({ name }) => [name, 1 / this.#fields.length]),
      };
    }
    const relevance = cosine(vector, this.vector);
    const words = heaviest(
      [...this.vector].map(([word, weight]) => [word, weight * (vector.get(word) ?? 0)]),
      SHOWN_WORDS,
    );
    const grade = Math.min(1, relevance / (CLEARLY * this.#threshold));
    return { counts, vector, relevance, grade, isRelevant: relevance >= this.#threshold, words };
  }

  #count({ title, text }: Text): Vector {
    return addTo(this.reader.count(text), this.reader.count(title), TITLE_REPEATS);
  }

  /** Rocchio: the centre of the examples, less some of the counter-examples'. */
  #learnFrom(examples: Example[]): Vector {
    const centreOf = (sign: number): Vector => {
      const centre: Vector = new Map();
      examples.forEach(({ weight }, index) => {
        if (weight * sign > 0) addTo(centre, this.reader.weigh(this.examples[index].counts), weight * sign);
      });
      return unit(centre);
    };
    const wanted = centreOf(1);
    const difference = [...addTo(new Map(wanted), centreOf(-1), -COUNTER_EXAMPLE_WEIGHT)];
    // With examples to go by, the words of the other pages need only be left out.
    return unit(
      new Map(
        heaviest(
          difference.filter(([, weight]) => weight > 0 || wanted.size === 0),
          WORDS_FROM_EXAMPLES,
        ),
      ),
    );
  }
}

function keywordWeights(keywords: string, lexicon: Lexicon): Vector {
  const weights: Vector = new Map();
  for (const typed of splitList(lexicon.fold(keywords))) {
    const parts = lexicon.words(typed);
    const isCompound = parts.length > 1 && typed.length <= MAX_PHRASE_CHARACTERS && parts.join('') === typed;
    // A Chinese keyword that the stop list holds was still typed on purpose.
    const isStopped = parts.length === 0 && /^\p{Script=Han}{2,4}$/u.test(typed);
    if (isCompound || isStopped) weights.set(typed, 1);
    for (const part of parts.filter((word) => !isCompound || word.length > 1))
      weights.set(part, Math.max(weights.get(part) ?? 0, isCompound ? PART_WEIGHT : 1));
  }
  return weights;
}
