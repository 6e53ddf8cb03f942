import type { KEYWORD_CHECKS } from '../../../../shared/labs/seo/checks/content.ts';
import { onEachPage, onHomepage, quote, type Checks } from '../finding.ts';
import { all, attribute, closest, metaContent, outer, textIn, type Element, type Page } from '../page.ts';
import { isIndex } from '../site.ts';
import type { Survey } from '../survey.ts';
import { commonest, fold, linesOf, mentions, occurrences, suggestKeywords, wordsOf } from '../words.ts';
import { isContentImage } from './images.ts';
import { isRedirectPage } from './indexing.ts';

const MIN_WORDS = { home: 80, other: 30 };
const OPENING_CHARACTERS = 200;
const PARAGRAPH_CHARACTERS = 30;
const MIN_STUFFED_COUNT = 8;
/** A chosen keyword is held to a tighter share than a word that merely happens to be common. */
const MAX_SHARE = { chosen: 0.1, any: 0.2 };
const MIN_HIDDEN_REPEATS = 3;

const OUT_OF_VIEW =
  /display\s*:\s*none|visibility\s*:\s*hidden|(text-indent|left|top)\s*:\s*-\d{3,}|font-size\s*:\s*[01](px|pt)?\s*(;|$)/i;
const COLOUR_NAMES = new Map([
  ['white', 'ffffff'],
  ['black', '000000'],
]);

function colourOf(element: Element, name: string, property: RegExp): string | undefined {
  const written = property.exec(attribute(element, 'style') ?? '')?.[1] ?? attribute(element, name);
  const colour = written?.trim().toLowerCase().replace('#', '');
  return colour && (COLOUR_NAMES.get(colour) ?? colour.replace(/^([\da-f])([\da-f])([\da-f])$/, '$1$1$2$2$3$3'));
}

function matchesBackground(element: Element): boolean {
  const ink = colourOf(element, 'color', /(?:^|;)\s*color\s*:([^;]+)/i);
  if (!ink) return false;
  const paperOf = (one: Element): string | undefined => colourOf(one, 'bgcolor', /background(?:-color)?\s*:([^;]+)/i);
  // A class or an image may give a background that is not known here.
  const ground = closest(element, (one) =>
    Boolean(paperOf(one) ?? attribute(one, 'background') ?? attribute(one, 'class')),
  );
  return ink === (ground ? paperOf(ground) : 'ffffff');
}

/** Menus and dialogs are hidden too, so hidden text counts only when it repeats a word and little else. */
function isStuffed(text: string, { keywords, tools: { lexicon } }: Survey): boolean {
  const words = lexicon.words(fold(text));
  const count = Math.max(
    commonest(words, lexicon).count,
    ...keywords.map((keyword) => occurrences(text, keyword).length),
  );
  return count >= MIN_HIDDEN_REPEATS && count / words.length >= MAX_SHARE.any;
}

function opening(page: Page): string {
  const paragraph = linesOf(page).find((line) => line.length >= PARAGRAPH_CHARACTERS) ?? '';
  return `${linesOf(page).join(' ').slice(0, OPENING_CHARACTERS)} ${paragraph}`;
}

export const keywordChecks: Checks<typeof KEYWORD_CHECKS> = {
  'keywords-unchosen': onHomepage((page, { keywords, tools }) => {
    if (keywords.length > 0 || metaContent(page, 'keywords') !== '') return undefined;
    return { values: { suggestions: suggestKeywords(page, tools.lexicon).slice(0, 3).join('、') || '—' } };
  }),

  'keyword-absent': onHomepage((page, { keywords }) =>
    keywords.filter((keyword) => !mentions(page.text, keyword)).map((keyword) => ({ values: { keyword } })),
  ),

  'keyword-opening': onHomepage((page, { keywords: [keyword] }) => {
    const first = all(page, 'p').find((paragraph) => textIn(page, paragraph) !== '');
    return !mentions(opening(page), keyword) && { values: { keyword }, span: first && outer(first) };
  }),

  'keyword-alt': onHomepage((page, { keywords }) => {
    const images = all(page, 'img').filter((image) => isContentImage(image) && attribute(image, 'alt') !== '');
    const alts = images.map((image) => attribute(image, 'alt') ?? '').join('\n');
    return images.length > 1 && !keywords.some((keyword) => mentions(alts, keyword)) && { span: images[0].open };
  }),

  'keyword-url': onHomepage((_, { keywords: [keyword] }, file) => {
    return /^[ -~]+$/.test(keyword) && !isIndex(file) && !mentions(file, keyword) && { values: { keyword } };
  }),

  'keyword-density': onEachPage((page, { keywords, tools: { lexicon } }) => {
    const words = wordsOf(page, lexicon);
    const candidates = [
      ...keywords.map((word) => ({ word, count: occurrences(page.text, word).length, limit: MAX_SHARE.chosen })),
      { ...commonest(words, lexicon), limit: MAX_SHARE.any },
    ];
    const stuffed = candidates.find(({ count, limit }) => count >= MIN_STUFFED_COUNT && count / words.length > limit);
    if (!stuffed) return undefined;
    const { word: keyword, count } = stuffed;
    return { values: { keyword, count, words: words.length, percent: Math.round((100 * count) / words.length) } };
  }),

  'thin-content': onEachPage((page, survey) => {
    const words = wordsOf(page, survey.tools.lexicon).length;
    const min = page === survey.home ? MIN_WORDS.home : MIN_WORDS.other;
    return words < min && !isRedirectPage(page) && { values: { words, min } };
  }),

  'hidden-text': onEachPage((page, survey) => {
    let covered = -1;
    return page.elements.flatMap((element) => {
      if (element.index <= covered || element.attributes.length === 0) return [];
      if (!OUT_OF_VIEW.test(attribute(element, 'style') ?? '') && !matchesBackground(element)) return [];
      covered = element.last;
      const text = textIn(page, element);
      return isStuffed(text, survey) ? { span: outer(element), values: { text: quote(text) } } : [];
    });
  }),
};
