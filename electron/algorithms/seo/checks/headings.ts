import type { HEADING_CHECKS } from '../../../../shared/labs/seo/checks/content.ts';
import { mainHeading } from '../drafts.ts';
import { onEachPage, onHomepage, quote, type Checks, type Fault, type Mend } from '../finding.ts';
import { insertAt, renameTag, setAttributes } from '../markup.ts';
import { all, attribute, closest, inner, outer, textIn, type Element, type Page } from '../page.ts';
import { maySay, maySelect, rulesOf, typeSelector, type Styles } from '../styles.ts';
import { headingsOf, mentions, nameOf } from '../words.ts';
import { isRedirectPage } from './indexing.ts';

/** How a browser shows each tag before any CSS, as the HTML standard gives it. */
const DEFAULT_LOOK: Record<string, string> = {
  h1: 'font-size:2em;font-weight:bold;margin:.67em 0',
  h2: 'font-size:1.5em;font-weight:bold;margin:.83em 0',
  h3: 'font-size:1.17em;font-weight:bold;margin:1em 0',
  h4: 'font-size:1em;font-weight:bold;margin:1.33em 0',
  h5: 'font-size:.83em;font-weight:bold;margin:1.67em 0',
  h6: 'font-size:.67em;font-weight:bold;margin:2.33em 0',
  p: 'font-size:1em;font-weight:inherit;margin:1em 0',
};

/** Makes the rules for these tags follow `data-look` where an element has one, with the specificity they had. */
function followLook({ sheets }: Styles, tags: string[]): NonNullable<Mend['edits']> {
  const pattern = typeSelector(tags.join('|'));
  return sheets.flatMap(({ file, sheet }) =>
    rulesOf(sheet).flatMap(({ from, selector }) =>
      [...selector.matchAll(pattern)].flatMap(({ 0: tag, index }) => {
        const plain = `${tag}:where(:not([data-look]))`;
        if (selector.startsWith(plain, index)) return [];
        const text = `:is(${plain},:where([data-look=${tag.toLowerCase()}]))`;
        return { file, from: from + index, to: from + index + tag.length, text };
      }),
    ),
  );
}

/** In quirks mode, a default margin vanishes at the edge of the body or a cell, and one set by CSS does not. */
function lostMargins(page: Page, element: Element, styles: Styles): { style?: string } {
  const box = closest(element, ({ tag }) => /^(td|th|body)$/.test(tag));
  if (!page.isQuirky || !box || maySay(styles, /margin/i)) return {};
  const isBare = (text: string, others: Element[]): boolean =>
    text.trim() === '' && others.every(({ tag }) => !/^(img|br|hr|table)$/.test(tag));
  const isFirst = isBare(
    page.text.slice(box.textFrom, element.textFrom),
    page.elements.slice(box.index + 1, element.index),
  );
  const isLast =
    box.tag !== 'body' &&
    isBare(page.text.slice(element.textTo, box.textTo), page.elements.slice(element.last + 1, box.last + 1));
  const margins = (isFirst ? 'margin-top:0;' : '') + (isLast ? 'margin-bottom:0;' : '');
  const own = attribute(element, 'style') ?? '';
  return own.startsWith(margins) ? {} : { style: margins + own };
}

/** Changes an element's tag and keeps how it looks. */
function retag(page: Page, element: Element, tag: string, styles: Styles): Fault['mend'] {
  const look = attribute(element, 'data-look') ?? element.tag;
  if (!element.close || !Object.hasOwn(DEFAULT_LOOK, look) || !styles.isComplete) return false;
  // These count siblings by tag, so a changed tag would move the rule to another element.
  if (maySelect(styles, tag, look) && maySay(styles, /(h\d|\bp):(first|last|nth|only)[\w-]*-of-type/i)) return false;
  return () => ({
    edits: [
      ...renameTag(element, tag),
      ...setAttributes(page, element, { 'data-look': look, ...lostMargins(page, element, styles) }),
      ...followLook(styles, [look, tag]),
    ],
    rules: [`:where([data-look=${look}]){${DEFAULT_LOOK[look]}}`],
  });
}

function promote(page: Page, styles: Styles): Fault['mend'] {
  const element = mainHeading(page);
  if (!element) return false;
  if (/^h\d$/.test(element.tag)) return retag(page, element, 'h1', styles);
  // A heading inside a paragraph would end it, so the paragraph itself becomes the heading.
  const paragraph = closest(element, ({ tag }) => tag === 'p');
  if (paragraph) return textIn(page, paragraph) === textIn(page, element) && retag(page, paragraph, 'h1', styles);
  const place = inner(element);
  const hasOwnLayout = element.last > element.index && maySay(styles, />|flex|grid/);
  if (!place || hasOwnLayout || maySay(styles, /h1(::?(before|after)|\s+[a-z.*])/i)) return false;
  return () => ({ edits: [insertAt(place.from, '<h1 style="all:unset">'), insertAt(place.to, '</h1>')] });
}

const levelOf = ({ tag }: Element): number => Number(tag[1]);

function worded(page: Page): Element[] {
  return headingsOf(page).filter((heading) => nameOf(page, heading) !== '');
}

/** Each heading belongs one level under the nearest earlier heading that outranks it. */
function* skippedLevels(page: Page): Generator<{ heading: Element; wanted: number }> {
  const outline: { level: number; wanted: number }[] = [];
  for (const heading of worded(page)) {
    const level = levelOf(heading);
    while (outline.length > 0 && outline.at(-1)!.level >= level) outline.pop();
    const wanted = outline.length > 0 ? outline.at(-1)!.wanted + 1 : level;
    outline.push({ level, wanted });
    if (wanted < level) yield { heading, wanted };
  }
}

export const headingChecks: Checks<typeof HEADING_CHECKS> = {
  'h1-missing': onEachPage((page, survey, file) => {
    if (all(page, 'h1').length > 0 || isRedirectPage(page) || all(page, 'frameset').length > 0) return undefined;
    const candidate = mainHeading(page);
    return { span: candidate && outer(candidate), mend: promote(page, survey.stylesOf(file)) };
  }),

  'h1-repeated': onEachPage((page, survey, file) =>
    worded(page)
      .filter(({ tag }) => tag === 'h1')
      .slice(1)
      .map((heading) => ({
        span: outer(heading),
        values: { text: quote(nameOf(page, heading)) },
        mend: retag(page, heading, 'h2', survey.stylesOf(file)),
      })),
  ),

  'heading-skip': onEachPage((page, survey, file) =>
    [...skippedLevels(page)].map(({ heading, wanted }) => ({
      span: outer(heading),
      values: { text: quote(nameOf(page, heading)), level: levelOf(heading), wanted },
      mend: retag(page, heading, `h${wanted}`, survey.stylesOf(file)),
    })),
  ),

  'heading-empty': onEachPage((page, survey, file) =>
    headingsOf(page)
      .filter((heading) => nameOf(page, heading) === '')
      .map((heading) => ({
        span: outer(heading),
        values: { level: levelOf(heading) },
        // One that holds an image lacks only alt text, and one with an id may be filled by a script.
        mend:
          heading.last === heading.index &&
          !attribute(heading, 'id') &&
          retag(page, heading, 'div', survey.stylesOf(file)),
      })),
  ),

  'heading-keyword': onHomepage((page, { keywords }) => {
    const headings = worded(page);
    const text = headings.map((heading) => nameOf(page, heading)).join('\n');
    return !keywords.some((keyword) => mentions(text, keyword)) && { span: headings[0] && outer(headings[0]) };
  }),
};
