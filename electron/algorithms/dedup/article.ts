import { extractBody } from '../extract/extract-body.ts';
import type { Page } from '../extract/page/page.ts';
import { parsePage } from '../extract/page/parse-page.ts';
import { textAt } from '../extract/page/scan-html.ts';
import type { Article } from './matcher.ts';

const BOLD_TAGS = new Set(['b', 'strong']);
const BOLD_END = /<\/(b|strong)\b/i;
/** Each bold phrase costs a pass over its line. */
const LONGEST_MARKED_LINE = 5000;

/** The lines that hold a heading or bold words, by their plain text. */
function markedLines(page: Page, html: string): Map<string, string> {
  const marked = new Map<string, string>();
  const openings = page.elements.filter(({ tag }) => BOLD_TAGS.has(tag)).map(({ nameEnd }) => nameEnd);
  let next = 0;
  for (const line of page.lines) {
    for (const { start, end } of line.runs) {
      const first = next;
      while (openings[next] < start) next++;
      if (next === first || line.text.length > LONGEST_MARKED_LINE) continue;
      // An icon is often an empty bold tag.
      if (BOLD_END.test(html.slice(openings[next - 1], start))) continue;
      const phrase = textAt(html, start, end).trim();
      const text = marked.get(line.text) ?? line.text;
      if (phrase && !text.includes(`**${phrase}**`)) marked.set(line.text, text.replace(phrase, '**$&**'));
    }
  }
  for (const { block, text } of page.lines) if (/^h[1-6]$/.test(block.tag)) marked.set(text, `## ${text}`);
  return marked;
}

/** A page's title and body, with the marks that the concept method weighs. */
export function articleOf(html: string): Article {
  const { title, text } = extractBody(html);
  const page = parsePage(html);
  if (text === '') return { text: page.lines.map((line) => line.text).join('\n'), isBodiless: true };
  const marked = markedLines(page, html);
  const lines = text.split('\n').filter((line) => line !== title);
  return { text: [...(title ? [`# ${title}`] : []), ...lines.map((line) => marked.get(line) ?? line)].join('\n') };
}
