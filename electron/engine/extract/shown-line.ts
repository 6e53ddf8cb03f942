import type { ShownLine } from '../../../shared/labs/extract.ts';
import { tidy } from '../../algorithms/extract/page/line-writer.ts';
import type { Line, PageElement } from '../../algorithms/extract/page/page.ts';

const PATH_TAGS = 5;
const MAX_SOURCE_LENGTH = 400;
const MAX_LEAD_LENGTH = 160;
const FOLLOWING_TAGS = /^\s*(?:<\/\w+>\s*|<br\s?\/?>){0,2}/i;

function pathOf({ block }: Line): string {
  const tags: string[] = [];
  for (let at: PageElement | undefined = block; at && tags.length <= PATH_TAGS; at = at.parent) tags.unshift(at.tag);
  return (tags.length > PATH_TAGS ? tags.with(0, '…') : tags).join(' > ');
}

/** A line as it is written, from its block's tag if that is near, to the tags that end it. */
function sourceOf({ block, runs, index }: Line, html: string): string {
  const [{ start }, { end }] = [runs[0], runs[runs.length - 1]];
  const blockStart = block.nameEnd - `<${block.tag}`.length;
  const from = block.parent && block.firstLine === index && start - blockStart < MAX_LEAD_LENGTH ? blockStart : start;
  const following = FOLLOWING_TAGS.exec(html.slice(end, end + MAX_LEAD_LENGTH))?.[0] ?? '';
  const source = tidy(html.slice(from, end) + following);
  return source.length > MAX_SOURCE_LENGTH ? `${source.slice(0, MAX_SOURCE_LENGTH).toWellFormed()}…` : source;
}

export function showLine(line: Line, html: string): ShownLine {
  return { text: line.text, path: pathOf(line), source: sourceOf(line, html) };
}
