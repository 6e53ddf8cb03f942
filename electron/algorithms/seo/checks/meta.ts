import type { META_CHECKS } from '../../../../shared/labs/seo/checks/head.ts';
import { splitKeywords } from '../../../../shared/labs/seo/model.ts';
import { decodeText } from '../../common/decode.ts';
import { draftDescription } from '../drafts.ts';
import { ifAnyPage, onEachPage, onHomepage, onRepeats, quote, type Checks, type Fault } from '../finding.ts';
import { addToHead, escapeHtml, headStart, insertAt, removal, setAttributes } from '../markup.ts';
import { all, attribute, charsetTags, linkTags, metaContent, metas, type Element, type Page } from '../page.ts';
import { browserCharset, labelOf, textOf, type SiteFile } from '../site.ts';
import { displayWidth, suggestKeywords } from '../words.ts';
import { forbidsIndexing, noindexTags } from './indexing.ts';

const DESCRIPTION_WIDTH = { min: 30, max: 320 };
const MAX_META_KEYWORDS = 10;
const SUGGESTED_KEYWORDS = 4;
/** A browser looks no further for the charset. */
const PRESCAN_BYTES = 1024;
const MULTI_BYTE = /^(utf|gb|big5|shift|euc)/;
const SAMPLE_CHARACTERS = 5000;

function descriptionOf(page: Page): string {
  return metaContent(page, 'description');
}

/** Fills a missing or empty meta tag. */
function requireMeta(page: Page, name: string, draft: () => string): Pick<Fault, 'span' | 'mend'> | undefined {
  if (metaContent(page, name) !== '') return undefined;
  const [empty] = metas(page, name);
  const content = draft();
  const markup = `<meta name="${name}" content="${escapeHtml(content)}">`;
  return {
    span: (empty ?? all(page, 'head')[0]).open,
    mend:
      content !== '' &&
      (() => ({ edits: empty ? setAttributes(page, empty, { content }) : [addToHead(page, markup)] })),
  };
}

function isTrue(label: string, file: SiteFile): boolean {
  const declared = browserCharset(label);
  const { charset, text } = textOf(file);
  if (declared === undefined || declared.startsWith('utf-16')) return false;
  if (charset === 'ascii' || (labelOf(declared) === labelOf(charset) && !/16|32$/.test(charset))) return true;
  // One-byte charsets are too alike for a guess to overrule the author.
  if (!MULTI_BYTE.test(declared) && !MULTI_BYTE.test(labelOf(charset))) return true;
  return decodeText(file.bytes, declared).text.replace(/\r\n?/g, '\n') === text;
}

function guessLanguage(page: Page, charset: string): string | undefined {
  const sample = page.text.replace(/\s+/g, ' ').slice(0, SAMPLE_CHARACTERS);
  const share = (pattern: RegExp): number => (sample.match(pattern)?.length ?? 0) / sample.length;
  if (share(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu) > 0.1) return 'ja';
  if (share(/\p{Script=Hangul}/gu) > 0.1) return 'ko';
  if (share(/\p{Script=Han}/gu) > 0.1) {
    return labelOf(charset) === 'big5' || share(/[們這個為說時會國]/g) > share(/[们这个为说时会国]/g)
      ? 'zh-TW'
      : 'zh-CN';
  }
  return share(/\b(the|and|of|with|you)\b/gi) > 0.004 ? 'en' : undefined;
}

function absoluteHref(link: Element): URL | undefined {
  const href = attribute(link, 'href')?.trim() ?? '';
  return (/^https?:\/\//i.test(href) && URL.parse(href)) || undefined;
}

function isLanguageCode(code: string): boolean {
  if (code.toLowerCase() === 'x-default') return true;
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(code)) return false;
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code.split('-')[0]) !== undefined;
}

function languageLinks(page: Page): Element[] {
  return linkTags(page, 'alternate').filter((link) => attribute(link, 'hreflang') !== undefined);
}

