import { scanHtml, textAt, type HtmlListener, type OpeningTag } from '../extract/page/scan-html.ts';
import { BLOCK_TAGS, SILENT_TAGS, tagSet, VOID_TAGS } from '../extract/page/tags.ts';
import { CRAWLER_NAME } from '../../../shared/labs/crawl/fetching.ts';
import { MAX_LINKS_PER_PAGE } from './limits.ts';
import { refreshTarget, resolveLink } from './links.ts';
import { TextPrint } from './text-print.ts';

const NEARBY_CHARACTERS = 40;
const MAX_ANCHOR_CHARACTERS = 200;
const MAX_TITLE_CHARACTERS = 1000;
/** With less text than this, no links and a script, a page is taken to be waiting for that script. */
const EMPTY_CHARACTERS = 20;

const ATTRIBUTES = tagSet('href src rel alt title name content http-equiv charset hidden style');
/** Their end tags may be left out, so one that is hidden is taken to end at the next block. */
const OPTIONAL_END_TAGS = tagSet('p li dd dt td th tr option');
/** Scripts that guard against framing hide these until they run. */
const ROOT_TAGS = tagSet('html body');
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const NOFOLLOW = /(^|[\s,])(nofollow|none)($|[\s,])/i;

export interface PageLink {
  /** As written. */
  href: string;
  /** Absent when it is no web address. */
  url: URL | undefined;
  nofollow: boolean;
  /** These two are empty unless the text was asked for. */
  anchor: string;
  nearby: string;
}

export interface ReadPage {
  title: string;
  /** What a reader sees, on one line. Empty unless it was asked for. */
  text: string;
  links: PageLink[];
  print: TextPrint;
  needsScripts: boolean;
}

export interface PageOrigin {
  url: string;
  charset: string;
  /** The X-Robots-Tag header. */
  robotsTag?: string;
}

interface Span {
  href: string;
  nofollow: boolean;
  start: number;
  end: number;
  /** From `alt` or `title`, for a link with no text. */
  label: string;
}

/** A slice would keep the whole page in memory. */
function detach(text: string): string {
  return Buffer.from(text, 'utf16le').toString('utf16le');
}

class PageScanner implements HtmlListener {
  readonly spans: Span[] = [];
  readonly parts: string[] = [];
  readonly print = new TextPrint();
  title: string | undefined;
  base: string | undefined;
  metaCharset: string | undefined;
  forbidsFollowing = false;
  hasScript = false;
  readonly #html: string;
  readonly #wantsText: boolean;
  #length = 0;
  #endsInSpace = true;
  #anchor: Span | undefined;
  #inTitle = false;
  #inNoscript = false;
  #svgDepth = 0;
  #hiddenTag = '';
  #hiddenDepth = 0;

  constructor(html: string, wantsText: boolean) {
    this.#html = html;
    this.#wantsText = wantsText;
  }

