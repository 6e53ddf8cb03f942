import { scoreOf, type Score } from '../../../shared/labs/segment/answer.ts';

/** Compares two segmentations of the same characters. A word is right when both its ends match. */
export function scoreWords(found: readonly string[], expected: readonly string[]): Score {
  let right = 0;
  let next = 0;
  let expectedStart = 0;
  let start = 0;
  for (const word of found) {
    while (next < expected.length && expectedStart < start) expectedStart += expected[next++].length;
    if (expectedStart === start && expected[next]?.length === word.length) right++;
    start += word.length;
  }
  return scoreOf(right, found.length, expected.length);
}
