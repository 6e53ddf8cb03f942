// Tasks as the lines of text that Spark's `pipe` carries. Spark schedules them and does the shuffle in between.
import type { Job, Value } from '../../algorithms/mapreduce/job.ts';
import { perform, type MapTask } from '../../algorithms/mapreduce/tasks.ts';

type Shuffled = [mapper: number, key: string, values: Value[]];

/** From map tasks, one a line, to `reducer<TAB>JSON` for each key. */
export function mapLines(job: Job, lines: string[]): string[] {
  return lines.flatMap((line) => {
    const task = JSON.parse(line) as MapTask;
    return perform(job, task).output!.partitions.flatMap((partition, reducer) =>
      partition.map((group) => `${reducer}\t${JSON.stringify([task.worker, ...group] satisfies Shuffled)}`),
    );
  });
}

/** From one reducer's share of that JSON to `[key, value]` lines. */
export function reduceLines(job: Job, lines: string[]): string[] {
  // Spark delivers in any order. In the mappers' order, sums of fractions come out the same to the last digit.
  const arrived = lines.map((line) => JSON.parse(line) as Shuffled).sort(([a], [b]) => a - b);
  const partitions = [...Map.groupBy(arrived, ([mapper]) => mapper).values()].map((groups) =>
    groups.map(([, ...group]) => group),
  );
  return perform(job, { role: 'reducer', worker: 0, partitions }).output!.map((pair) => JSON.stringify(pair));
}
