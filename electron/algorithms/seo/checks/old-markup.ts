import { hash } from 'node:crypto';
import { BLOCK_TAGS } from '../../extract/page/tags.ts';
import { fontLevel } from '../drafts.ts';
import { onEachPage, type Mend } from '../finding.ts';
import { renameTag, setAttributes } from '../markup.ts';
import { all, attribute, closest, descendants, type Element, type Page } from '../page.ts';
import { maySelect } from '../styles.ts';

const OBSOLETE_TAGS = ['font', 'center', 'marquee', 'blink', 'big', 'tt', 'strike', 'basefont', 'bgsound', 'applet'];
const FONT_SIZES = ['', 'x-small', 'small', 'medium', 'large', 'x-large', 'xx-large', 'xxx-large'];
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy)$/i;

/** Class names with their declarations. Nothing if a value is one that only a browser's leniency could read. */
function fontClasses(font: Element): [name: string, declaration: string][] | undefined {
  const classes: [string, string][] = [];
  const colour = attribute(font, 'color')?.trim().toLowerCase();
  const level = fontLevel(attribute(font, 'size'));
  const face = attribute(font, 'face')?.trim();
  if (colour) {
    const hex = /^#?([\da-f]{6})$|^#([\da-f]{3})$/.exec(colour)?.slice(1).find(Boolean);
    if (!hex && !/^[a-z]+$/.test(colour)) return undefined;
    classes.push([`c-${hex ?? colour}`, `color:${hex ? `#${hex}` : colour}`]);
  }
  if (level > 0) classes.push([`s-${level}`, `font-size:${FONT_SIZES[level]}`]);
  if (face) {
    if (!/^[\p{L}\p{N} ,_-]+$/u.test(face)) return undefined;
    const families = face
      .split(',')
      .map((name) => (GENERIC_FAMILY.test(name.trim()) ? name.trim() : `"${name.trim()}"`));
    classes.push([`f-${hash('sha256', face).slice(0, 4)}`, `font-family:${families.join(',')}`]);
  }
  return classes;
}

function modernise(page: Page, element: Element): Mend | undefined {
  // A browser mends a misnested <font> in ways that it does not mend a <span>.
  const isFont = element.tag === 'font';
  const end = element.close?.from;
  if (!element.open || end === undefined) return undefined;
  const isLeftOpen = ({ tag, close }: Element): boolean => BLOCK_TAGS.has(tag) && (close?.to ?? Infinity) > end;
  if (isFont && element.holdsBlock && descendants(page, element).some(isLeftOpen)) return undefined;
  if (!isFont && closest(element.parent, ({ tag, close }) => tag === 'div' && !close)) return undefined;
  // -webkit-center is what <center> means: it centres tables and blocks as well as text.
  const classes = isFont ? fontClasses(element) : [['centred', 'text-align:-webkit-center']];
  if (!classes) return undefined;
  const names = [attribute(element, 'class'), ...classes.map(([name]) => name)].filter(Boolean).join(' ');
  const attributes = { color: undefined, size: undefined, face: undefined, class: names || undefined };
  return {
    edits: [...renameTag(element, isFont ? 'span' : 'div'), ...setAttributes(page, element, attributes)],
    rules: classes.map(([name, declaration]) => `:where(.${name}){${declaration}}`),
  };
}

export const oldMarkup = onEachPage((page, survey, file) =>
  OBSOLETE_TAGS.flatMap((tag) => {
    const elements = all(page, tag).filter(({ open }) => open);
    if (elements.length === 0) return [];
    const replacement = { font: 'span', center: 'div' }[tag];
    const isSafe = replacement !== undefined && !maySelect(survey.stylesOf(file), tag, replacement);
    const mends = isSafe ? elements.flatMap((element) => modernise(page, element) ?? []) : [];
    return {
      span: elements[0].open,
      values: { tag, count: elements.length },
      mend:
        mends.length > 0 &&
        (() => ({ edits: mends.flatMap(({ edits }) => edits!), rules: mends.flatMap(({ rules }) => rules!) })),
    };
  }),
);
