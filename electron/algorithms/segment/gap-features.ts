import { CLOSES, FOREIGN, GIVEN_NAME, HABITS, OPENS, PREFIX, SUFFIX, SURNAME } from './character-habits.ts';
import { HAN } from './characters.ts';
import type { Dictionary } from './dictionary.ts';
import type { Sentence } from './sentence.ts';
import { CROSS_BAND, CROSSING, ENDING, LONG_WORD, mix, ONE_BAND, ONE_TAG, STARTING, TWO_BAND, TWO_TAG, WORD_END, WORD_START, WordEvidence } from './word-evidence.ts';

/** Features are hashed into this many weights, so that the model stores no strings. */
export const WEIGHT_COUNT = 1 << 22;

/** Features are shown to the student in these groups. */
export const GROUPS = ['left', 'right', 'context', 'kinds', 'dictionary', 'path', 'parts', 'seen'] as const;
const [LEFT, RIGHT, CONTEXT, KINDS, DICTIONARY, PATH, PARTS, SEEN] = GROUPS.keys();

const MAX_FEATURES = 80;
const NUMERALS = new Set([...'〇零一二两三四五六七八九十百千万亿'].map((numeral) => numeral.charCodeAt(0)));
const NUMERAL_KIND = 8;

/** Two small numbers as one. */
function both(first: number, second: number): number {
  return first * 16 + second;
}

/**
 * Describes each gap of a sentence by its characters, by the dictionary and its most probable path, and by the words
 * seen in training. Changing a feature or their order means training the model again.
 */
export class GapFeatures {
  /** What `collect` found: each feature's weight index and group. */
  readonly indexes = new Int32Array(MAX_FEATURES);
  readonly groups = new Uint8Array(MAX_FEATURES);
  count = 0;

  readonly words: WordEvidence;
  readonly #seen: WordEvidence;
  readonly #habits: Int8Array;
  #sentence!: Sentence;

  constructor(dictionary: Dictionary, seenWords: Dictionary, habits: Int8Array) {
    this.words = new WordEvidence(dictionary);
    this.#seen = new WordEvidence(seenWords);
    this.#habits = habits;
  }

  /** Call once for a sentence, before `collect`. */
  prepare(sentence: Sentence): void {
    this.#sentence = sentence;
    this.#seen.prepare(sentence);
    this.words.prepare(sentence);
  }

  /** Where the path's word to the left of the gap starts, and where its word to the right ends. */
  pathSpan(gap: number): [start: number, end: number] {
    return [this.words.at(gap - 1, WORD_START), this.words.at(gap, WORD_END)];
  }

  collect(gap: number): void {
    this.count = 0;
    this.#addCharacters(gap);
    this.#addHabits(gap);
    this.#addDictionary(gap);
    this.#addPath(gap);
    this.#addSeen(gap);
  }

