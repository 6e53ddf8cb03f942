import { posix } from 'node:path';
import type { LINK_CHECKS } from '../../../../shared/labs/seo/checks/site.ts';
import { decodePath, type Link } from '../addresses.ts';
import { onEachPage, quote, type Checks, type Mend } from '../finding.ts';
import { setAttributes } from '../markup.ts';
import { all, attribute, descendants, outer, textIn, tokens, type Element, type Page } from '../page.ts';
import { allLinks, clickDepths, pageGraph, type Survey } from '../survey.ts';
import { fold, nameOf } from '../words.ts';
import { indexablePages } from './indexing.ts';
import { faultAt, pageLinks } from './structure.ts';

const BREADCRUMB_DEPTH = 2;

const VAGUE_CHINESE =
  /^(请?(点击|单击|点|猛戳|戳)(这里|这儿|此处|此|我|链接)?(查看|进入|了解|访问|下载)?(更多|详情)?|(查看|了解|阅读|显示)?(更多|详情|详细|全文|全部)(内容|信息|详情)?|这里|这儿|此处|链接|进入|查看|點擊這裡|這裡|詳情|閱讀更多)$/;
const VAGUE_OTHER = new Set(
  (
    'click,click here,click this,go,here,information,learn more,more,more info,more information,right here,read more,' +
    'see more,start,this,link,this link,details,こちら,ここをクリック,こちらをクリック,リンク,続きを読む,여기,더보기'
  ).split(','),
);
const SCRIPT_JUMP =
  /^(?:javascript:)?\s*(?:(?:window|document|self)\.)?location(?:\.href)?\s*=\s*(['"])([^'"]+)\1[\s;]*(?:return false[\s;]*)?$/i;
const NEEDS_HREF = ['onclick', 'target', 'download', 'ping', 'rel', 'hreflang', 'type', 'referrerpolicy'];

function isVague(text: string): boolean {
  const bare = fold(text)
    .replace(/[^\p{L}\p{N} ]/gu, '')
    .trim();
  return VAGUE_CHINESE.test(bare.replaceAll(' ', '')) || VAGUE_OTHER.has(bare);
}

/** The name by which two spellings are taken for one file: its case and the kind of its extension do not count. */
function looseName(path: string): string {
  return path
    .normalize()
    .toLowerCase()
    .replace(/\.html$/, '.htm')
    .replace(/\.jpeg$/, '.jpg');
}

function filesByName({ site }: Survey): Map<string, string[]> {
  return Map.groupBy(site.files.keys(), (path) => looseName(posix.basename(path)));
}

/** The one file that a broken link can have meant. */
function meantFile(survey: Survey, { path, reference }: Link): string | undefined {
  const wanted = looseName(path ?? decodePath(reference.written.split(/[?#]/, 1)[0]).replaceAll('\\', '/'));
  const name = posix.basename(wanted);
  const namesakes = survey.once(filesByName).get(name) ?? [];
  const alike = namesakes.filter((file) => looseName(file) === wanted);
  if (alike.length > 0) return alike.length === 1 ? alike[0] : undefined;
  // Every folder has an index page, so that name alone proves nothing.
  if (
    survey.site.served ||
    (path !== undefined &&
      name === 'index.htm' &&
      posix.dirname(wanted) !== '.' &&
      !reference.written.startsWith('index'))
  )
    return undefined;
  const open = namesakes.filter((file) => !survey.isAdmin(file));
  return open.length === 1 ? open[0] : undefined;
}

function needsScript(anchor: Element): boolean {
  const href = attribute(anchor, 'href')?.trim();
  if (attribute(anchor, 'role')?.trim() || (!href && (attribute(anchor, 'name') ?? attribute(anchor, 'id'))))
    return false;
  if (href === undefined) return NEEDS_HREF.some((name) => attribute(anchor, name) !== undefined);
  if (href === '' || href === '#') return /location|open\(/.test(attribute(anchor, 'onclick') ?? '');
  return /^javascript:/i.test(href.replace(/\s/g, '')) || !URL.canParse(href, 'http://localhost/');
}

function unscript(page: Page, anchor: Element): (() => Mend) | false {
  const onclick = attribute(anchor, 'onclick');
  const href = SCRIPT_JUMP.exec(onclick ?? attribute(anchor, 'href') ?? '')?.[2];
  const isAddress = href !== undefined && URL.parse(href, 'http://localhost/')?.protocol.startsWith('http') === true;
  return isAddress && (() => ({ edits: setAttributes(page, anchor, { href, onclick: undefined }) }));
}

function hasBreadcrumbs(page: Page): boolean {
  return (
    /bread-?crumb|crumbs/i.test(page.source) ||
    /(当前位置|您的位置|所在位置)|(首页|主页|home)\s*(>|»|›|→|\/|＞)/i.test(page.text)
  );
}

export const linkChecks: Checks<typeof LINK_CHECKS> = {
  'link-broken': (survey) =>
    survey
      .once(allLinks)
      .filter((link) => link.isBroken)
      .map((link) => {
        const meant = meantFile(survey, link);
        return {
          ...faultAt(link),
          mend: meant !== undefined && (() => ({ edits: [survey.addresses.redirect(link, meant)] })),
        };
      }),

  'link-backslash': (survey) =>
    survey.once(allLinks).flatMap((link) => {
      const { from, to, written } = link.reference;
      if (link.isBroken || !link.url || !/^[^?#]*\\/.test(written)) return [];
      const text = survey
        .text(link.file)!
        .slice(from, to)
        .replace(/^[^?#]*/, (path) => path.replaceAll('\\', '/'));
      return {
        ...faultAt(link),
        mend: text.includes('/') && !/^[^?#]*&/.test(text) && (() => ({ edits: [{ from, to, text }] })),
      };
    }),

  orphan: (survey) =>
    survey.site.served
      ? []
      : survey
          .once(indexablePages)
          .filter((file) => !survey.once(clickDepths).has(file))
          .map((file) => ({ file })),

  'dead-end': onEachPage((_, survey, file) => {
    const leadsOn = survey
      .linksOf(file)
      .some(
        ({ reference, path, target, isBroken }) =>
          reference.kind === 'link' && path !== undefined && target !== file && !isBroken,
      );
    return survey.once(pageGraph).size > 1 && !leadsOn && {};
  }),

  nofollow: (survey) =>
    survey.once(pageLinks).flatMap((link) => {
      const { element } = link.reference;
      const rel = tokens(element!, 'rel');
      const { target } = link;
      if (!rel.includes('nofollow') || !target || survey.isAdmin(target) || !survey.verdict(target).allowed) return [];
      const rest = rel.filter((word) => word !== 'nofollow').join(' ') || undefined;
      return {
        ...faultAt(link),
        mend: () => ({ edits: setAttributes(survey.page(link.file), element!, { rel: rest }) }),
      };
    }),

  'link-script': onEachPage((page) =>
    all(page, 'a')
      .filter((anchor) => anchor.open && needsScript(anchor))
      .map((anchor) => ({
        span: anchor.open,
        values: { text: quote(nameOf(page, anchor)) || '<a>' },
        mend: unscript(page, anchor),
      })),
  ),

  'anchor-vague': onEachPage((page) =>
    all(page, 'a').flatMap((anchor) => {
      const text = textIn(page, anchor);
      const leadsAway = /^(?!#|javascript:|mailto:)./i.test(attribute(anchor, 'href') ?? '');
      return leadsAway && isVague(text) ? { span: outer(anchor), values: { text } } : [];
    }),
  ),

  'anchor-empty': (survey) =>
    survey.once(pageLinks).flatMap((link) => {
      const page = survey.page(link.file);
      const element = link.reference.element!;
      if (!/^(a|area)$/.test(element.tag) || nameOf(page, element) !== '' || attribute(element, 'aria-labelledby'))
        return [];
      const image = element.tag === 'area' ? element : descendants(page, element).find(({ tag }) => tag === 'img');
      const reword =
        image && ((alt: string): Mend => ({ edits: alt === '' ? [] : setAttributes(page, image, { alt }) }));
      return { ...faultAt(link), span: (image ?? element).open, reword };
    }),

  breadcrumbs: onEachPage((page, survey, file) => {
    const depth = survey.once(clickDepths).get(file) ?? 0;
    return depth >= BREADCRUMB_DEPTH && !hasBreadcrumbs(page) && { values: { depth } };
  }),
};
