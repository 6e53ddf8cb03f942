import { escapeUTF8 } from 'entities/escape';
import { elementStamp, lineStamp, REVEAL_ATTRIBUTE, STAMP_ATTRIBUTE, TEXT_TAG } from '../../../shared/stamps.ts';
import type { Page } from '../../algorithms/extract/page/page.ts';
import { parsePage } from '../../algorithms/extract/page/parse-page.ts';
import { scanHtml, textAt, type OpeningTag } from '../../algorithms/extract/page/scan-html.ts';
import { tagSet, VOID_TAGS } from '../../algorithms/extract/page/tags.ts';
import { forMedia, Inliner } from './inliner.ts';
import { NO_RESOURCES, type ResourceReader } from './resources.ts';

/** Left out, with the raw text that the first few hold. */
const RAW_TAGS = tagSet('script style title iframe noembed noframes');
const DROPPED_TAGS = tagSet('base meta link source track embed param frame frameset');
const SAFE_NAME = /^[a-z][a-z\d:_-]*$/;
const DROPPED_ATTRIBUTE = new RegExp(
  `^(?:on.*|src|srcset|srcdoc|poster|background|ping|action|formaction|target|loading|autofocus|${STAMP_ATTRIBUTE}|${REVEAL_ATTRIBUTE})$`,
);
const EVERY_ATTRIBUTE = { has: (name: string) => SAFE_NAME.test(name) };

/** Where pages that load their images by script keep the real address. */
const IMAGE_ATTRIBUTES = ['data-src', 'data-original', 'src'];
const MISSING_IMAGE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="18"><rect width="100%" height="100%" fill="#8882"/></svg>',
)}`;

export interface PreviewOptions {
  /** The page's address, which those of its stylesheets and images are relative to. */
  url?: string;
  read?: ResourceReader;
  /** The same HTML as `parsePage` read it, if that is at hand. */
  page?: Page;
  /** Lines to show even if the page hides them. */
  reveal?: Iterable<number>;
}

type Piece = string | Promise<string>;

function attribute(name: string, value: string): string {
  return ` ${name}="${escapeUTF8(value)}"`;
}

/** `<` is escaped, so that no stylesheet can end its element. */
async function styleElement(css: Promise<string>, media: string | undefined): Promise<string> {
  return `<style>${forMedia(await css, media).replaceAll('<', String.raw`\3c `)}</style>`;
}

/** The attributes that mark each element and each run of text, by its place in the source. */
function stampsOf(page: Page, reveal: Set<number>): { elements: Map<number, string>; runs: Map<number, string> } {
  const elements = page.elements.map(
    ({ nameEnd, index }) => [nameEnd, attribute(STAMP_ATTRIBUTE, elementStamp(index))] as const,
  );
  const runs = page.lines.flatMap(({ index, runs: own }) => {
    const stamp = attribute(STAMP_ATTRIBUTE, lineStamp(index)) + (reveal.has(index) ? ` ${REVEAL_ATTRIBUTE}` : '');
    return own.map(({ start }) => [start, stamp] as const);
  });
  return { elements: new Map(elements), runs: new Map(runs) };
}

/**
 * Rewrites a page for `PageFrame`: no scripts, its stylesheets and images inlined, and a stamp on each element and each
 * run of text. Chromium may build another tree than `parsePage` did, but the stamps travel with the content.
 */
export async function buildPreview(html: string, options: PreviewOptions = {}): Promise<string> {
  const stamps = stampsOf(options.page ?? parsePage(html), new Set(options.reveal));
  const inliner = new Inliner(options.read ?? NO_RESOURCES);
  const pieces: Piece[] = [];
  let base = options.url;
  let raw: { tag: string; media?: string } | undefined;

  function copyTag({ tag, attributes, nameEnd, isSelfClosing }: OpeningTag): void {
    // Without scripts, Chromium would show what `<noscript>` holds beside the content that it stands in for.
    pieces.push(tag === 'noscript' ? '<div hidden' : `<${tag}`, stamps.elements.get(nameEnd) ?? '');
    for (const [name, value] of attributes) {
      if (name === 'style') pieces.push(inliner.css(value, base).then((css) => attribute(name, css)));
      else if (name.endsWith('href')) pieces.push(attribute(name, value.startsWith('#') ? value : '#'));
      else if (!DROPPED_ATTRIBUTE.test(name)) pieces.push(attribute(name, value));
    }
    if (tag === 'img') {
      const address = IMAGE_ATTRIBUTES.map((name) => attributes.get(name)).find(Boolean) ?? '';
      pieces.push(inliner.image(address, base).then((image) => attribute('src', image ?? MISSING_IMAGE)));
    }
    const wouldSwallow = isSelfClosing && (tag === 'textarea' || tag === 'select');
    pieces.push(wouldSwallow ? `></${tag}>` : isSelfClosing || VOID_TAGS.has(tag) ? ' />' : '>');
  }

  scanHtml(html, EVERY_ATTRIBUTE, {
    open(opening) {
      const { tag, attributes } = opening;
      const [href, media] = [attributes.get('href'), attributes.get('media')];
      if (tag === 'base' && href) base = URL.parse(href, options.url)?.href ?? base;
      if (tag === 'link' && href && attributes.get('rel')?.trim().toLowerCase() === 'stylesheet') {
        pieces.push(styleElement(inliner.stylesheet(href, base), media));
      }
      if (RAW_TAGS.has(tag)) raw = opening.isSelfClosing ? undefined : { tag, media };
      else if (SAFE_NAME.test(tag) && !DROPPED_TAGS.has(tag)) copyTag(opening);
    },
    close(tag) {
      raw = undefined;
      if (SAFE_NAME.test(tag) && !RAW_TAGS.has(tag)) pieces.push(`</${tag === 'noscript' ? 'div' : tag}>`);
    },
    text(start, end) {
      if (raw?.tag === 'style') pieces.push(styleElement(inliner.css(html.slice(start, end), base), raw.media));
      if (raw) return;
      const [text, stamp] = [escapeUTF8(textAt(html, start, end)), stamps.runs.get(start)];
      pieces.push(stamp ? `<${TEXT_TAG}${stamp}>${text}</${TEXT_TAG}>` : text);
    },
  });
  return (await Promise.all(pieces)).join('');
}
