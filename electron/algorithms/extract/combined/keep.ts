import type { Line, Page } from '../page/page.ts';

/** Lines that open with the same this many characters are copies. */
const COPY_OPENING = 30;
const MIN_COPY_LENGTH = 12;

/** The cut lies at least this far under the likeliest line, so that a page unlike any it has seen still has a body. */
const MARGIN = 1.5;
/** A reply is short and looks like much else on a page, so a thread is read more generously. */
const USUAL_CUT = { article: -0.2, thread: -0.6 };
const LOWEST_CUT = -2.5;

/** The log-odds above which a line is kept. */
export function cutFor(logOdds: Float64Array, isThread: boolean): number {
  const highest = logOdds.reduce((most, value) => Math.max(most, value), -Infinity);
  return Math.max(LOWEST_CUT, Math.min(isThread ? USUAL_CUT.thread : USUAL_CUT.article, highest - MARGIN));
}

/** The lines above the cut, without second copies, such as a quoted post. A refrain beside its first copy stays. */
export function keepLikely({ lines }: Page, logOdds: Float64Array, cut: number): number[] {
  const firstCopies = new Map<string, Line>();
  const isCopy = (line: Line): boolean => {
    if (line.length < MIN_COPY_LENGTH) return false;
    const opening = line.text.slice(0, COPY_OPENING);
    const first = firstCopies.get(opening);
    if (!first) firstCopies.set(opening, line);
    if (!first || first.block.parent === line.block.parent) return false;
    return line.text.startsWith(first.text);
  };
  return lines.filter((line) => logOdds[line.index] > cut && !isCopy(line)).map(({ index }) => index);
}