  /** The gap lies between x and y in vxyw. */
  #addCharacters(gap: number): void {
    const sentence = this.#sentence;
    const v = sentence.symbol(gap - 2);
    const x = sentence.symbol(gap - 1);
    const y = sentence.symbol(gap);
    const w = sentence.symbol(gap + 1);
    const leftKind = this.#kind(gap - 1);
    const rightKind = this.#kind(gap);
    const isWord = Math.sign(this.words.at(gap - 1, TWO_BAND));
    this.#add(LEFT, x);
    this.#add(LEFT, x, rightKind);
    this.#add(LEFT, x, this.words.at(gap, STARTING), isWord);
    this.#add(RIGHT, y);
    this.#add(RIGHT, y, leftKind);
    this.#add(RIGHT, y, this.words.at(gap, ENDING), isWord);
    this.#add(CONTEXT, x, y);
    this.#add(CONTEXT, v);
    this.#add(CONTEXT, w);
    this.#add(CONTEXT, v, x);
    this.#add(CONTEXT, y, w);
    this.#add(CONTEXT, v, x, y);
    this.#add(CONTEXT, x, y, w);
    this.#add(KINDS, leftKind, rightKind, Number(x === y));
    this.#add(KINDS, both(this.#kind(gap - 2), leftKind), both(rightKind, this.#kind(gap + 1)));
  }

  #addHabits(gap: number): void {
    const { words } = this;
    const shape = Number(words.pathCuts(gap)) + 2 * Number(words.wordSize(gap - 1) === 1) + 4 * Number(words.wordSize(gap) === 1);
    const foreign = both(this.#habit(gap - 1, FOREIGN), this.#habit(gap, FOREIGN));
    this.#add(KINDS, shape, foreign);
    this.#add(KINDS, foreign, this.#habit(gap - 2, FOREIGN));
    this.#add(KINDS, foreign, this.#habit(gap + 1, FOREIGN));
    this.#add(KINDS, this.#habit(gap - 1, SURNAME), this.#habit(gap, GIVEN_NAME), this.#habit(gap + 1, GIVEN_NAME));
    this.#add(KINDS, this.#habit(gap - 2, SURNAME), this.#habit(gap - 1, GIVEN_NAME), this.#habit(gap, GIVEN_NAME));
    this.#add(KINDS, shape, this.#habit(gap, SUFFIX), Math.sign(words.at(gap - 2, TWO_BAND)));
    this.#add(KINDS, shape, this.#habit(gap - 1, PREFIX), Math.sign(words.at(gap, TWO_BAND)));
    this.#add(KINDS, shape, this.#habit(gap - 1, OPENS), this.#habit(gap, CLOSES));
    this.#add(KINDS, shape, this.#habit(gap - 1, CLOSES), this.#habit(gap, OPENS));
  }

  #addDictionary(gap: number): void {
    const { words } = this;
    const band = words.at(gap - 1, TWO_BAND);
    this.#add(DICTIONARY, words.at(gap, ENDING), words.at(gap, STARTING), words.at(gap, CROSSING));
    this.#add(DICTIONARY, words.at(gap, CROSSING), words.at(gap, CROSS_BAND));
    this.#add(DICTIONARY, band, words.at(gap - 2, TWO_BAND));
    this.#add(DICTIONARY, band, words.at(gap, TWO_BAND));
    this.#add(DICTIONARY, words.at(gap - 1, TWO_TAG));
    this.#add(DICTIONARY, words.at(gap - 1, ONE_TAG), words.at(gap, ONE_TAG), Math.sign(band));
    this.#add(DICTIONARY, words.at(gap - 1, ONE_BAND), words.at(gap, ONE_BAND), Math.sign(band));
  }

  /** Where the path cuts, the two parts are its words; where it does not, they are the two halves of its word. */
  #addPath(gap: number): void {
    const { words } = this;
    const sentence = this.#sentence;
    const start = words.at(gap - 1, WORD_START);
    const end = words.at(gap, WORD_END);
    const cut = Number(words.pathCuts(gap));
    const shape = both(both(cut, Math.min(gap - start, LONG_WORD)), Math.min(end - gap, LONG_WORD));
    const left = this.#hash(start, gap);
    const right = this.#hash(gap, end);
    words.lookUp(sentence, start, gap);
    const { band: leftBand, tag: leftTag } = words;
    words.lookUp(sentence, gap, end);
    const { band: rightBand, tag: rightTag } = words;
    words.lookUp(sentence, start, end);
    const { band, tag } = words;
    this.#add(PATH, cut);
    this.#add(PATH, shape);
    this.#add(PATH, shape, tag);
    this.#add(PATH, shape, band);
    this.#add(PATH, shape, Math.min(words.wordSize(start - 1), 2), Math.min(words.wordSize(end), 2));
    this.#add(PARTS, cut, left);
    this.#add(PARTS, cut, right);
    this.#add(PARTS, shape, left);
    this.#add(PARTS, shape, right);
    this.#add(PARTS, cut, left, right);
    this.#add(PARTS, shape, leftBand);
    this.#add(PARTS, shape, rightBand);
    this.#add(PARTS, shape, leftBand >> 1, rightBand >> 1);
    this.#add(PARTS, shape, leftTag);
    this.#add(PARTS, shape, rightTag);
    this.#add(PARTS, cut, leftTag, rightTag);
    this.#add(PARTS, cut, left, rightTag);
    this.#add(PARTS, cut, leftTag, right);
    this.#add(PARTS, shape, Math.sign(leftBand - band), Math.sign(rightBand - band));
  }

  #addSeen(gap: number): void {
    const seen = this.#seen;
    const cuts = both(Number(seen.pathCuts(gap)), Number(this.words.pathCuts(gap)));
    const crossing = seen.at(gap, CROSSING);
    this.#add(SEEN, seen.at(gap, ENDING), seen.at(gap, STARTING), crossing);
    this.#add(SEEN, cuts, crossing, seen.at(gap, CROSS_BAND));
    this.#add(SEEN, cuts, Math.min(seen.wordSize(gap - 1), 3), Math.min(seen.wordSize(gap), 3));
    this.#add(SEEN, Math.sign(crossing), this.words.at(gap, CROSSING), this.words.at(gap, CROSS_BAND));
    this.#add(SEEN, cuts, seen.at(gap - 1, ONE_BAND), seen.at(gap, ONE_BAND));
  }

  #hash(start: number, end: number): number {
    let hash = 1;
    for (let unit = start; unit < end; unit++) hash = mix(hash, this.#sentence.symbol(unit));
    return hash;
  }

  #habit(unit: number, habit: number): number {
    return this.#habits[this.#sentence.symbol(unit) * HABITS + habit] ?? 0;
  }

  #kind(unit: number): number {
    const { kinds, codes, length } = this.#sentence;
    if (unit < 0 || unit >= length) return 0;
    return kinds[unit] === HAN && NUMERALS.has(codes[unit]) ? NUMERAL_KIND : kinds[unit];
  }

  /** A feature's place in the order tells it from the others. */
  #add(group: number, first: number, second = 0, third = 0): void {
    this.groups[this.count] = group;
    this.indexes[this.count] = mix(mix(mix(mix(1, this.count), first), second), third) & (WEIGHT_COUNT - 1);
    this.count++;
  }
}
