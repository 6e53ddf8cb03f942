import { readPage } from '../crawl/read-page.ts';
import { normaliseUrl } from '../dedup/normalise-url.ts';
import { extractBody } from '../extract/extract-body.ts';
import { linkShare, type Line } from '../extract/page/page.ts';
import { parsePage } from '../extract/page/parse-page.ts';
import { scanHtml } from '../extract/page/scan-html.ts';
import { HEADING_TAGS, tagSet } from '../extract/page/tags.ts';
import type { Fields } from './inverted-index.ts';

const NOINDEX = /(^|[\s,])(noindex|none)($|[\s,])/i;
const ALT = tagSet('alt');
/** A line with more link text than this is navigation: it speaks of other pages. */
const MAX_LINK_SHARE = 0.5;

/** What a search engine takes from one page. The keywords tag is not among it: real engines ignore it too. */
export interface PageFields extends Required<Omit<Fields, 'anchors'>> {
  url: string;
  description: string;
  isNoindex: boolean;
  /** Without those marked nofollow. */
  links: { url: string; anchor: string }[];
}

function altTexts(html: string): string {
  const texts = new Set<string>();
  scanHtml(html, ALT, {
    open: ({ tag, attributes }) => void (tag === 'img' && texts.add(attributes.get('alt') ?? '')),
    close: () => undefined,
    text: () => undefined,
  });
  return [...texts].join('\n').trim();
}

function joined(lines: Line[]): string {
  return lines.map((line) => line.text).join('\n');
}

export function readFields(url: string, html: string): PageFields {
  const page = parsePage(html);
  const hidden = new Uint8Array(page.elements.length);
  for (const { index, parent, isHidden } of page.elements)
    hidden[index] = isHidden ? 1 : parent ? hidden[parent.index] : 0;
  const lines = page.lines.filter((line) => !hidden[line.holder.index]);
  const isHeading = (line: Line): boolean => HEADING_TAGS.has(line.block.tag);
  const headings = lines.filter((line) => isHeading(line) && (line.block.tag === 'h1' || line.linkLength === 0));
  const headingTexts = new Set(headings.map((line) => line.text));

  const extracted = new Set(extractBody(html).text.split('\n'));
  const others = lines.filter((line) => !headingTexts.has(line.text));
  const inBody = (line: Line): boolean => line.text.split('\n').some((part) => part !== '' && extracted.has(part));
  const body = others.filter(inBody);
  // A page with no body is a list of links, and they are all that it has to say.
  const rest = others.filter((line) => !inBody(line) && (body.length === 0 || linkShare(line) <= MAX_LINK_SHARE));

  const links = readPage(html, { url, charset: 'utf-8' }, true).links.flatMap((link) =>
    link.url && !link.nofollow ? [{ url: normaliseUrl(link.url), anchor: link.anchor }] : [],
  );
  return {
    url,
    title: page.title,
    headings: joined(headings),
    body: joined(body),
    rest: joined(rest),
    alt: altTexts(html),
    description: page.meta.get('description') ?? '',
    isNoindex: NOINDEX.test(page.meta.get('robots') ?? ''),
    links,
  };
}