export const metaChecks: Checks<typeof META_CHECKS> = {
  'description-missing': onEachPage((page) => requireMeta(page, 'description', () => draftDescription(page))),

  'description-length': ifAnyPage(
    descriptionOf,
    onEachPage((page) => {
      const width = displayWidth(descriptionOf(page));
      const isOff = width > 0 && (width < DESCRIPTION_WIDTH.min || width > DESCRIPTION_WIDTH.max);
      return isOff && { values: { width, ...DESCRIPTION_WIDTH }, span: metas(page, 'description')[0].open };
    }),
  ),

  'description-duplicate': ifAnyPage(
    descriptionOf,
    onRepeats(descriptionOf, (page) => ({ span: metas(page, 'description')[0].open })),
  ),

  'meta-repeated': onEachPage((page) =>
    ['description', 'keywords'].flatMap((name) => {
      const tags = metas(page, name);
      const kept = tags.find((tag) => attribute(tag, 'content')?.trim()) ?? tags[0];
      return tags
        .filter((tag) => tag !== kept)
        .map(({ open }) => ({ span: open, values: { name }, mend: () => ({ edits: [removal(page, open!)] }) }));
    }),
  ),

  'meta-keywords': onHomepage((page, { keywords, tools }) =>
    requireMeta(page, 'keywords', () => {
      const terms = keywords.length > 0 ? keywords : suggestKeywords(page, tools.lexicon).slice(0, SUGGESTED_KEYWORDS);
      return terms.slice(0, MAX_META_KEYWORDS).join(',');
    }),
  ),

  'meta-keywords-many': ifAnyPage(
    (page) => metaContent(page, 'keywords'),
    onEachPage((page) => {
      const count = splitKeywords(metaContent(page, 'keywords')).length;
      return count > MAX_META_KEYWORDS && { values: { count }, span: metas(page, 'keywords')[0].open };
    }),
  ),

  charset: onEachPage((page, { site }, path) => {
    const file = site.files.get(path)!;
    const tags = charsetTags(page);
    const [first] = tags;
    const isEarly =
      first !== undefined && Buffer.byteLength(page.source.slice(0, first.element.open!.to)) <= PRESCAN_BYTES;
    const isRight = first !== undefined && isTrue(first.label, file);
    // Nothing can be done about a long comment before the head.
    if (isRight && (isEarly || first.element.index === all(page, 'head')[0].index + 1)) return undefined;
    const actual = labelOf(textOf(file).charset);
    const declaration = insertAt(headStart(page), `\n<meta charset="${isRight ? first.label : actual}">`);
    return {
      span: (first?.element ?? all(page, 'head')[0]).open,
      values: {
        actual: /16|32$/.test(textOf(file).charset) && actual === 'utf-8' ? textOf(file).charset : actual,
        declared: isEarly ? first.label : '—',
      },
      mend: () => ({ edits: [declaration, ...tags.map(({ element }) => removal(page, element.open!))] }),
    };
  }),

  lang: onEachPage((page, { site }, path) => {
    const [html] = all(page, 'html');
    if (attribute(html, 'lang')?.trim()) return undefined;
    const lang = guessLanguage(page, textOf(site.files.get(path)!).charset);
    const canSet = lang !== undefined && (html.open !== undefined || attribute(html, 'lang') === undefined);
    return {
      span: html.open,
      mend:
        canSet &&
        (() => ({
          edits: html.open ? setAttributes(page, html, { lang }) : [insertAt(page.start, `<html lang="${lang}">`)],
        })),
    };
  }),

  viewport: onEachPage((page) => requireMeta(page, 'viewport', () => 'width=device-width, initial-scale=1')),

  'canonical-missing': onHomepage((page, { addresses }, file) => {
    const markup = `<link rel="canonical" href="${escapeHtml(addresses.publicUrlOf(file))}">`;
    const span = all(page, 'head')[0].open;
    return linkTags(page, 'canonical').length === 0 && { span, mend: () => ({ edits: [addToHead(page, markup)] }) };
  }),

  'canonical-wrong': ifAnyPage(
    (page) => linkTags(page, 'canonical')[0],
    onEachPage((page, { addresses, site }, file) => {
      const links = linkTags(page, 'canonical');
      if (links.length === 0) return undefined;
      const own = addresses.publicUrlOf(file);
      const translations = languageLinks(page).map((link) => absoluteHref(link)?.href);
      const isWrong = (link: Element): boolean => {
        const url = absoluteHref(link);
        if (!url || url.href !== absoluteHref(links[0])?.href) return true;
        if (addresses.fileAt(url) === file) return false;
        const isCopyOfHome = file === site.home || /^(index|default)\./i.test(file);
        return (
          (url.href === addresses.root.href && !isCopyOfHome) ||
          (translations.includes(own) && translations.includes(url.href))
        );
      };
      return links
        .filter(isWrong)
        .map((link) => ({ span: link.open, values: { url: quote(attribute(link, 'href') ?? '') } }));
    }),
  ),

  hreflang: ifAnyPage(
    (page) => languageLinks(page)[0],
    onEachPage((page) =>
      languageLinks(page).flatMap((link) => {
        const language = attribute(link, 'hreflang')!.trim();
        return isLanguageCode(language) && absoluteHref(link)
          ? []
          : { span: link.open, values: { language: quote(language) } };
      }),
    ),
  ),

  noindex: onEachPage((page, { site }, file) => {
    const header = site.served?.robotsTags.find(([path]) => path === file)?.[1] ?? '';
    const tags = noindexTags(page).map((tag) => ({
      span: tag.open,
      values: { directive: `${attribute(tag, 'name')}: ${quote(attribute(tag, 'content')!)}` },
      // On any other page it may well be meant, and removing it would publish the page.
      mend: file === site.home && (() => ({ edits: [removal(page, tag.open!)] })),
    }));
    return forbidsIndexing(header) ? [...tags, { values: { directive: `X-Robots-Tag: ${quote(header)}` } }] : tags;
  }),
};
