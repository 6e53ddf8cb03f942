const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
/** A word this long with a digit in it is taken for an id. */
const TOKEN_LENGTH = 12;
const FIRST_IDEOGRAPH = 0x4e00;

const DATE_CHARACTERS = new Uint8Array(0x10000);
for (const character of '〇零一二三四五六七八九十廿初年月日天') DATE_CHARACTERS[character.charCodeAt(0)] = 1;

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, FNV_PRIME);
}

const DATE_WORDS = new Set(
  (
    'january february march april may june july august september october november december jan feb mar apr jun jul ' +
    'aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun'
  )
    .split(' ')
    .map((word) => [...word].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), FNV_START)),
);

/** Two hashes of a page's text, by which the guard against traps knows a page that says nothing new. */
export class TextPrint {
  /** Equal for pages that differ at most in long ids. */
  exact = FNV_START;
  /** Equal for pages that differ at most in numbers and dates. */
  skeleton = FNV_START;
  /** Letters, digits and ideographs seen. */
  characters = 0;

  add(text: string, start: number, end: number): void {
    let { exact, skeleton, characters } = this;
    let word = FNV_START;
    let length = 0;
    let hasDigit = false;
    for (let at = start; at <= end; at++) {
      const code = at < end ? text.charCodeAt(at) : 0;
      const lower = code | 0x20;
      const isDigit = code >= 0x30 && code <= 0x39;
      if (isDigit || (lower >= 0x61 && lower <= 0x7a)) {
        word = mix(word, lower);
        length++;
        hasDigit ||= isDigit;
        continue;
      }
      if (length > 0) {
        if (!hasDigit || length < TOKEN_LENGTH) exact = mix(exact, word);
        if (!hasDigit && !DATE_WORDS.has(word)) skeleton = mix(skeleton, word);
        characters += length;
        word = FNV_START;
        length = 0;
        hasDigit = false;
      }
      if (code <= 0xa0) continue;
      exact = mix(exact, code);
      if (DATE_CHARACTERS[code] === 0) skeleton = mix(skeleton, code);
      if (code >= FIRST_IDEOGRAPH || code < 0x2000) characters++;
    }
    this.exact = exact;
    this.skeleton = skeleton;
    this.characters = characters;
  }
}
