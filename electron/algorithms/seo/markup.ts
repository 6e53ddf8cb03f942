// Edits are made to the source, never by printing the tree again, so a diff shows only what a fix changed.
import type { Span } from '../../../shared/labs/seo/model.ts';
import { all, attribute, descendants, outer, type Element, type Page } from './page.ts';

export interface Edit extends Span {
  text: string;
}

const ENTITY_CHARACTERS = 32;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character]);
}

export function insertAt(place: number, text: string): Edit {
  return { from: place, to: place, text };
}

/** The edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, text } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}

/** Sets attributes of a written tag, and removes those given as `undefined`. */
export function setAttributes(page: Page, { open }: Element, values: Record<string, string | undefined>): Edit[] {
  if (!open) return [];
  const edits: Edit[] = [];
  let added = '';
  for (const [name, value] of Object.entries(values)) {
    const written = value === undefined ? '' : `${name}="${escapeHtml(value)}"`;
    const place = open.attributes?.[name];
    if (place) {
      const from = place.startOffset - (written === '' && page.source[place.startOffset - 1] === ' ' ? 1 : 0);
      edits.push({ from, to: place.endOffset, text: written });
    } else if (written) added += ` ${written}`;
  }
  if (added === '') return edits;
  // The tag's end is rewritten too, so that two fixes which add to one tag are seen to collide.
  const ends = Object.values(open.attributes ?? {}).map((place) => place.endOffset);
  const from = Math.max(open.to - (page.source[open.to - 2] === '/' ? 2 : 1), ...ends);
  const gap = /\s/.test(page.source[from - 1]) && !/=\s*$/.test(page.source.slice(open.from, from));
  return [...edits, { from, to: open.to, text: (gap ? added.slice(1) : added) + page.source.slice(from, open.to) }];
}

/** For an element whose two tags are both written. */
export function renameTag({ tag, open, close }: Element, name: string): Edit[] {
  const from = open!.from + '<'.length;
  return [
    { from, to: from + tag.length, text: name },
    { ...close!, text: `</${name}>` },
  ];
}

/** Whether taking something out from here would join a stray `<` or `&` before it to what follows. */
export function wouldJoin(source: string, place: number): boolean {
  return /(<|&#?\w*)$/.test(source.slice(Math.max(0, place - ENTITY_CHARACTERS), place));
}

/** Takes a span out, with its line if it has that to itself. */
export function removal({ source }: Page, { from, to }: Span): Edit {
  if (wouldJoin(source, from)) return { from, to, text: '<!---->' };
  let start = from;
  while (source[start - 1] === ' ' || source[start - 1] === '\t') start--;
  const isAlone = source[start - 1] === '\n' && source[to] === '\n';
  return isAlone ? { from: start, to: to + 1, text: '' } : { from, to, text: '' };
}

export function headStart(page: Page): number {
  return (all(page, 'head')[0].open ?? all(page, 'html')[0].open)?.to ?? page.start;
}

/** After the head's last title or meta tag. */
export function addToHead(page: Page, markup: string): Edit {
  const head = all(page, 'head')[0];
  const last = descendants(page, head).findLast(
    (element) => element.parent === head && (element.tag === 'meta' || (element.tag === 'title' && element.close)),
  );
  return insertAt((last && outer(last)?.to) ?? headStart(page), `\n${markup}`);
}

const LOOK_ID = 'kept-look';

/** Adds rules that keep the look of changed markup. They go before the page's own, which so still win. */
export function addLookRules(page: Page, rules: string[]): Edit {
  const text = rules.map((rule) => `${rule}\n`).join('');
  const block = all(page, 'style').find((style) => attribute(style, 'id') === LOOK_ID);
  if (block?.close) return insertAt(block.close.from, text);
  const markup = `<style id="${LOOK_ID}">\n${text}</style>`;
  const head = all(page, 'head')[0];
  const first = descendants(page, head).find(
    ({ tag, parent }) => parent === head && (tag === 'style' || tag === 'link'),
  );
  return first?.open ? insertAt(first.open.from, `${markup}\n`) : addToHead(page, markup);
}
