import type { WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { CODE_UNITS } from './characters.ts';

/**
 * How a character behaves across the dictionary's words. It lets the perceptron treat a character that the training
 * sentences never show like others of its sort.
 */
export const [SURNAME, GIVEN_NAME, FOREIGN, SUFFIX, PREFIX, OPENS, CLOSES] = Array(7).keys();
export const HABITS = 7;

const LEVELS = 4;

/** By `code * HABITS + habit`: 0 for a character in no word, else the habit's share of its uses, from 1 to 5. */
export function characterHabits(entries: WordEntry[]): Int8Array {
  const words = new Set(entries.map(({ word }) => word));
  const uses = new Float32Array(CODE_UNITS);
  const counts = new Float32Array(CODE_UNITS * HABITS);
  for (const { word, tag = '' } of entries) {
    const last = word.length - 1;
    if (last === 0) continue;
    const count = (index: number, habit: number): number => counts[word.charCodeAt(index) * HABITS + habit]++;
    const isName = tag === 'nr' && last === 2;
    for (let index = 0; index <= last; index++) {
      uses[word.charCodeAt(index)]++;
      if (isName) count(index, index === 0 ? SURNAME : GIVEN_NAME);
      if (tag === 'nrt') count(index, FOREIGN);
    }
    count(0, OPENS);
    count(last, CLOSES);
    if (last > 1 && words.has(word.slice(0, -1))) count(last, SUFFIX);
    if (last > 1 && words.has(word.slice(1))) count(0, PREFIX);
  }
  return Int8Array.from(counts, (count, cell) => {
    const total = uses[Math.floor(cell / HABITS)];
    return total === 0 ? 0 : 1 + Math.min(LEVELS, Math.floor((LEVELS + 2) * Math.sqrt(count / (total + 2))));
  });
}
