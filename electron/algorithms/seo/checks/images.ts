import { imageSize } from 'image-size';
import { posix } from 'node:path';
import type { IMAGE_CHECKS } from '../../../../shared/labs/seo/checks/content.ts';
import type { Values } from '../../../../shared/trace.ts';
import type { Link } from '../addresses.ts';
import { onEachPage, quote, type Check, type Checks, type Fault, type Mend } from '../finding.ts';
import { setAttributes } from '../markup.ts';
import { all, attribute, type Element, type Page } from '../page.ts';
import { canRename } from '../scripts.ts';
import { remembered, type SiteFile } from '../site.ts';
import { maySay, maySelect } from '../styles.ts';
import { linksByTarget, type Survey } from '../survey.ts';
import { commonest, fold } from '../words.ts';

const KILOBYTE = 1024;
const HEAVY_KILOBYTES = 200;
const OLD_FORMAT_KILOBYTES = 40;
/** Twice the shown width is sharp on any screen. Only an image well past that is worth scaling. */
const SHARP_SCALE = 2;
const OVERSIZED_SCALE = 3;
const MIN_OVERSIZED_KILOBYTES = 8;
const MIN_CONTENT_PIXELS = 40;
const EAGER_IMAGES = 6;
const MAX_ALT_REPEATS = 2;
const MAX_ALT_CHARACTERS = 200;
const EMPTY_ALT = /\.(jpe?g|png|gif|webp|bmp)$|^(图片?|照片|图像|image|img|photo|picture|pic|dsc|未标题)[\s_-]*\d*$/i;
const SPACER_ATTRIBUTES = new Set(['src', 'width', 'height', 'alt', 'border']);

interface Picture {
  width: number;
  height: number;
  type: string;
}

const pictureOf = remembered(({ bytes }: SiteFile): Picture | undefined => {
  try {
    const { width, height, type = '', orientation = 1 } = imageSize(bytes);
    // From 5 up, a photo's EXIF orientation turns it on its side.
    return orientation > 4 ? { width: height, height: width, type } : { width, height, type };
  } catch {
    return undefined;
  }
});

function pixels(image: Element, name: string): number | undefined {
  const match = /^\s*(\d+)(px)?\s*$/i.exec(attribute(image, name) ?? '');
  return match ? Number(match[1]) : undefined;
}

export function isContentImage(image: Element): boolean {
  return ['width', 'height'].every((name) => (pixels(image, name) ?? Infinity) >= MIN_CONTENT_PIXELS);
}

function imageFiles(survey: Survey): Map<Element, SiteFile> {
  const links = survey.pages.flatMap((page) => survey.linksOf(page));
  return new Map(
    links.flatMap(({ reference: { element, kind }, target }) =>
      element?.tag === 'img' && kind === 'image' && target ? [[element, survey.site.files.get(target)!] as const] : [],
    ),
  );
}

function pictureIn(survey: Survey, image: Element): Picture | undefined {
  const file = survey.once(imageFiles).get(image);
  return file && pictureOf(file);
}

function isSpacer(survey: Survey, image: Element): boolean {
  const picture = pictureIn(survey, image);
  const isLazyStandIn = image.attributes.some(({ name }) => name.startsWith('data-'));
  return (
    !isLazyStandIn &&
    (picture ? picture.width * picture.height === 1 : /(spacer|分隔符)\.gif$/i.test(attribute(image, 'src') ?? ''))
  );
}

/** A GIF's graphic control block says whether it has a clear colour. A coloured dot is stretched to draw lines. */
function isClearGif({ bytes }: SiteFile): boolean {
  const block = Buffer.from(bytes).indexOf(Buffer.from([0x21, 0xf9, 0x04]));
  return bytes[0] === 'G'.charCodeAt(0) && block >= 0 && (bytes[block + 3] & 1) === 1;
}

function onEachImage(
  check: (image: Element, page: Page, survey: Survey, file: string) => Omit<Fault, 'file'> | false,
): Check {
  return onEachPage((page, survey, file) =>
    all(page, 'img').flatMap((image) => {
      const fault = image.open && check(image, page, survey, file);
      return fault ? { span: image.open, values: { src: quote(attribute(image, 'src') ?? '') }, ...fault } : [];
    }),
  );
}

function askAlt(page: Page, image: Element): Fault['reword'] {
  return (alt) => ({ edits: setAttributes(page, image, { alt }) });
}

/** The widest that an image is shown, if every use of it says. */
function shownWidth(survey: Survey, uses: Link[]): number {
  const widthAt = ({ file, reference: { element } }: Link): number => {
    if (element?.tag !== 'img' || /width/i.test(attribute(element, 'style') ?? '')) return Infinity;
    const styles = survey.stylesOf(file);
    const isRestyled =
      maySay(styles, /img[^{}]*\{[^}]*(?<![\w-])width\s*:/i) ||
      (attribute(element, 'class') && maySay(styles, /width/i));
    return isRestyled ? Infinity : (pixels(element, 'width') ?? Infinity);
  };
  return uses.reduce((widest, use) => (widest === Infinity ? widest : Math.max(widest, widthAt(use))), 1);
}

