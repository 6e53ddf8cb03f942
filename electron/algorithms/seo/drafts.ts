import { all, attribute, closest, textIn, type Element, type Page } from './page.ts';
import { remembered } from './site.ts';
import { cutToWidth, displayWidth, headingsOf, linesOf, mentions, nameOf, titleOf } from './words.ts';

export const TITLE_WIDTH = { min: 10, max: 64 };
export const SNIPPET_WIDTH = 156;

const PLACEHOLDER =
  /^((无标题|未标题|未命名|新建)(文档|网页|页面|页)?|我的(主页|首页|网页|网站)|首页|主页|网页|标题|untitled( document| page)?|new page|document|index|home(page)?|title|insert title here)[\s_-]*\d*$|\.(html?|psd)$/i;
const MAX_HEADING_CHARACTERS = 40;
const FONT_PIXELS = [0, 10, 13, 16, 18, 24, 32, 48];
const PROMINENT_PIXELS = 18;
const MIN_SENTENCE_WIDTH = 24;

export function isPlaceholder(title: string): boolean {
  return PLACEHOLDER.test(title);
}

/** `<font size>` from 1 to 7, or 0. */
export function fontLevel(size: string | undefined): number {
  const match = /^\s*([+-]?)(\d+)/.exec(size ?? '');
  if (!match) return 0;
  return Math.max(1, Math.min(7, match[1] ? 3 + Number(match[1] + match[2]) : Number(match[2])));
}

function prominence(element: Element): number {
  if (element.tag === 'font') return FONT_PIXELS[fontLevel(attribute(element, 'size'))];
  const size = /font-size\s*:\s*([\d.]+)(px|pt)/i.exec(attribute(element, 'style') ?? '');
  if (size) return Number(size[1]) * (size[2] === 'pt' ? 4 / 3 : 1);
  const names = `${attribute(element, 'class') ?? ''} ${attribute(element, 'id') ?? ''}`;
  return /\b(title|headline|logo|biaoti)\b/i.test(names) ? PROMINENT_PIXELS : 0;
}

/** What a reader takes for the page's heading: an `<h1>`, or else the largest short line, or the highest heading. */
export const mainHeading = remembered((page: Page): Element | undefined => {
  const [highest] = headingsOf(page)
    .filter((one) => nameOf(page, one))
    .sort((a, b) => a.tag.localeCompare(b.tag));
  if (highest?.tag === 'h1' || highest?.tag === 'h2') return highest;
  let best = highest;
  let size = highest ? PROMINENT_PIXELS : PROMINENT_PIXELS - 1;
  for (const element of page.elements) {
    if (element.holdsBlock || element.textTo === element.textFrom || prominence(element) <= size) continue;
    const { length } = textIn(page, element);
    if (length < 2 || length > MAX_HEADING_CHARACTERS || closest(element, ({ tag }) => /^h\d$/.test(tag))) continue;
    [best, size] = [element, prominence(element)];
  }
  return best;
});

function subjectOf(page: Page): string {
  const heading = mainHeading(page);
  const text = heading ? nameOf(page, heading) : (linesOf(page).find((line) => !isPlaceholder(line)) ?? '');
  return cutToWidth(text.replace(/^欢迎(光临|来到|访问)|[!！]$/g, '').trim(), TITLE_WIDTH.max);
}

export function joinTitle(parts: string[]): string {
  return parts.filter(Boolean).join(parts.some((part) => /\p{Script=Han}/u.test(part)) ? '_' : ' - ');
}

/** The homepage leads with the keywords that it really holds; any other page ends with the site's name. */
export function draftTitle(page: Page, home: Page, keywords: string[]): string {
  const subject = subjectOf(page);
  const fits = (parts: string[]): boolean => displayWidth(joinTitle(parts)) <= TITLE_WIDTH.max;
  if (page !== home) {
    const name = mainHeading(home) || isPlaceholder(titleOf(home)) ? subjectOf(home) : titleOf(home);
    return subject && !subject.includes(name) && fits([subject, name]) ? joinTitle([subject, name]) : subject;
  }
  const lead: string[] = [];
  for (const keyword of keywords) {
    if (mentions(page.text, keyword) && !mentions(subject, keyword) && fits([...lead, keyword, subject]))
      lead.push(keyword);
  }
  return joinTitle([...lead, subject]);
}

/** The page's first sentences, leaving out menus. */
export function draftDescription(page: Page): string {
  const anchors = new Set(all(page, 'a').map((anchor) => textIn(page, anchor)));
  const lines = linesOf(page).filter((line) => !anchors.has(line));
  const prose = lines.filter(
    (line) => displayWidth(line) >= MIN_SENTENCE_WIDTH && /[。！？，]|[.!?,](\s|$)/.test(line),
  );
  const chosen = [prose, lines, linesOf(page)].find((some) => some.length > 0) ?? [];
  const text = cutToWidth(chosen.slice(0, SNIPPET_WIDTH).join(' '), SNIPPET_WIDTH);
  const whole = /^.*([。！？]|[.!?](?=\s))/.exec(text)?.[0];
  return text.endsWith('…') && whole && displayWidth(whole) > SNIPPET_WIDTH / 3 ? whole : text;
}
