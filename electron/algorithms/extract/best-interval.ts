/** From `from` up to, but not including, `to`. */
export interface Interval {
  from: number;
  to: number;
  sum: number;
}

export const NO_INTERVAL: Interval = Object.freeze({ from: 0, to: 0, sum: 0 });

/**
 * The interval with the largest sum, by Kadane's scan; empty when no value is positive. `visit` sees, after each
 * value, the interval that ends there and the best so far.
 */
export function bestInterval(
  values: ArrayLike<number>,
  visit?: (index: number, running: Interval, best: Interval) => void,
): Interval {
  let best = NO_INTERVAL;
  let from = 0;
  let sum = 0;
  for (let index = 0; index < values.length; index++) {
    if (sum <= 0) {
      from = index;
      sum = 0;
    }
    sum += values[index];
    if (sum > best.sum) best = { from, to: index + 1, sum };
    visit?.(index, { from, to: index + 1, sum }, best);
  }
  return best;
}

export function indexesIn({ from, to }: Pick<Interval, 'from' | 'to'>): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
