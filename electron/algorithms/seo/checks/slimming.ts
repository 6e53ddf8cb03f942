import { posix } from 'node:path';
import type { SLIMMING_CHECKS } from '../../../../shared/labs/seo/checks/slimming.ts';
import { encodePath } from '../addresses.ts';
import { onEachPage, type Check, type Checks, type Mend } from '../finding.ts';
import { escapeHtml, removal, wouldJoin, type Edit } from '../markup.ts';
import { freePath, takenPaths } from '../mend.ts';
import { all, attribute, outer, sourceIn, squeeze, tokens, type Element, type Page } from '../page.ts';
import { baseHref } from '../references.ts';
import { isActiveComment } from '../scripts.ts';
import { isScript, isStylesheet, remembered, textOf, withText, type SiteFile } from '../site.ts';
import { maySay, minifyCss } from '../styles.ts';
import { linksByTarget, type Survey } from '../survey.ts';
import { oldMarkup } from './old-markup.ts';
import { unusedCss } from './unused-css.ts';

const MIN_COMMENT_BYTES = 200;
const MIN_WASTE = { bytes: 1024, share: 0.2 };
const MAX_INLINE_BYTES = 1500;
const MAX_DOM = { count: 1500, depth: 32 };
const MIN_TEXT = { pageBytes: 10_000, share: 0.1 };
const KEEPS_SPACE = /white-space(-collapse)?\s*:\s*(pre|break)/i;

function isWasteful(bytes: number, text: string): boolean {
  return bytes >= MIN_WASTE.bytes && bytes >= text.length * MIN_WASTE.share;
}

/** Each run of white space that holds a line break becomes that alone, so the source stays readable. */
const indents = remembered(({ flowing, source }: Page): Edit[] => {
  let done = 0;
  return flowing.flatMap(({ from, to }) => {
    const text = source.slice(from, to);
    // Text that the parser moved or joined may span tags.
    if (from < done || text.includes('<')) return [];
    done = to;
    const runs = [...text.matchAll(/[ \t\n]{2,}/g)].filter(([run]) => run.includes('\n'));
    return runs.map(({ 0: run, index }) => ({ from: from + index, to: from + index + run.length, text: '\n' }));
  });
});

interface Outsourcing {
  tag: string;
  extension: string;
  types: RegExp;
  /** Attributes that would mean something else, or nothing, on the tag that replaces it. */
  allowed: RegExp;
  replacement: (href: string, element: Element) => string;
}

