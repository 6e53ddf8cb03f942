import type { ReactNode } from 'react';
import type { Size } from '../../figures/graph/model.ts';
import { LineChart, type Series } from '../../figures/line-chart.tsx';
import { useWords } from '../../locales/language.ts';
import { rankWords } from './words.ts';

export function powerOfTen(value: number): string {
  return value >= 0.01 ? String(value) : value.toExponential(0);
}

function seriesOf(label: string, changes: readonly number[]): Series {
  return { label, points: changes.map((change, round) => [round + 1, change]) };
}

/** The L1 change of each round, on a log scale. With `powerChanges`, it is Gauss-Seidel's beside power iteration's. */
export function ChangeChart({
  changes,
  powerChanges,
  ...room
}: Size & { changes: readonly number[]; powerChanges?: readonly number[] }): ReactNode {
  const words = useWords(rankWords);
  const series = powerChanges
    ? [seriesOf(words.gaussSeidel, changes), seriesOf(words.power, powerChanges)]
    : [seriesOf(words.change, changes)];
  return (
    <LineChart
      {...room}
      x={{ label: words.round, whole: true, domain: [0, Math.max(4, changes.length, powerChanges?.length ?? 0)] }}
      y={{ label: words.change, log: true, format: powerOfTen }}
      series={series}
    />
  );
}
