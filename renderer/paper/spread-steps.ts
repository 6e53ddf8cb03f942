/** Up to `count` step indices, spread evenly from the first to the last. */
export function spreadSteps(length: number, count: number): number[] {
  const shown = Math.min(length, count);
  return Array.from({ length: shown }, (_, place) => Math.round((place * (length - 1)) / Math.max(1, shown - 1)));
}
