/** From `from` up to, but not including, `to`. */
export interface Interval {
  from: number;
  to: number;
}

/** The interval with the largest sum, by Kadane's scan. It is empty when no value is positive. */
export function bestInterval(values: ArrayLike<number>): Interval {
  const best = { from: 0, to: 0 };
  let bestSum = 0;
  for (let index = 0, from = 0, sum = 0; index < values.length; index++) {
    if (sum <= 0) {
      from = index;
      sum = 0;
    }
    sum += values[index];
    if (sum <= bestSum) continue;
    bestSum = sum;
    best.from = from;
    best.to = index + 1;
  }
  return best;
}

export function indexesIn({ from, to }: Interval): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