/** The new file lies beside its page, so that relative addresses in it lead where they did. */
function moveOut({ tag, extension, types, allowed, replacement }: Outsourcing): Check {
  return onEachPage((page, survey, file) =>
    all(page, tag).flatMap((element, index) => {
      const code = sourceIn(page, element);
      const bytes = Buffer.byteLength(code);
      if (bytes <= MAX_INLINE_BYTES || !types.test(attribute(element, 'type') ?? '')) return [];
      const hasPolicy = all(page, 'meta').some((meta) => tokens(meta, 'http-equiv')[0] === 'content-security-policy');
      const isPlain = element.attributes.every(({ name, value }) => allowed.test(name) || value === 'kept-look');
      const mend = (): Mend => {
        const { dir, name } = posix.parse(file);
        const path = freePath(
          posix.join(dir, `${/^[a-z\d_-]+$/.test(name) ? name : tag}${index > 0 ? `-${index + 1}` : ''}.${extension}`),
          survey.once(takenPaths),
        );
        // The byte order mark tells a browser the file's charset, whatever the page's is.
        const marked = /\P{ASCII}/u.test(code) ? `\uFEFF${code}` : code;
        const text = replacement(encodePath(posix.basename(path)), element);
        return { files: [[path, withText(path, marked, undefined)]], edits: [{ ...outer(element)!, text }] };
      };
      return {
        span: element.open,
        values: { bytes },
        mend: isPlain && !hasPolicy && !baseHref(page) && !/url\(\s*["']?#/.test(code) && mend,
      };
    }),
  );
}

const wasteIn = remembered((file: SiteFile, path: string): number => {
  const { text } = textOf(file);
  if (isStylesheet(path)) return text.length - minifyCss(text).length;
  const lines = text.split('\n').map((line) => line.trim());
  return text.length - lines.filter((line) => !/^(\/\/|\/?\*|$)/.test(line) || line.length > 200).join('\n').length;
});

async function minified(survey: Survey, path: string): Promise<Mend> {
  const text = survey.text(path)!;
  const { minify } = await import('terser');
  // Only comments and white space go; names and logic stay as the student wrote them.
  const short = isStylesheet(path)
    ? minifyCss(text)
    : (await minify(text, { compress: false, mangle: false }).catch(() => undefined))?.code;
  return short && short.length < text.length ? { edits: [{ from: 0, to: text.length, text: short }] } : {};
}

export const slimmingChecks: Checks<typeof SLIMMING_CHECKS> = {
  comments: onEachPage((page) => {
    const textAt = ({ from, to }: { from: number; to: number }): string => page.source.slice(from, to);
    const idle = page.comments.filter((span) => !isActiveComment(textAt(span)) && !wouldJoin(page.source, span.from));
    const bytes = Buffer.byteLength(idle.map(textAt).join(''));
    return (
      bytes >= MIN_COMMENT_BYTES && {
        span: idle[0],
        values: { bytes },
        mend: () => ({ edits: idle.map((span) => removal(page, span)) }),
      }
    );
  }),

  'white-space': onEachPage((page, survey, file) => {
    const edits = indents(page);
    const bytes = edits.reduce((sum, { from, to }) => sum + to - from - 1, 0);
    if (!isWasteful(bytes, page.source)) return undefined;
    const matters = KEEPS_SPACE.test(page.source) || maySay(survey.stylesOf(file), KEEPS_SPACE);
    return { values: { bytes }, mend: !matters && (() => ({ edits })) };
  }),

  'old-markup': oldMarkup,

  'unused-css': unusedCss,

  'inline-style': moveOut({
    tag: 'style',
    extension: 'css',
    types: /^(text\/css)?$/i,
    allowed: /^(type|media)$/,
    replacement(href, style) {
      const media = attribute(style, 'media');
      return `<link rel="stylesheet" href="${href}"${media ? ` media="${escapeHtml(media)}"` : ''}>`;
    },
  }),

  'inline-script': moveOut({
    tag: 'script',
    extension: 'js',
    types: /^((text|application)\/javascript)?$/i,
    allowed: /^(type|language)$/,
    replacement: (src) => `<script src="${src}"></script>`,
  }),

  *unminified(survey) {
    for (const [file, content] of survey.site.files) {
      if (!(isStylesheet(file) || isScript(file)) || survey.isAdmin(file)) continue;
      const uses = survey.once(linksByTarget).get(file);
      if (!uses || !isWasteful(wasteIn(content, file), textOf(content).text)) continue;
      const isSigned = uses.some(({ reference: { element } }) => element && attribute(element, 'integrity'));
      yield { file, values: { bytes: wasteIn(content, file) }, mend: !isSigned && (() => minified(survey, file)) };
    }
  },

  'dom-size': onEachPage(({ elements }) => {
    const values = {
      count: elements.length,
      depth: elements.reduce((deepest, { depth }) => Math.max(deepest, depth), 0),
    };
    return (values.count > MAX_DOM.count || values.depth > MAX_DOM.depth) && { values };
  }),

  'text-ratio': onEachPage((page) => {
    const size = Buffer.byteLength(page.source);
    const share = Buffer.byteLength(squeeze(page.text)) / size;
    return size >= MIN_TEXT.pageBytes && share < MIN_TEXT.share && { values: { percent: Math.floor(share * 100) } };
  }),
};
