import { posix } from 'node:path';
import type { Preview } from '../../../shared/api/seo.ts';
import { elementStamp } from '../../../shared/stamps.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import { parsePage as parseForStamps } from '../../algorithms/extract/page/parse-page.ts';
import { applyEdits, setAttributes, type Edit } from '../../algorithms/seo/markup.ts';
import { attribute, type Page } from '../../algorithms/seo/page.ts';
import { remembered, type SiteFile } from '../../algorithms/seo/site.ts';
import type { Survey } from '../../algorithms/seo/survey.ts';
import { buildPreview } from '../preview/build-preview.ts';
import type { Resource } from '../preview/resources.ts';
import { tools } from './tools.ts';

const LARGE_IMAGE_BYTES = MEGABYTE;
const SHRUNK_WIDTH = 1600;
const MAX_INLINED_CHARACTERS = 30 * MEGABYTE;
const TYPES = new Map([
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.jpg', 'image/jpeg'],
]);

/** A frame is always in standards mode. These stand in for the quirks that a page without a modern doctype relies on. */
const SLICE_QUIRK =
  '<style>td:has(>img:only-child,>.gap:only-child,>a:only-child>img:only-child){line-height:0!important}</style>';

/** A photo straight from a phone would make every preview slow. */
const lightened = remembered(async ({ bytes }: SiteFile, path: string): Promise<Pick<Resource, 'bytes' | 'type'>> => {
  const extension = posix.extname(path).toLowerCase();
  const small =
    bytes.length > LARGE_IMAGE_BYTES && /jpe?g|png|bmp/.test(extension) && (await tools.toWebp(bytes, SHRUNK_WIDTH));
  return small
    ? { bytes: small, type: 'image/webp' }
    : { bytes, type: TYPES.get(extension) ?? `image/${extension.replace(/\W/g, '') || 'png'}` };
});

export async function dataUrl({ site }: Survey, path: string): Promise<string> {
  const { bytes, type } = await lightened(site.files.get(path)!, path);
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** A sliced page has more images than a preview would fetch, and some in the old `background` attribute. */
async function inlineImages(survey: Survey, file: string): Promise<Edit[]> {
  const page = survey.page(file);
  const edits: Edit[] = [];
  let room = MAX_INLINED_CHARACTERS;
  for (const { reference, target } of survey.linksOf(file)) {
    const { element, kind, from, to } = reference;
    const old = element?.open?.attributes?.background;
    const isBackground = old !== undefined && from >= old.startOffset && to <= old.endOffset;
    if (!element || !target || kind !== 'image' || room < 0 || !(isBackground || element.tag === 'img')) continue;
    const text = await dataUrl(survey, target);
    room -= text.length;
    const style = `background-image:url(${text});${attribute(element, 'style') ?? ''}`;
    edits.push(...(isBackground ? setAttributes(page, element, { style }) : [{ from, to, text }]));
  }
  return edits;
}

async function inlined(survey: Survey, file: string): Promise<string> {
  const read = async (url: URL): Promise<Resource | undefined> => {
    const path = survey.addresses.fileAt(url);
    const content = path === undefined ? undefined : survey.site.files.get(path);
    return content && { url: url.href, charset: content.charset, ...(await lightened(content, path!)) };
  };
  const source = applyEdits(survey.page(file).source, await inlineImages(survey, file));
  return buildPreview(source, { url: survey.addresses.urlOf(file), read });
}

function doctypeOf({ source, start }: Page): string {
  return /<!doctype[^<>]*>$/i.exec(source.slice(0, start))?.[0] ?? '';
}

/** The page as a browser shows it, with no scripts and nothing left to load. */
export async function inertPage(survey: Survey, file: string): Promise<string> {
  return doctypeOf(survey.page(file)) + (await inlined(survey, file));
}

export async function previewOf(survey: Survey, file: string): Promise<Preview> {
  const page = survey.page(file);
  const stamps = new Map(
    parseForStamps(page.source).elements.map(({ nameEnd, index }) => [nameEnd, elementStamp(index)]),
  );
  const places = page.elements.flatMap(({ open, tag }) => {
    const stamp = open && tag !== 'html' && stamps.get(open.from + '<'.length + tag.length);
    return stamp ? { from: open.from, to: open.to, stamp } : [];
  });
  const isModern = /^<!doctype html\s*>$|strict/i.test(doctypeOf(page));
  return { html: (await inlined(survey, file)) + (isModern ? '' : SLICE_QUIRK), places };
}
