import { MEGABYTE } from '../../../shared/limits.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import type { Resource, ResourceReader } from './resources.ts';

const MAX_REQUESTS = { style: 24, image: 60 };
const MAX_RESOURCE_BYTES = 2 * MEGABYTE;
const MAX_INLINED_BYTES = 10 * MEGABYTE;
const MAX_IMPORT_DEPTH = 2;

/** The frame is as tall as the whole page, so a window's height is fixed at this many pixels. */
const WINDOW_HEIGHT = 700;

const IMAGE_TYPE = /^image\/[\w.+-]+$/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)/g;
const FONT_FACE = /@font-face\s*\{[^}]*\}?/gi;
const WINDOW_UNITS = /(?<=[\s:(,])(\d{1,4}(?:\.\d{1,6})?)[dsl]?vh\b/gi;
const ADDRESS = String.raw`(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'();]+))`;
const REFERENCE = new RegExp(
  String.raw`@import\s*(?:url\(\s*)?${ADDRESS}\s*\)?([^;{}@]*);?|\burl\(\s*${ADDRESS}\s*\)`,
  'gi',
);

export function forMedia(css: string, media: string | undefined): string {
  return media?.trim() ? `@media ${media} {${css}}` : css;
}

/** Turns the addresses of a page's stylesheets and images into their content, within limits of count and size. */
export class Inliner {
  readonly #read: ResourceReader;
  readonly #requests = {
    style: new Map<string, Promise<Resource | undefined>>(),
    image: new Map<string, Promise<Resource | undefined>>(),
  };
  #inlinedBytes = 0;

  constructor(read: ResourceReader) {
    this.#read = read;
  }

  /** A `data:` address for an image. */
  async image(address: string, base: string | undefined): Promise<string | undefined> {
    if (/^data:image\//i.test(address)) return address;
    const image = await this.#take('image', address, base);
    if (!image || !IMAGE_TYPE.test(image.type)) return undefined;
    return `data:${image.type};base64,${Buffer.from(image.bytes).toString('base64')}`;
  }

  async stylesheet(address: string, base: string | undefined, depth = 0): Promise<string> {
    const sheet = depth > MAX_IMPORT_DEPTH ? undefined : await this.#take('style', address, base);
    if (!sheet || sheet.type === 'text/html') return '';
    return this.css(decodeText(sheet.bytes, sheet.charset).text, sheet.url, depth);
  }

  /** Style rules that refer to nothing outside themselves. Fonts are left out. */
  async css(source: string, base: string | undefined, depth = 0): Promise<string> {
    const css = source
      .replace(COMMENT, '')
      .replace(FONT_FACE, '')
      .replace(WINDOW_UNITS, (_, percent: string) => `${(Number(percent) * WINDOW_HEIGHT) / 100}px`);
    const replacements = await Promise.all(
      [...css.matchAll(REFERENCE)].map(async ([whole, ...groups]) => {
        const address = groups.find((group) => group !== undefined) ?? '';
        const media = groups[3];
        if (media !== undefined) return forMedia(await this.stylesheet(address, base, depth + 1), media);
        if (/^(?:data:|#)/i.test(address)) return whole;
        const image = await this.image(address, base);
        return image ? `url(${image})` : 'none';
      }),
    );
    let next = 0;
    return css.replace(REFERENCE, () => replacements[next++]);
  }

  async #take(kind: 'style' | 'image', address: string, base: string | undefined): Promise<Resource | undefined> {
    const url = address.trim() ? URL.parse(address, base) : null;
    if (!url) return undefined;
    url.hash = url.username = url.password = '';
    const requests = this.#requests[kind];
    if (!requests.has(url.href) && requests.size < MAX_REQUESTS[kind]) requests.set(url.href, this.#read(url));
    const resource = await requests.get(url.href);
    if (!resource) return undefined;
    // Each use counts, since each is another copy in the preview.
    const size = resource.bytes.length;
    if (size > MAX_RESOURCE_BYTES || this.#inlinedBytes + size > MAX_INLINED_BYTES) return undefined;
    this.#inlinedBytes += size;
    return resource;
  }
}