/** Checks each image file once, at its first use. The fix for all such faults is one: a WebP of the right size. */
function onEachFile(check: (picture: Picture, kilobytes: number, shown: number) => Values | false): Check {
  return function* (survey) {
    for (const [path, uses] of survey.once(linksByTarget)) {
      const use = uses.find(({ reference, file }) => reference.kind === 'image' && !survey.isAdmin(file));
      const file = use && path !== undefined ? survey.site.files.get(path) : undefined;
      const picture = file && file.bytes.length >= MIN_OVERSIZED_KILOBYTES * KILOBYTE && pictureOf(file);
      if (!picture || picture.type === 'svg') continue;
      const shown = shownWidth(survey, uses);
      const values = check(picture, Math.round(file.bytes.length / KILOBYTE), shown);
      if (!values) continue;
      const isAnimated = picture.type === 'png' && Buffer.from(file.bytes.subarray(0, KILOBYTE)).includes('acTL');
      const isOnlyShown = uses.every(({ reference }) => reference.kind === 'image');
      const mend = async (): Promise<Mend> => {
        const bytes = await survey.tools.toWebp(
          file.bytes,
          picture.width > shown * OVERSIZED_SCALE ? shown * SHARP_SCALE : Infinity,
        );
        if (!bytes || bytes.length >= file.bytes.length) return {};
        return { files: [[path!, { bytes }]], rename: { path: path!, name: `${posix.parse(path!).name}.webp` } };
      };
      const canConvert = /^(jpg|png|bmp)$/.test(picture.type) && !isAnimated && isOnlyShown && canRename(survey, path!);
      yield { file: use!.file, span: use!.reference.element?.open ?? use!.reference, values, mend: canConvert && mend };
    }
  };
}

export const imageChecks: Checks<typeof IMAGE_CHECKS> = {
  'alt-missing': onEachImage((image, page, survey) => {
    const isExplained =
      ['aria-label', 'aria-labelledby'].some((name) => attribute(image, name)) ||
      /^(none|presentation)$/.test(attribute(image, 'role') ?? '');
    const alt = attribute(image, 'alt');
    if (isExplained || alt === '' || alt?.trim()) return false;
    return isSpacer(survey, image)
      ? { mend: () => ({ edits: setAttributes(page, image, { alt: '' }) }) }
      : { reword: askAlt(page, image) };
  }),

  'alt-poor': onEachImage((image, page, { tools: { lexicon } }) => {
    const alt = attribute(image, 'alt')?.trim() ?? '';
    const isPoor =
      EMPTY_ALT.test(alt) ||
      alt.length > MAX_ALT_CHARACTERS ||
      commonest(lexicon.words(fold(alt)), lexicon).count > MAX_ALT_REPEATS;
    return isPoor && { values: { alt: quote(alt) }, reword: askAlt(page, image) };
  }),

  'image-dimensions': onEachImage((image, page, survey, file) => {
    const style = attribute(image, 'style') ?? '';
    const missing = ['width', 'height'].filter((name) => attribute(image, name) === undefined);
    if (missing.every((name) => new RegExp(`(^|;)\\s*${name}\\s*:`, 'i').test(style)) || style.includes('aspect-ratio'))
      return false;
    const picture = pictureIn(survey, image);
    const given = missing.length === 2 ? undefined : missing[0] === 'width' ? 'height' : 'width';
    const scale = picture && (given ? (pixels(image, given) ?? 0) / picture[given] : 1);
    if (!picture || !scale || picture.type === 'svg' || attribute(image, 'srcset') || image.parent?.tag === 'picture')
      return {};
    const sizes = Object.fromEntries(
      missing.map((name) => [name, String(Math.round(picture[name as 'width' | 'height'] * scale))]),
    );
    // Where CSS sets one side, the other must still follow it and not the new attribute.
    const isStyled =
      /width|height/i.test(style) || maySay(survey.stylesOf(file), /(?<!line-)(width|height)\s*:|flex|grid/i);
    const auto = isStyled ? { 'data-auto': missing.join(' ') } : {};
    const rules = isStyled ? missing.map((name) => `:where([data-auto~=${name}]){${name}:auto}`) : [];
    return { mend: () => ({ edits: setAttributes(page, image, { ...sizes, ...auto }), rules }) };
  }),

  'image-heavy': onEachFile((_, kilobytes) => kilobytes > HEAVY_KILOBYTES && { kilobytes, max: HEAVY_KILOBYTES }),

  'image-oversized': onEachFile(({ width }, _, shown) => width > shown * OVERSIZED_SCALE && { width, shown }),

  'image-format': onEachFile(({ type }, kilobytes) => {
    const isOld = type === 'bmp' || (/^(jpg|png|gif)$/.test(type) && kilobytes > OLD_FORMAT_KILOBYTES);
    return isOld && { format: type.toUpperCase(), kilobytes };
  }),

  'image-spacer': onEachImage((image, _, survey, path) => {
    if (!isSpacer(survey, image)) return false;
    const file = survey.once(imageFiles).get(image);
    const [width, height] = [pixels(image, 'width'), pixels(image, 'height')];
    const isPlain = image.attributes.every(
      ({ name, value }) => SPACER_ATTRIBUTES.has(name) && (name !== 'border' || value === '0'),
    );
    const isSafe = file !== undefined && isClearGif(file) && isPlain && width !== undefined && height !== undefined;
    const text = `<span class="gap" style="width:${width}px;height:${height}px"></span>`;
    const styles = survey.stylesOf(path);
    const isUnstyled = !maySelect(styles, 'img', 'span') && !maySay(styles, /(?<!:where\()\.gap\b/);
    const { from, to } = image.open!;
    return {
      mend:
        isSafe &&
        isUnstyled &&
        (() => ({ edits: [{ from, to, text }], rules: [':where(.gap){display:inline-block}'] })),
    };
  }),

  'image-lazy': onEachPage((page) =>
    all(page, 'img')
      .filter(isContentImage)
      .slice(EAGER_IMAGES)
      .filter((image) => image.open && attribute(image, 'src') && attribute(image, 'loading') === undefined)
      .map((image) => ({
        span: image.open,
        values: { src: quote(attribute(image, 'src')!) },
        mend: () => ({ edits: setAttributes(page, image, { loading: 'lazy' }) }),
      })),
  ),
};
