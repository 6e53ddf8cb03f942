import traditionalPairs from 'opencc-js/dict/TSCharacters';

/** What a character is. The first five are also the kinds of a sentence's units. */
export const HAN = 1;
export const SYMBOL = 2;
export const SPACE = 3;
export const DIGIT = 4;
export const LETTER = 5;
/** An accent, a joiner or a variation selector: part of the character before it. */
export const MARK = 6;
export const SURROGATE = 7;

export const CODE_UNITS = 0x10000;
const FULL_WIDTH = { first: 0xff01, last: 0xff5e, shift: 0xfee0 };

/** Taiwan's usage, which OpenCC's character table leaves to its phrase tables. */
const REGIONAL_PAIRS = '著 着|妳 你';
/** Simplified text uses these too (著名, 乾隆), so folded text that people will read keeps them. */
const IN_BOTH_SCRIPTS = new Set([...'著乾'].map((character) => character.charCodeAt(0)));

// Both tables fill as characters are met, so that start-up pays for none of them.
const kinds = new Uint8Array(CODE_UNITS);
const folds = new Uint16Array(CODE_UNITS);

for (const pair of `${traditionalPairs}|${REGIONAL_PAIRS}`.split('|')) {
  // Pairs outside the basic plane are left out, so that folding never moves an offset.
  if (pair.length === 3) folds[pair.charCodeAt(0)] = pair.charCodeAt(2);
}

export function classify(character: string): number {
  if (/\s/.test(character)) return SPACE;
  if (/\p{Cs}/u.test(character)) return SURROGATE;
  if (/[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200c|\u200d|\u00ad/u.test(character)) return MARK;
  if (/\p{Script=Han}/u.test(character)) return HAN;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /\p{L}/u.test(character) ? LETTER : SYMBOL;
}

export function isAlphanumeric(kind: number): boolean {
  return kind === DIGIT || kind === LETTER;
}

export function kindOf(code: number): number {
  return kinds[code] || (kinds[code] = classify(String.fromCharCode(code)));
}

function narrowLowerCase(code: number): number {
  const narrow = code >= FULL_WIDTH.first && code <= FULL_WIDTH.last ? code - FULL_WIDTH.shift : code;
  const lower = String.fromCharCode(narrow).toLowerCase();
  return lower.length === 1 ? lower.charCodeAt(0) : narrow;
}

/** The form under which a code unit is looked up: lower case, half width and simplified. */
export function foldCode(code: number): number {
  return folds[code] || (folds[code] = narrowLowerCase(code));
}

function mapCodes(text: string, convert: (code: number) => number): string {
  let converted = '';
  let copied = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const wanted = convert(code);
    if (wanted === code) continue;
    converted += text.slice(copied, index) + String.fromCharCode(wanted);
    copied = index + 1;
  }
  return copied === 0 ? text : converted + text.slice(copied);
}

/** A word as the dictionary files it. */
export function lookupKey(word: string): string {
  return mapCodes(word, foldCode);
}

function foldReadably(code: number): number {
  const folded = foldCode(code);
  return folded !== code && IN_BOTH_SCRIPTS.has(code) ? code : folded;
}

/** Lower case, half width and simplified, for matching. The length and every offset stay the same. */
export function foldText(text: string): string {
  return mapCodes(text, foldReadably);
}
