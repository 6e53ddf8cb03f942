/** The default export of each `suites/<name>.ts`. `data` is the folder of public test sets. */
export type Suite = (options: { data: string }) => Promise<void>;

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** Median milliseconds of each contender. They take turns, so that a noisy moment hits all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 5,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, name] of names.entries()) {
      const start = performance.now();
      await contenders[name]();
      // The first round only warms up.
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index])])) as Record<Name, number>;
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}
