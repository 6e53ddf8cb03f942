import { Change, diff } from '@codemirror/merge';

const EFFORT = { scanLimit: 5000, timeout: 500 };
/** Each distinct line stands as one character, short of the surrogates. */
const MAX_DISTINCT_LINES = 0xd000;

/** Compares whole lines first, and characters only within lines that differ, so that an unchanged line is shown so. */
export function lineDiff(a: string, b: string): readonly Change[] {
  const codes = new Map<string, number>();
  const [left, right] = [a, b].map((text) => {
    const starts = [0];
    let coded = '';
    for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!codes.has(line)) codes.set(line, codes.size);
      coded += String.fromCharCode(codes.get(line)!);
      starts.push(starts.at(-1)! + line.length);
    }
    return { starts, coded };
  });
  if (codes.size > MAX_DISTINCT_LINES) return diff(a, b, EFFORT);
  return diff(left.coded, right.coded, EFFORT).flatMap((lines) => {
    const [atA, atB] = [left.starts[lines.fromA], right.starts[lines.fromB]];
    return diff(a.slice(atA, left.starts[lines.toA]), b.slice(atB, right.starts[lines.toB]), EFFORT).map(
      ({ fromA, toA, fromB, toB }) => new Change(atA + fromA, atA + toA, atB + fromB, atB + toB),
    );
  });
}
