import { marked } from 'marked';
import Mustache from 'mustache';
import { practiceSite } from '../../../shared/practice-web.ts';
import { pageSource, siteText, type PageSource } from './content.ts';

const LAYOUT_FILE = 'layout.mustache';
const FROM_DAY = /^@(\d+) (.*\n?)/gm;
const COMMENT = /^> (.+?)：(.*)\n?/gm;
const REPOST_PLACE = '{{original}}';

/** The day on which the page last changed, seen from the given day. */
export function editionOf(page: PageSource, day: number): number {
  const days = [...page.body.matchAll(FROM_DAY)].map((match) => Number(match[1]));
  return Math.max(0, ...days.filter((changed) => changed <= day));
}

function bodyOn(page: PageSource, day: number): string {
  return page.body.replace(FROM_DAY, (_, from: string, line: string) => (Number(from) <= day ? line : ''));
}

/** The article that a repost copies, as first published, with the repost's `old => new | …` edits made. */
function copiedText({ fields }: PageSource): string {
  const original = fields.repost && pageSource(fields.repost);
  if (!original) return '';
  let text = bodyOn(original, 0)
    .replace(COMMENT, '')
    .replace(/!\[.*?\]\(.*?\)/g, '')
    .replace(/\[(.*?)\]\(.*?\)/g, '$1');
  for (const edit of fields.edits?.split(' | ') ?? []) {
    const [before, after] = edit.split(' => ');
    text = text.replace(before, after);
  }
  return text.trim();
}

/** Old forums know no paragraphs, only line breaks. */
function withLineBreaks(markdown: string): string {
  return marked.parseInline(markdown.trim(), { async: false, breaks: false }).replaceAll('\n', '<br>\n');
}

/** Puts a page, as it is on the given day, into its site's layout. */
export function renderPage(page: PageSource, day: number): string {
  const { host } = new URL(page.url);
  const source = bodyOn(page, day).replace(REPOST_PLACE, () => copiedText(page));
  const comments = [...source.matchAll(COMMENT)].map(([, nickname, text], index) => ({
    nickname,
    floor: index + 2,
    text: withLineBreaks(text),
  }));
  const text = source.replace(COMMENT, '');
  return Mustache.render(siteText(host, page.fields.layout ?? LAYOUT_FILE), {
    ...page.fields,
    site: practiceSite(host)?.name.zh,
    body: marked.parse(text, { async: false }),
    lines: () => withLineBreaks(text),
    comments,
    commentCount: comments.length,
    related: page.fields.related?.split(' | ').map((link) => marked.parseInline(link, { async: false })),
  });
}
