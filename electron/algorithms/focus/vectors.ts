import type { WeightedWord } from '../../../shared/labs/focus/algorithms.ts';

/** A number for each word: a count or a weight. */
export type Vector = Map<string, number>;

export function addTo(total: Vector, part: Iterable<WeightedWord>, factor = 1): Vector {
  for (const [word, weight] of part) total.set(word, (total.get(word) ?? 0) + weight * factor);
  return total;
}

export function unit(vector: Vector): Vector {
  let squares = 0;
  for (const weight of vector.values()) squares += weight ** 2;
  return squares > 0 ? addTo(new Map(), vector, 1 / Math.sqrt(squares)) : new Map();
}

/** Of unit vectors. Words that count against a topic never take it below 0. */
export function cosine(a: Vector, b: Vector): number {
  if (a.size > b.size) return cosine(b, a);
  let total = 0;
  for (const [word, weight] of a) total += weight * (b.get(word) ?? 0);
  return Math.max(0, total);
}

/** The words furthest from 0. */
export function heaviest(words: Iterable<WeightedWord>, count: number): WeightedWord[] {
  return [...words]
    .filter(([, weight]) => weight !== 0)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .slice(0, count);
}
