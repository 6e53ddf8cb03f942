import { defaultTreeAdapter, html, type DefaultTreeAdapterTypes as Tree, type Token } from 'parse5';
import type { Span } from '../../../shared/labs/seo/model.ts';
import { BLOCK_TAGS, SILENT_TAGS, tagSet } from '../extract/page/tags.ts';
import { parseBounded } from './parse-bounded.ts';
import { remembered, textOf, type SiteFile } from './site.ts';

export interface Element {
  tag: string;
  attributes: Token.Attribute[];
  parent: Element | undefined;
  depth: number;
  /** The opening tag in the source. Absent where the parser made the element up. */
  open: (Span & { attributes: Record<string, Token.Location> | undefined }) | undefined;
  close: Span | undefined;
  /** Its descendants are `elements[index + 1]` to `elements[last]`. */
  index: number;
  last: number;
  /** Its part of the page's text. */
  textFrom: number;
  textTo: number;
  holdsBlock: boolean;
}

export interface Page {
  source: string;
  /** What a reader sees, with a line for each block. */
  text: string;
  elements: Element[];
  byTag: Map<string, Element[]>;
  comments: Span[];
  /** Text whose white space a browser collapses. */
  flowing: Span[];
  /** Where markup may begin: after the doctype. */
  start: number;
  /** Laid out in quirks mode, for want of a modern doctype. */
  isQuirky: boolean;
}

const PREFORMATTED = tagSet('pre xmp listing plaintext code');

function spanOf({ startOffset, endOffset }: Token.Location): Span {
  return { from: startOffset, to: endOffset };
}

export function parsePage(source: string, name: string): Page {
  const { childNodes, mode } = parseBounded(source, name);
  const isQuirky = mode === html.DOCUMENT_MODE.QUIRKS;
  const page: Page = {
    source,
    text: '',
    elements: [],
    byTag: new Map(),
    comments: [],
    flowing: [],
    start: 0,
    isQuirky,
  };
  // A misnested tag is cloned by the parser, and only its first element may be edited.
  const openings = new Map<number, Element>();

  function enter(node: Tree.Element, parent: Element | undefined): Element {
    const { startTag, endTag, attrs } = node.sourceCodeLocation ?? {};
    const original = startTag && openings.get(startTag.startOffset);
    if (original) original.close = undefined;
    const element: Element = {
      // An SVG <title> or <a> is not the page's.
      tag: node.namespaceURI === html.NS.HTML ? node.tagName : `svg:${node.tagName}`,
      attributes: node.attrs,
      parent,
      depth: (parent?.depth ?? 0) + 1,
      open:
        startTag && !original ? { from: startTag.startOffset, to: startTag.endOffset, attributes: attrs } : undefined,
      close: endTag && !original ? spanOf(endTag) : undefined,
      index: page.elements.length,
      last: 0,
      textFrom: page.text.length,
      textTo: 0,
      holdsBlock: false,
    };
    if (element.open) openings.set(element.open.from, element);
    page.elements.push(element);
    const same = page.byTag.get(element.tag);
    if (same) same.push(element);
    else page.byTag.set(element.tag, [element]);
    return element;
  }

  function walk(nodes: Tree.ChildNode[], parent: Element | undefined, keepsSpace: boolean): void {
    for (const node of nodes) {
      const place = node.sourceCodeLocation;
      if (defaultTreeAdapter.isTextNode(node)) {
        page.text += node.value.replace(/\s+/g, ' ');
        if (place && !keepsSpace) page.flowing.push(spanOf(place));
      } else if (defaultTreeAdapter.isElementNode(node)) {
        const isBlock = BLOCK_TAGS.has(node.tagName);
        if (isBlock || node.tagName === 'br' || node.tagName === 'option') page.text += '\n';
        const element = enter(node, parent);
        if (!SILENT_TAGS.has(node.tagName))
          walk(node.childNodes, element, keepsSpace || PREFORMATTED.has(node.tagName));
        element.last = page.elements.length - 1;
        element.textTo = page.text.length;
        if (isBlock) page.text += '\n';
        if (parent && (isBlock || element.holdsBlock)) parent.holdsBlock = true;
      } else if (place && defaultTreeAdapter.isCommentNode(node)) page.comments.push(spanOf(place));
      else if (place) page.start = place.endOffset;
    }
  }

  walk(childNodes, undefined, false);
  return page;
}

export const pageOf = remembered((file: SiteFile, name: string): Page => parsePage(textOf(file).text, name));

const NONE: Element[] = [];

export function all(page: Page, tag: string): Element[] {
  return page.byTag.get(tag) ?? NONE;
}

export function attribute(element: Element, name: string): string | undefined {
  return element.attributes.find((one) => one.name === name)?.value;
}

/** The words of an attribute such as `rel`, in lower case. */
export function tokens(element: Element, name: string): string[] {
  return attribute(element, name)?.toLowerCase().split(/\s+/) ?? [];
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function textIn(page: Page, element: Element): string {
  return squeeze(page.text.slice(element.textFrom, element.textTo));
}

export function descendants(page: Page, element: Element): Element[] {
  return page.elements.slice(element.index + 1, element.last + 1);
}

export function closest(element: Element | undefined, isWanted: (element: Element) => boolean): Element | undefined {
  while (element && !isWanted(element)) element = element.parent;
  return element;
}

/** Between the tags, if both are written. */
export function inner({ open, close }: Element): Span | undefined {
  return open && close && { from: open.to, to: close.from };
}

export function outer({ open, close }: Element): Span | undefined {
  return open && { from: open.from, to: (close ?? open).to };
}

export function sourceIn(page: Page, element: Element): string {
  const span = inner(element);
  return span ? page.source.slice(span.from, span.to) : '';
}

export function metas(page: Page, name: string): Element[] {
  return all(page, 'meta').filter((meta) => attribute(meta, 'name')?.trim().toLowerCase() === name);
}

export function metaContent(page: Page, name: string): string {
  return (
    metas(page, name)
      .map((meta) => squeeze(attribute(meta, 'content') ?? ''))
      .find(Boolean) ?? ''
  );
}

export function linkTags(page: Page, rel: string): Element[] {
  return all(page, 'link').filter((link) => tokens(link, 'rel').includes(rel));
}

/** The tags that declare a charset, each with its label. */
export function charsetTags(page: Page): { element: Element; label: string }[] {
  return all(page, 'meta').flatMap((element) => {
    const content = tokens(element, 'http-equiv')[0] === 'content-type' ? attribute(element, 'content') : undefined;
    const label = attribute(element, 'charset') ?? /charset\s*=\s*["']?([\w.:-]+)/i.exec(content ?? '')?.[1];
    return label === undefined ? [] : { element, label: label.trim() };
  });
}
