import { linkShare, sizeOf, type Line } from '../page/page.ts';

const UNPUNCTUATED_WEIGHT = 0.3;
const TAG_COST = 2;
const MAX_COUNTED_TAGS = 20;

/** How much running text a line holds. */
export function proseOf(line: Line): number {
  return sizeOf(line) * (1 - linkShare(line)) * (line.marks > 0 ? 1 : UNPUNCTUATED_WEIGHT);
}

/** A first guess at what a line adds to the body: its prose, less its links and the markup that leads up to it. */
export function roughValue(line: Line): number {
  return proseOf(line) - sizeOf(line) * linkShare(line) - TAG_COST * Math.min(line.tagsBefore, MAX_COUNTED_TAGS);
}
