import type { CommonChange, LineBlockChange } from '../../../shared/labs/extract.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import type { Interval } from './best-interval.ts';
import { conclude, keptDecision, lineValues, splitStep } from './common-steps.ts';
import { rangeSums, sizeOf, type Page } from './page/page.ts';

const BLOCK_ROWS = 3;

/** Going from one paragraph to the next takes a closing and an opening tag, and leaves no blank row. */
const BREAKS_PER_ROW = 2;

/** A stretch of rows from where the distribution rises past the threshold to where it falls to zero. */
interface Hill extends Interval {
  peak: number;
}

/** Each line's row, as if the page were written with its block tags on rows of their own. Minifying changes nothing. */
function rowsOf({ lines }: Page): number[] {
  let row = -1;
  return lines.map(
    ({ breaksBefore }) => (row += 1 + Math.min(BLOCK_ROWS, Math.floor(Math.max(0, breaksBefore - 1) / BREAKS_PER_ROW))),
  );
}

/** Y(i): the characters in three rows, starting at row i. The last is zero, so every hill ends. */
function distributionOf({ lines }: Page, rows: number[]): number[] {
  const sizes = new Float64Array((rows.at(-1) ?? 0) + 2);
  for (const line of lines) sizes[rows[line.index]] = sizeOf(line);
  const size = rangeSums(sizes);
  return Array.from(sizes, (_, row) => Math.round(size(row, row + BLOCK_ROWS)));
}

/** Keeps the hill of the line-block distribution that holds its highest point. */
export function keepByLineBlocks(
  page: Page,
  params: { threshold: number },
  recorder: Recorder<LineBlockChange | CommonChange> = NO_RECORDER,
): number[] {
  recorder.step?.(splitStep(page));
  const rows = rowsOf(page);
  const heights = distributionOf(page, rows);
  // On a page too short to reach the threshold, the highest point stands in for it.
  const threshold = Math.min(
    params.threshold,
    heights.reduce((most, height) => Math.max(most, height), 1),
  );
  recorder.step?.({
    line: 'rows',
    say: threshold < params.threshold ? 'lowRows' : 'rows',
    values: { count: heights.length, threshold },
    change: { type: 'rows', rows, count: heights.length, threshold, top: heights.reduce((a, b) => Math.max(a, b)) },
  });

  const hills: Hill[] = [];
  let open: Hill | undefined;
  let row = 0;
  for (const line of page.lines) {
    const [start, wasOpen] = [row, open];
    // A line's step runs from the first block that reaches it to the gap after it, so it meets at most one hill.
    const end = Math.max(rows[line.index] + 1, (rows[line.index + 1] ?? Infinity) - BLOCK_ROWS + 1);
    let hill = open;
    for (; row < Math.min(end, heights.length); row++) {
      if (!open && heights[row] >= threshold) hills.push((hill = open = { from: row, to: row, peak: 0 }));
      if (heights[row] === 0) open = undefined;
      if (open) Object.assign(open, { to: row + 1, peak: Math.max(open.peak, heights[row]) });
    }
    const event = hill ? (open ? (wasOpen ? 'high' : 'rise') : wasOpen ? 'fall' : 'spike') : 'low';
    recorder.step?.({
      line: event === 'rise' ? 'rise' : hill && !open ? 'fall' : 'scan',
      say: event,
      values: { ...lineValues(line), height: Math.max(...heights.slice(start, row)), threshold, peak: hill?.peak ?? 0 },
      change: {
        type: 'scan',
        line: line.index,
        heights: heights.slice(start, row),
        hill: hill && { from: hill.from, to: hill.to },
      },
    });
  }
  if (hills.length === 0) return conclude(page, [], recorder);

  const highest = hills.reduce((best, hill) => (hill.peak > best.peak ? hill : best));
  const inside = [...rows.keys()].filter((line) => rows[line] >= highest.from && rows[line] < highest.to);
  recorder.step?.({
    line: 'keep',
    say: 'highest',
    values: { count: hills.length, peak: highest.peak },
    change: { type: 'highest', hill: hills.indexOf(highest) },
    decision: keptDecision(page, inside),
  });
  return conclude(page, inside, recorder);
}
