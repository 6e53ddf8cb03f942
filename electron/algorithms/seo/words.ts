import { decodeHTML } from 'entities/decode';
import { eastAsianWidth } from 'get-east-asian-width';
import { all, attribute, descendants, sourceIn, squeeze, textIn, type Element, type Page } from './page.ts';
import { remembered } from './site.ts';

/** The segmenter, which the engine loads. */
export interface Lexicon {
  /** Every word, without punctuation. */
  words: (text: string) => string[];
  /** How well a word would serve as a keyword: its idf, or 0 for one that is no noun. */
  weight: (word: string) => number;
}

const SUGGESTIONS = 8;
const HEADING_BONUS = 2;

/** In half-width columns, so a Chinese character is 2. */
export function displayWidth(text: string): number {
  let width = 0;
  for (const character of text) width += eastAsianWidth(character.codePointAt(0)!);
  return width;
}

export function cutToWidth(text: string, max: number): string {
  let kept = '';
  let width = 0;
  for (const character of text) {
    width += displayWidth(character);
    if (width > max) return `${kept.slice(0, -1).toWellFormed()}…`;
    kept += character;
  }
  return kept;
}

export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Where a keyword stands in a text, whatever its case, width or spacing. A Latin one must start a word. */
export function occurrences(text: string, keyword: string): number[] {
  const body = squeeze(fold(keyword))
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replaceAll(' ', '[\\s-]*');
  const pattern = new RegExp(/^[a-z]/.test(body) ? `(?<![a-z])${body}` : body, 'g');
  return [...fold(text).matchAll(pattern)].map((match) => match.index);
}

export function mentions(text: string, keyword: string): boolean {
  return occurrences(text, keyword).length > 0;
}

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The noun that occurs most often. */
export function commonest(words: string[], lexicon: Lexicon): { word: string; count: number } {
  let best = { word: '', count: 0 };
  for (const [word, count] of tally(words)) if (count > best.count && lexicon.weight(word) > 0) best = { word, count };
  return best;
}

export const wordsOf = remembered((page: Page, lexicon: Lexicon): string[] => lexicon.words(fold(page.text)));

export const linesOf = remembered((page: Page): string[] => page.text.split('\n').map(squeeze).filter(Boolean));

export const headingsOf = remembered((page: Page): Element[] =>
  page.elements.filter(({ tag }) => /^h[1-6]$/.test(tag)),
);

export function titleOf(page: Page): string {
  const [title] = all(page, 'title');
  return title ? squeeze(decodeHTML(sourceIn(page, title))) : '';
}

/** An element's text or, failing that, what its images and labels say. */
export function nameOf(page: Page, element: Element): string {
  const label = (one: Element): string =>
    attribute(one, 'alt') ||
    attribute(one, 'aria-label') ||
    attribute(one, 'title') ||
    (one.tag === 'svg:title' ? sourceIn(page, one) : '');
  return textIn(page, element) || squeeze([element, ...descendants(page, element)].map(label).join(' '));
}

/** A folded term in the case that the text first gives it, so that U盘 is not offered as u盘. */
function asWritten(term: string, text: string): string {
  const written = text.normalize('NFKC');
  const at = occurrences(written, term)[0];
  const found = at === undefined ? '' : written.slice(at, at + term.length);
  return fold(found) === term ? found : term;
}

/** Nouns, and pairs of them such as 机械 + 键盘, by tf-idf. A term inside a better one is left out. */
export function suggestKeywords(page: Page, lexicon: Lexicon): string[] {
  const scores = new Map<string, number>();
  const add = (text: string, times: number): void => {
    for (const phrase of fold(text).split(/[^\p{L}\p{N}]+/u)) {
      const words = lexicon.words(phrase);
      for (const [index, word] of words.entries()) {
        const weight = lexicon.weight(word);
        if (weight === 0) continue;
        scores.set(word, (scores.get(word) ?? 0) + weight * times);
        const before = index > 0 ? lexicon.weight(words[index - 1]) : 0;
        const pair = words[index - 1] + word;
        if (before > 0 && /^\p{Script=Han}{4,6}$/u.test(pair)) {
          // A pair counts from its second time, since any two nouns may meet once.
          scores.set(pair, scores.has(pair) ? scores.get(pair)! + (weight + before) * times : 0);
        }
      }
    }
  };
  add(page.text, 1);
  for (const heading of headingsOf(page)) add(textIn(page, heading), HEADING_BONUS);
  const chosen: string[] = [];
  for (const [term, score] of [...scores].sort((a, b) => b[1] - a[1])) {
    if (chosen.length === SUGGESTIONS || score === 0) break;
    if (!chosen.some((better) => better.includes(term))) chosen.push(term);
  }
  return chosen.map((term) => asWritten(term, page.text));
}
