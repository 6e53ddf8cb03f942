import { classify, DIGIT, foldCode, isAlphanumeric, kindOf, LETTER, MARK, SURROGATE } from './characters.ts';

// Every repetition before a required character is bounded, so that a failed match costs constant time.
const SCHEME = String.raw`[a-z][a-z\d+]{1,15}://`;
const BARE_HOST = String.raw`(?:www\.(?=\w)|(?:[a-z\d-]{1,63}\.){1,6}(?:com|cn|org|net|edu|gov|io|test)(?=/|:\d))`;
const URL_TAIL = String.raw`[\w\-.~:/?#[\]@!$&'()*+,;=%]{1,8000}`;
const EMAIL = String.raw`[\w.%+'-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}`;
const ADDRESS = new RegExp(`(?:${SCHEME}|${BARE_HOST})${URL_TAIL}|${EMAIL}`, 'iy');
const ADDRESS_SIGNS = ":.@-+_%'/?#";
const CLOSING_PUNCTUATION = ".,;:!?'";

const PICTOGRAPH = /\p{Extended_Pictographic}/uy;
const FLAG = /\p{Regional_Indicator}{2}/uy;
const THOUSANDS = /(?<=(?<![\d.])\d{1,3}),\d{3}(?!\d)|(?<=(?<![０-９．])[０-９]{1,3})[，,][０-９]{3}(?![０-９])/y;
const MINUTES = /(?<=\d):\d|(?<=[０-９])：[０-９]/y;
const JOINER = 0x200d;

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

export function codePointEnd(text: string, start: number): number {
  return start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
}

/** The kind of the code point at `index`, or 0 past the end. */
export function kindAt(text: string, index: number): number {
  if (index >= text.length) return 0;
  const kind = kindOf(text.charCodeAt(index));
  return kind === SURROGATE ? classify(text.slice(index, codePointEnd(text, index))) : kind;
}

/** The end of one character as a reader sees it: with its accents, and an emoji with all that is joined to it. */
export function characterEnd(text: string, start: number): number {
  let end = codePointEnd(text, start);
  if (end - start === 2) end = Math.max(end, matchEnd(FLAG, text, start));
  while (kindAt(text, end) === MARK) {
    end = text.charCodeAt(end) === JOINER ? matchEnd(PICTOGRAPH, text, end + 1) : codePointEnd(text, end);
  }
  return end;
}

/** Whether the sign at `index`, between two letters or digits, is inside a word or number. */
function joins(text: string, index: number, before: number, after: number, lettered: boolean): boolean {
  switch (String.fromCharCode(foldCode(text.charCodeAt(index)))) {
    case '.':
    case '_':
      return true;
    case '-':
      return lettered;
    case "'":
    case '’':
      return before === LETTER && after === LETTER;
    case ',':
      return matchEnd(THOUSANDS, text, index) > index;
    case ':':
      return matchEnd(MINUTES, text, index) > index;
    default:
      return false;
  }
}

/** The end of a number or a spelt word, such as 1,234.5%, café, Wi-Fi or 5G. */
export function alphanumericEnd(text: string, start: number): number {
  let end = start;
  let last = 0;
  let lettered = false;
  while (end < text.length) {
    const kind = kindAt(text, end);
    if (isAlphanumeric(kind)) {
      last = kind;
      lettered ||= kind === LETTER;
    } else if (kind !== MARK) {
      const next = kindAt(text, end + 1);
      if (!isAlphanumeric(next) || !joins(text, end, last, next, lettered)) break;
    }
    end = codePointEnd(text, end);
  }
  return last === DIGIT && end < text.length && '%％‰'.includes(text[end]) ? end + 1 : end;
}

/** The end of the URL or e-mail address that begins with the word from `start` to `wordEnd`; else `wordEnd`. */
export function addressEnd(text: string, start: number, wordEnd: number): number {
  const next = text[wordEnd];
  if (next === undefined || !ADDRESS_SIGNS.includes(next)) return wordEnd;
  let end = matchEnd(ADDRESS, text, start);
  if (end <= wordEnd) return wordEnd;
  const address = text.slice(start, end);
  const trailing = CLOSING_PUNCTUATION + (address.includes('(') ? '' : ')') + (address.includes('[') ? '' : ']');
  while (end > wordEnd && trailing.includes(text[end - 1])) end--;
  return end;
}