  open({ tag, attributes, isSelfClosing }: OpeningTag): void {
    this.#boundary(tag);
    if (this.#hiddenDepth > 0) {
      if (tag === this.#hiddenTag && !isSelfClosing) this.#hiddenDepth++;
    } else if (!isSelfClosing && this.#hides(tag, attributes)) {
      this.#hiddenTag = tag;
      this.#hiddenDepth = 1;
    }
    switch (tag) {
      case 'a':
        this.#anchor = this.#link(attributes.get('href'), attributes);
        break;
      case 'area':
        this.#link(attributes.get('href'), attributes);
        break;
      case 'frame':
      case 'iframe':
        this.#link(attributes.get('src') || undefined, attributes);
        break;
      case 'img':
        if (this.#anchor) this.#anchor.label ||= attributes.get('alt') ?? '';
        break;
      case 'base':
        this.base ??= attributes.get('href');
        break;
      case 'meta':
        this.#meta(attributes);
        break;
      case 'title':
        this.#inTitle = this.title === undefined && this.#svgDepth === 0 && !isSelfClosing;
        if (this.#inTitle) this.title = '';
        break;
      case 'svg':
        if (!isSelfClosing) this.#svgDepth++;
        break;
      case 'noscript':
        this.#inNoscript = true;
        break;
      case 'script':
        this.hasScript = true;
    }
  }

  close(tag: string): void {
    this.#boundary(tag);
    if (this.#hiddenDepth > 0 && tag === this.#hiddenTag) this.#hiddenDepth--;
    if (tag === 'a') this.#anchor = undefined;
    else if (tag === 'title') this.#inTitle = false;
    else if (tag === 'noscript') this.#inNoscript = false;
    else if (tag === 'svg' && this.#svgDepth > 0) this.#svgDepth--;
  }

  text(start: number, end: number): void {
    if (this.#inTitle) this.title += textAt(this.#html, start, end);
    if (this.#hiddenDepth > 0) {
      // Menus are often hidden until pointed at, and their links still have names.
      const isName = this.#wantsText && this.#anchor && !SILENT_TAGS.has(this.#hiddenTag);
      if (isName && this.#anchor) this.#anchor.label ||= textAt(this.#html, start, end).trim();
      return;
    }
    this.print.add(this.#html, start, end);
    if (this.#wantsText) this.#write(textAt(this.#html, start, end).replace(/\s+/g, ' '));
  }

  #write(text: string): void {
    const part = this.#endsInSpace && text[0] === ' ' ? text.slice(1) : text;
    if (part === '') return;
    this.parts.push(part);
    this.#length += part.length;
    this.#endsInSpace = part.endsWith(' ');
    if (this.#anchor) this.#anchor.end = this.#length;
  }

  #boundary(tag: string): void {
    if (this.#hiddenDepth > 0 && OPTIONAL_END_TAGS.has(this.#hiddenTag) && BLOCK_TAGS.has(tag)) this.#hiddenDepth = 0;
    if (this.#wantsText && (tag === 'br' || tag === 'option' || BLOCK_TAGS.has(tag))) this.#write(' ');
  }

  #hides(tag: string, attributes: OpeningTag['attributes']): boolean {
    if (SILENT_TAGS.has(tag) || tag === 'noscript') return true;
    if (attributes.size === 0 || !(attributes.has('hidden') || HIDING_STYLE.test(attributes.get('style') ?? '')))
      return false;
    return !VOID_TAGS.has(tag) && !ROOT_TAGS.has(tag);
  }

  #link(href: string | undefined, attributes: OpeningTag['attributes']): Span | undefined {
    if (href === undefined || this.spans.length === MAX_LINKS_PER_PAGE) return undefined;
    const span = {
      href,
      nofollow: NOFOLLOW.test(attributes.get('rel') ?? ''),
      start: this.#length,
      end: this.#length,
      label: attributes.get('alt') ?? attributes.get('title') ?? '',
    };
    this.spans.push(span);
    return span;
  }

  #meta(attributes: OpeningTag['attributes']): void {
    const content = attributes.get('content') ?? '';
    const name = attributes.get('name')?.toLowerCase();
    const pragma = attributes.get('http-equiv')?.toLowerCase();
    if (name === 'robots' || name === CRAWLER_NAME.toLowerCase()) this.forbidsFollowing ||= NOFOLLOW.test(content);
    // A refresh inside <noscript> is meant for browsers that cannot show the page, and would lead away from it.
    if (pragma === 'refresh' && !this.#inNoscript) this.#link(refreshTarget(content), attributes);
    this.metaCharset ??= pragma === 'content-type' ? /charset=([\w-]+)/i.exec(content)?.[1] : attributes.get('charset');
  }
}

/** X-Robots-Tag may address one crawler, as in `otherbot: nofollow`. */
function headerForbidsFollowing(header: string): boolean {
  const addressed = /^\s*([a-z]+)\s*:(.*)/i.exec(header);
  if (!addressed) return NOFOLLOW.test(header);
  return addressed[1].toLowerCase() === CRAWLER_NAME.toLowerCase() && NOFOLLOW.test(addressed[2]);
}

/** What a crawler needs of a page, in one pass and with no tree built. */
export function readPage(html: string, origin: PageOrigin, wantsText: boolean): ReadPage {
  const scanner = new PageScanner(html, wantsText);
  scanHtml(html, ATTRIBUTES, scanner);
  const text = scanner.parts.join('');
  // A page of pure ASCII reads the same in any charset, so only its <meta> tells which one its queries go in.
  const charset = /ascii/i.test(origin.charset) ? (scanner.metaCharset ?? origin.charset) : origin.charset;
  const base = (scanner.base !== undefined && resolveLink(scanner.base, origin.url, charset)?.href) || origin.url;
  const forbidden = scanner.forbidsFollowing || headerForbidsFollowing(origin.robotsTag ?? '');

  const links = scanner.spans.map(({ href, nofollow, start, end, label }): PageLink => {
    const link = {
      href,
      url: resolveLink(href, base, charset),
      nofollow: nofollow || forbidden,
      anchor: '',
      nearby: '',
    };
    if (!wantsText) return link;
    link.anchor = detach((text.slice(start, end).trim() || label).slice(0, MAX_ANCHOR_CHARACTERS));
    link.nearby = `${text.slice(Math.max(0, start - NEARBY_CHARACTERS), start)} ${text.slice(end, end + NEARBY_CHARACTERS)}`;
    return link;
  });
  const title = detach(
    (scanner.title ?? '')
      .replace(/[\t-\r \p{Cc}\u2028\u2029]+/gu, ' ')
      .trim()
      .slice(0, MAX_TITLE_CHARACTERS),
  );
  const needsScripts = scanner.hasScript && links.length === 0 && scanner.print.characters < EMPTY_CHARACTERS;
  return { title, text: text.trimEnd(), links, print: scanner.print, needsScripts };
}
