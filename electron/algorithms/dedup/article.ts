import { extractBody } from '../extract/extract-body.ts';
import type { Page } from '../extract/page/page.ts';
import { parsePage } from '../extract/page/parse-page.ts';
import { textAt } from '../extract/page/scan-html.ts';
import type { Article } from './matcher.ts';

const BOLD_TAGS = new Set(['b', 'strong']);
/** Each bold phrase costs a pass over its line. */
const LONGEST_MARKED_LINE = 5000;

/** The lines that hold a heading or bold words, by their plain text. */
function markedLines(page: Page, html: string): Map<string, string> {
  const marked = new Map<string, string>();
  for (const { tag, firstLine, nameEnd } of page.elements) {
    const line = page.lines[firstLine];
    if (!BOLD_TAGS.has(tag) || !line || line.text.length > LONGEST_MARKED_LINE) continue;
    const run = line.runs.find(({ start }) => start > nameEnd);
    const phrase = run && textAt(html, run.start, run.end).trim();
    const text = marked.get(line.text) ?? line.text;
    if (phrase && !text.includes(`**${phrase}**`)) marked.set(line.text, text.replace(phrase, '**$&**'));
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
