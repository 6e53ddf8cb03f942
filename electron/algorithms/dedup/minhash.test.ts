import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidateChance } from '../../../shared/labs/dedup/settings.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { compareByMinhash } from './minhash-pair.ts';
import { hashFamily, jaccard, rowsFor, signatureOf, toSet } from './minhash.ts';
import { mix, tokenise } from './tokens.ts';

const setOf = (items: number[]) => toSet(Int32Array.from(items));

test('signatures and similarities match Example 3.8 of Mining of Massive Datasets', () => {
  // In units of a fifth of 2³², arithmetic modulo 2³² is the book's arithmetic modulo 5.
  const unit = Math.ceil(2 ** 32 / 5);
  const family = { factors: Int32Array.of(unit, 3 * unit), offsets: Int32Array.of(unit - 2 ** 31, unit - 2 ** 31) };
  const sets = [[0, 3], [2], [1, 3, 4], [0, 2, 3]].map(setOf);
  const signatures = sets.map((set) =>
    Array.from(signatureOf(set, family), (value) => Math.round((value + 2 ** 31) / unit)),
  );
  expect(signatures).toEqual([
    [1, 0],
    [3, 2],
    [0, 0],
    [1, 0],
  ]);
  expect(sets.slice(1).map((set) => jaccard(sets[0], set))).toEqual([0, 1 / 4, 2 / 3]);
});

test('the chance of becoming a candidate matches the book’s table for 20 bands of 5', () => {
  const chances = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7].map((similarity) =>
    Number(candidateChance(similarity, 20, 5).toFixed(3)),
  );
  expect(chances).toEqual([0.006, 0.047, 0.186, 0.47, 0.802, 0.975]);
});

test('a stricter threshold gets longer bands', () => {
  expect([0.05, 0.45, 1].map(rowsFor)).toEqual([1, 3, 192]);
});

test('the share of equal minima estimates the similarity', () => {
  const [a, b] = [0, 200].map((from) => setOf(Array.from({ length: 600 }, (_, index) => mix(from + index))));
  const [first, second] = [a, b].map((set) => signatureOf(set, hashFamily(3001, 5)));
  expect(first.filter((value, at) => value === second[at]).length / 3001).toBeCloseTo(0.5, 1);
});

test('Jaccard agrees with the built-in sets', () => {
  const items = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1 });
  fc.assert(
    fc.property(items, items, (a, b) => {
      expect(jaccard(setOf(a), setOf(b))).toBe(new Set(a).intersection(new Set(b)).size / new Set([...a, ...b]).size);
    }),
  );
});

test('case, width, punctuation and traditional forms do not count', () => {
  expect(tokenise('手機電池，ＵＳＢ  Port!').hashes).toEqual(tokenise('手机 电池 usb port').hashes);
  expect(tokenise('𠮷野 in 2026').hashes).toHaveLength(4);
});

test('any two texts give the same result with and without steps', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 30 }).map((rest) => `字${rest}`);
  const settings = { size: 3, bands: 3, rows: 2, threshold: 0.5, seed: 1 };
  fc.assert(
    fc.property(text, text, (a, b) => {
      expect(compareByMinhash({ a, b }, settings, keepSteps())).toEqual(compareByMinhash({ a, b }, settings));
      expect(compareByMinhash({ a, b: a }, settings)).toMatchObject({ measure: 1, estimate: 1, isDuplicate: true });
    }),
  );
});
