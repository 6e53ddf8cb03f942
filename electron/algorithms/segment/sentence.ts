import { CODE_UNITS, foldCode, HAN, isAlphanumeric, kindOf, LETTER, MARK, SPACE, SYMBOL } from './characters.ts';
import { addressEnd, alphanumericEnd, characterEnd, codePointEnd, kindAt } from './whole-units.ts';

/** The code of a unit that is longer than one code unit. */
export const LONG_UNIT = -1;

/** Past this many units a comma ends a sentence too, which keeps pictures readable. */
const LONG_SENTENCE = 40;
const COMMA = 0xff0c;
const UNDERSCORE = 0x5f;

function isLineEnd(code: number): boolean {
  return code === 0x0a || code === 0x0d;
}

function isFullStop(code: number): boolean {
  // 。！？；
  return code === 0x3002 || code === 0xff01 || code === 0xff1f || code === 0xff1b;
}

const CLOSERS = new Set(Array.from('”’」』）》】', (closer) => closer.charCodeAt(0)));

/** Further stops, and closing quotes and brackets, belong to the sentence that has just ended. */
function trailsStop(code: number): boolean {
  return isFullStop(code) || CLOSERS.has(code);
}

/** A dash or an ellipsis is written as two characters. */
function isDoubled(code: number): boolean {
  return code === 0x2014 || code === 0x2026;
}

/** For each character met that is a unit by itself, as nearly all are: its kind, above its folded code. */
const loneCharacters = new Int32Array(CODE_UNITS);

function learn(code: number): void {
  const kind = kindOf(code);
  if (kind === HAN || (kind === SYMBOL && !isFullStop(code) && !isDoubled(code) && code !== UNDERSCORE)) {
    loneCharacters[code] = (kind << 16) | foldCode(code);
  }
}

/** A larger array with the same contents, for buffers that are reused from one sentence to the next. */
export function grown<Numbers extends Uint8Array | Int32Array | Float64Array>(numbers: Numbers, size: number): Numbers {
  if (numbers.length >= size) return numbers;
  const larger = new (numbers.constructor as new (size: number) => Numbers)(size * 2);
  larger.set(numbers);
  return larger;
}

/**
 * One sentence as a row of units, which no method may cut into: a character, a number, a spelt word, an address, an
 * emoji or a run of blanks. Gap `i` lies before unit `i`. One instance is refilled for each sentence, because
 * allocating typed arrays would cost more than segmenting.
 */
export class Sentence {
  /** The textbook form: every code point is a unit, and nothing is folded. */
  readonly plain: boolean;
  text = '';
  length = 0;
  /** Each gap's offset in `text`. */
  offsets = new Int32Array(256);
  kinds = new Uint8Array(256);
  /** Each unit's folded code, or `LONG_UNIT`. */
  codes = new Int32Array(256);
  /** What a method writes: 1 at each gap where a word ends. */
  cuts = new Uint8Array(256);

  constructor(plain = false) {
    this.plain = plain;
  }

  /** Takes the next sentence of `text`, and returns where it ends. Blanks before it are skipped. */
  read(text: string, from: number): number {
    const { plain } = this;
    const size = text.length;
    let { offsets, kinds, codes, cuts } = this;
    let index = from;
    let count = 0;
    let hasStopped = false;
    while (index < size && kindOf(text.charCodeAt(index)) === SPACE) index++;
    while (index < size) {
      if (count + 2 > offsets.length) ({ offsets, kinds, codes, cuts } = this.#grow(count + 2));
      let code = text.charCodeAt(index);
      if (hasStopped && !trailsStop(code) && kindAt(text, index) !== MARK) break;
      const known = loneCharacters[code];
      if (known !== 0 && !plain) {
        offsets[count] = index++;
        kinds[count] = known >> 16;
        codes[count] = known & 0xffff;
        cuts[count++] = 0;
        if (code === COMMA && count >= LONG_SENTENCE) break;
        continue;
      }
      if (isLineEnd(code)) break;
      // A mark shows that the character before it was not a unit by itself after all.
      if (
        !plain &&
        count > 0 &&
        kinds[count - 1] !== SPACE &&
        codes[count - 1] !== LONG_UNIT &&
        kindAt(text, index) === MARK
      ) {
        index = offsets[--count];
        code = text.charCodeAt(index);
      }
      const end = this.#readUnit(text, index, count);
      offsets[count] = index;
      codes[count] = end - index > 1 ? LONG_UNIT : plain ? code : foldCode(code);
      cuts[count++] = 0;
      index = end;
      if (!plain && code === COMMA && count >= LONG_SENTENCE) break;
      hasStopped ||= !plain && isFullStop(code);
      learn(code);
    }
    offsets[count] = index;
    cuts[count] = 1;
    this.text = text;
    this.length = count;
    return index;
  }

  /** The text between two gaps. */
  slice(start: number, end: number): string {
    return this.text.slice(this.offsets[start], this.offsets[end]);
  }

  /** What statistical models see of a unit: its code point, but only the kind of a number or word; 0 outside. */
  symbol(unit: number): number {
    if (unit < 0 || unit >= this.length) return 0;
    const kind = this.kinds[unit];
    if (kind !== HAN && kind !== SYMBOL) return kind;
    return this.codes[unit] === LONG_UNIT ? this.text.codePointAt(this.offsets[unit])! : this.codes[unit];
  }

  /** Whether the gap lies between two Chinese characters. */
  isInsideHan(gap: number): boolean {
    return gap > 0 && gap < this.length && this.kinds[gap - 1] === HAN && this.kinds[gap] === HAN;
  }

  /** Sets the kind of the unit that begins at `start`, and returns its end. */
  #readUnit(text: string, start: number, unit: number): number {
    const kind = kindAt(text, start);
    this.kinds[unit] = kind < MARK ? kind : SYMBOL;
    let end = start + 1;
    if (kind === SPACE) {
      while (kindAt(text, end) === SPACE && !isLineEnd(text.charCodeAt(end))) end++;
      return end;
    }
    if (this.plain) return codePointEnd(text, start);
    if (isAlphanumeric(kind) || (text.charCodeAt(start) === UNDERSCORE && isAlphanumeric(kindAt(text, end)))) {
      if (kind === SYMBOL) this.kinds[unit] = LETTER;
      const wordEnd = alphanumericEnd(text, kind === SYMBOL ? end : start);
      end = addressEnd(text, start, wordEnd);
      if (end > wordEnd) this.kinds[unit] = SYMBOL;
      return end;
    }
    return characterEnd(text, isDoubled(text.charCodeAt(start)) && text[end] === text[start] ? end : start);
  }

  #grow(size: number): this {
    this.offsets = grown(this.offsets, size);
    this.kinds = grown(this.kinds, size);
    this.codes = grown(this.codes, size);
    this.cuts = grown(this.cuts, size);
    return this;
  }
}

/** Visits each sentence of a text, refilling one instance. */
export function eachSentence(text: string, plain: boolean, visit: (sentence: Sentence) => void): void {
  const sentence = new Sentence(plain);
  for (let from = 0; from < text.length;) {
    from = sentence.read(text, from);
    if (sentence.length > 0) visit(sentence);
  }
}
