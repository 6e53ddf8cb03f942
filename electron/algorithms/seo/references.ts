import { decodeHTMLAttribute } from 'entities/decode';
import type { Span } from '../../../shared/labs/seo/model.ts';
import { refreshTarget } from '../crawl/links.ts';
import { attribute, inner, pageOf, tokens, type Element, type Page } from './page.ts';
import { isPage, isStylesheet, remembered, textOf, type SiteFile } from './site.ts';

/** `link` is followed by a reader or a redirect; `hint` only names an address, as a canonical link or a form does. */
export type ReferenceKind = 'link' | 'image' | 'style' | 'script' | 'hint' | 'other';

/** An address as it is written in a page, a stylesheet or a sitemap. */
export interface Reference extends Span {
  kind: ReferenceKind;
  written: string;
  element?: Element;
}

const LINKING_TAGS = new Set(['a', 'area', 'frame', 'iframe']);
export const URL_ATTRIBUTES = new Set(['href', 'src', 'background', 'poster', 'data', 'action', 'srcset', 'style']);

const CSS_URL =
  /\/\*[^]*?(?:\*\/|$)|(@import\s*)?url\(\s*(?:(?:"([^"\n]*)"|'([^'\n]*)'|&quot;([^()\n]*?)&quot;)\s*|([^()"'\s][^()"'\n]*))\)|(@import\s*)(?:"([^"\n]*)"|'([^'\n]*)')/dgi;

function trimmed(source: string, from: number, to: number): Span {
  const raw = source.slice(from, to);
  const start = from + raw.length - raw.trimStart().length;
  return { from: start, to: start + raw.trim().length };
}

function unescapeCss(text: string): string {
  return text.replace(/\\([ ()'"\\])/g, '$1');
}

function* cssReferences(source: string, within: Span, decode = unescapeCss): Generator<Reference> {
  for (const match of source.slice(within.from, within.to).matchAll(CSS_URL)) {
    const place = [2, 3, 4, 5, 7, 8].map((group) => match.indices![group]).find(Boolean);
    if (!place) continue;
    const span = trimmed(source, within.from + place[0], within.from + place[1]);
    const written = decode(source.slice(span.from, span.to));
    yield { ...span, kind: (match[1] ?? match[6]) ? 'style' : 'image', written };
  }
}

function valueSpan(page: Page, element: Element, name: string): Span | undefined {
  const place = element.open?.attributes?.[name];
  const lead = place && /^[^=]*=\s*(["']?)/.exec(page.source.slice(place.startOffset, place.endOffset));
  return lead ? trimmed(page.source, place.startOffset + lead[0].length, place.endOffset - lead[1].length) : undefined;
}

function kindOf(element: Element, name: string): ReferenceKind {
  const { tag } = element;
  if (name === 'action') return 'hint';
  if (name === 'background' || name === 'poster' || tag === 'img' || tag === 'input') return 'image';
  if (LINKING_TAGS.has(tag)) return 'link';
  if (tag !== 'link') return tag === 'script' ? 'script' : 'other';
  const rel = tokens(element, 'rel');
  return rel.includes('stylesheet') ? 'style' : rel.includes('icon') ? 'other' : 'hint';
}

function* attributeReferences(page: Page, element: Element, name: string, value: string): Generator<Reference> {
  const isRefresh = name === 'content' && tokens(element, 'http-equiv')[0] === 'refresh';
  if (name === 'style' ? !/url\(/i.test(value) : !URL_ATTRIBUTES.has(name) && !isRefresh) return;
  const span = valueSpan(page, element, name);
  if (!span) return;
  const raw = page.source.slice(span.from, span.to);
  const part = (start: number, text: string, kind: ReferenceKind): Reference => ({
    from: span.from + start,
    to: span.from + start + text.length,
    kind,
    written: decodeHTMLAttribute(text),
    element,
  });
  if (name === 'style') yield* cssReferences(page.source, span, (text) => unescapeCss(decodeHTMLAttribute(text)));
  else if (name === 'srcset') {
    for (const match of raw.matchAll(/(?<=^|,)\s*([^\s,]\S*)/dg))
      yield part(match.indices![1]![0], match[1].replace(/,$/, ''), 'other');
  } else if (isRefresh) {
    const target = refreshTarget(raw);
    if (target) yield part(raw.lastIndexOf(target), target, 'link');
  } else yield part(0, raw, kindOf(element, name));
}

function* pageReferences(page: Page): Generator<Reference> {
  for (const element of page.elements) {
    if (element.tag === 'base') continue;
    for (const { name, value } of element.attributes) yield* attributeReferences(page, element, name, value);
    const css = element.tag === 'style' && inner(element);
    if (css) yield* cssReferences(page.source, css);
  }
}

function* sitemapReferences(xml: string): Generator<Reference> {
  for (const match of xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\]]*)/dg)) {
    const span = trimmed(xml, ...match.indices![1]!);
    yield { ...span, kind: 'hint', written: decodeHTMLAttribute(xml.slice(span.from, span.to)) };
  }
}

export const referencesIn = remembered((file: SiteFile, path: string): Reference[] => {
  if (isPage(path)) return [...pageReferences(pageOf(file, path))];
  if (/sitemap[^/]*\.xml$/i.test(path)) return [...sitemapReferences(textOf(file).text)];
  if (!isStylesheet(path)) return [];
  const { text } = textOf(file);
  return [...cssReferences(text, { from: 0, to: text.length })];
});

export function baseHref(page: Page): string | undefined {
  return page.byTag
    .get('base')
    ?.map((base) => attribute(base, 'href'))
    .find(Boolean);
}
