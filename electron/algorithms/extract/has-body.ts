import { proseOf } from './combined/prose.ts';
import { isSmallPrint } from './combined/text-clues.ts';
import { linkShare, sizeOf, type Line, type Page } from './page/page.ts';

/** A sentence or two is a body on any page. Less is one only if the page has little else. */
const AMPLE_PROSE = 25;
const MIN_PAGE_SHARE = 0.15;
const MAX_LINK_SHARE = 0.7;

function total(lines: Line[], measure: (line: Line) => number): number {
  return lines.reduce((sum, line) => sum + measure(line), 0);
}

/** Whether the chosen lines amount to a body. A list of links, a login form or an empty shell has none. */
export function hasBody({ lines }: Page, chosen: number[]): boolean {
  const said = chosen.map((index) => lines[index]).filter((line) => !isSmallPrint(line));
  const size = total(said, sizeOf);
  if (size === 0 || total(said, (line) => sizeOf(line) * linkShare(line)) > MAX_LINK_SHARE * size) return false;
  const prose = total(said, proseOf);
  return prose >= AMPLE_PROSE || prose >= MIN_PAGE_SHARE * total(lines, sizeOf);
}
