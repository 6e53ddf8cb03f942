import type { Pair, Value } from './job.ts';

/** In characters: about what a page with a few links takes. */
const STRUCTURED_RECORD_SIZE = 100;

/** A text's lines that are not blank. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== '');
}

export function sizeOf([, value]: Pair): number {
  return typeof value === 'string' ? value.length : STRUCTURED_RECORD_SIZE;
}

/** Cuts the records, in order, into `count` runs of about equal size. A run is empty only if the records run out. */
export function splitRecords<Held extends Value>(records: Pair<Held>[], count: number): Pair<Held>[][] {
  const sizes = records.map(sizeOf);
  let left = sizes.reduce((sum, size) => sum + size, 0);
  let end = 0;
  return Array.from({ length: count }, (_, split) => {
    const start = end;
    const later = count - split - 1;
    const goal = left - left / (later + 1);
    const takes = (): boolean => end === start || (records.length - end > later && left - sizes[end] / 2 >= goal);
    while (end < records.length && takes()) left -= sizes[end++];
    return records.slice(start, end);
  });
}
