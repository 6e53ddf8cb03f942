import { LineWriter, tidy } from './line-writer.ts';
import { OpenElements } from './open-elements.ts';
import type { Page, PageElement } from './page.ts';
import { scanHtml, textAt, type HtmlListener, type OpeningTag } from './scan-html.ts';
import { BLOCK_TAGS, SILENT_TAGS, tagSet, VOID_TAGS, WIDGET_TAGS } from './tags.ts';

const NAMING_ATTRIBUTES = ['class', 'id', 'role', 'itemprop'];
const READ_ATTRIBUTES = new Set([
  ...NAMING_ATTRIBUTES,
  'href',
  'style',
  'hidden',
  'name',
  'property',
  'content',
  'itemtype',
  'type',
  'rel',
]);

/** Browsers make these themselves, whatever the page says and wherever it says it. */
const FRAME_TAGS = tagSet('html head body');
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const LINKED_DATA_TYPE = /"@type"\s?:\s?"(\w+)"/g;

function namesOf(attributes: OpeningTag['attributes']): string {
  let names = '';
  if (attributes.size === 0) return names;
  for (const attribute of NAMING_ATTRIBUTES) {
    const value = attributes.get(attribute);
    if (value) names = names ? `${names} ${value}` : value;
  }
  return names;
}

function isHidden({ tag, attributes }: OpeningTag): boolean {
  const style = attributes.get('style');
  return tag === 'noscript' || attributes.has('hidden') || (style !== undefined && HIDING_STYLE.test(style));
}

class PageBuilder implements HtmlListener {
  private readonly html: string;
  private readonly writer = new LineWriter();
  private readonly page: Page;
  private readonly opened: OpenElements;
  private silencedBy: PageElement | undefined;
  private link: PageElement | undefined;
  private isLinkedData = false;

  constructor(html: string) {
    const root: PageElement = {
      index: 0,
      tag: 'body',
      parent: undefined,
      depth: 0,
      names: '',
      isBlock: true,
      isHidden: false,
      nameEnd: 0,
      firstLine: 0,
      endLine: 0,
    };
    this.html = html;
    this.page = { title: '', meta: new Map(), types: new Set(), links: [], elements: [root], lines: this.writer.lines };
    this.opened = new OpenElements(root, (element) => this.end(element));
  }

  open(opening: OpeningTag): void {
    const { tag, attributes } = opening;
    this.isLinkedData = tag === 'script' && attributes.get('type') === 'application/ld+json';
    if (attributes.size > 0) this.readFacts(opening);
    if (FRAME_TAGS.has(tag) || tag === 'meta' || tag === 'link') return;
    const isBlock = BLOCK_TAGS.has(tag);
    if (isBlock && this.silencedBy && !SILENT_TAGS.has(this.silencedBy.tag)) this.silencedBy = undefined;
    if (!this.silencedBy) {
      this.opened.makeRoomFor(tag, isBlock);
      if (isBlock || tag === 'br') this.endLine();
    }
    const element = this.addElement(opening, isBlock);
    if (!this.silencedBy && !SILENT_TAGS.has(tag)) {
      this.writer.tags++;
      this.writer.markup += tag.length + '<>'.length;
      if (tag === 'img') this.writer.images++;
    }
    if (VOID_TAGS.has(tag) || (opening.isSelfClosing && !isBlock)) return;
    this.opened.push(element);
    if (tag === 'a' && attributes.has('href')) this.link = element;
    // Hidden words in the middle of a sentence are tooltips, or noise put there against copying.
    const isAside = element.isHidden && this.writer.isInLine;
    if (isAside || SILENT_TAGS.has(tag) || WIDGET_TAGS.has(tag)) this.silencedBy ??= element;
  }

  close(tag: string): void {
    if (!this.silencedBy && !FRAME_TAGS.has(tag)) this.writer.markup += tag.length + '</>'.length;
    if (tag === 'br' || (tag === 'p' && !this.opened.has('p'))) this.endLine();
    else this.opened.close(tag);
  }

  text(start: number, end: number): void {
    const { current, block } = this.opened;
    if (!this.silencedBy) {
      const isLink = this.link !== undefined;
      this.writer.add(textAt(this.html, start, end), { start, end, isLink, block, holder: current });
    } else if (this.silencedBy.tag === 'title') {
      this.page.title ||= tidy(textAt(this.html, start, end));
    } else if (this.isLinkedData) {
      for (const [, type] of this.html.slice(start, end).matchAll(LINKED_DATA_TYPE)) this.page.types.add(type);
    }
  }

  finish(): Page {
    this.opened.closeAll();
    // An element that was ended early, as by `<b><div></b>`, still holds the lines of its children.
    for (const { parent, endLine } of this.page.elements.toReversed()) {
      if (parent && parent.endLine < endLine) parent.endLine = endLine;
    }
    return this.page;
  }

  private addElement(opening: OpeningTag, isBlock: boolean): PageElement {
    const parent = this.opened.current;
    const firstLine = this.page.lines.length;
    const element = {
      index: this.page.elements.length,
      tag: opening.tag,
      parent,
      depth: parent.depth + 1,
      names: namesOf(opening.attributes),
      isBlock,
      isHidden: isHidden(opening),
      nameEnd: opening.nameEnd,
      firstLine,
      endLine: firstLine,
    };
    this.page.elements.push(element);
    return element;
  }

  private end(element: PageElement): void {
    if (element.isBlock) this.endLine(element.tag === 'pre');
    if (element === this.silencedBy) this.silencedBy = undefined;
    if (element === this.link) this.link = undefined;
    element.endLine = this.page.lines.length;
  }

  private endLine(isPreformatted = false): void {
    this.writer.endLine(isPreformatted || (this.writer.isInLine && this.opened.has('pre')));
  }

  private readFacts({ tag, attributes }: OpeningTag): void {
    const { meta, types, links } = this.page;
    const [href, type] = [attributes.get('href'), attributes.get('itemtype')];
    if (type) types.add(type.slice(type.lastIndexOf('/') + 1));
    if (href && tag === 'a') links.push(href);
    if (href && attributes.get('rel') === 'canonical') meta.set('canonical', href);
    const name = tag === 'meta' && (attributes.get('property') ?? attributes.get('name'))?.toLowerCase();
    if (name && !meta.has(name)) meta.set(name, tidy(attributes.get('content') ?? ''));
  }
}

/** Reads any HTML, however broken or deep, into its elements and lines of text, in linear time. */
export function parsePage(html: string): Page {
  const builder = new PageBuilder(html);
  scanHtml(html, READ_ATTRIBUTES, builder);
  return builder.finish();
}
