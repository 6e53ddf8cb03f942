import { reducerId, type MapReduceChange } from '../../../shared/labs/mapreduce/steps.ts';
import { keepSteps, NO_RECORDER, type Recorder, type Step } from '../../../shared/trace.ts';
import { byKey, type Job, type Pair, type Value } from './job.ts';
import { brief, briefList, showPair, TOLD_PAIRS, TOLD_RECORDS, TOLD_VALUES } from './telling.ts';

type Teller = Recorder<MapReduceChange>;

/** One mapper's output for one reducer: each key with its values. */
export type Partition = Pair<Value[]>[];

interface Attempt {
  worker: number;
  /** Whether to bring back steps. */
  tells?: boolean;
  /** The worker stops half-way, and what it has done is lost. */
  fails?: boolean;
}

export interface MapTask extends Attempt {
  role: 'mapper';
  records: Pair[];
  reducers: number;
  combines: boolean;
}

export interface ReduceTask extends Attempt {
  role: 'reducer';
  /** From each mapper, in order. */
  partitions: Partition[];
  /** The keys to tell of. */
  followed?: string[];
}

export type Task = MapTask | ReduceTask;

export interface MapOutput {
  partitions: Partition[];
  emitted: number;
  followed: string[];
}

export type OutputOf<Of extends Task> = Of extends MapTask ? MapOutput : Pair[];

export interface Outcome<Of extends Task = Task> {
  /** Absent when the worker failed. */
  output: OutputOf<Of> | undefined;
  steps: Step<MapReduceChange>[];
}

const RELATIVE_TOLERANCE = 0.01;

/** The sum of the key's character codes, which a student can work out by hand. */
export function hashOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash += key.charCodeAt(index);
  return hash;
}

export function pairCount(partition: Partition): number {
  return partition.reduce((count, [, values]) => count + values.length, 0);
}

function mapRecords(
  job: Job,
  task: MapTask,
  recorder: Teller,
): { groups: Map<string, Value[]>; emitted: number; told: Pair[] } {
  const { worker: mapper, records } = task;
  const groups = new Map<string, Value[]>();
  const told: Pair[] = [];
  let emitted = 0;
  let isTold = recorder.step !== undefined;
  const emit = (key: string, value: Value): void => {
    const values = groups.get(key);
    if (values) values.push(value);
    else groups.set(key, [value]);
    if (emitted++ < TOLD_PAIRS && isTold) told.push([key, value]);
  };
  const end = task.fails ? Math.ceil(records.length / 2) : records.length;
  for (let record = 0; record < end; record++) {
    const before = emitted;
    isTold &&= record < TOLD_RECORDS;
    job.map(...records[record], emit);
    if (!isTold && record < end - 1) continue;
    recorder.step?.({
      line: 'map',
      say: isTold ? 'map' : 'mapRest',
      values: { mapper, record: brief(records[record][0]), pairs: emitted - before, rest: end - TOLD_RECORDS, emitted },
      change: { type: 'map', mapper, record, pairs: told.slice(before).map(showPair), total: emitted },
    });
  }
  return { groups, emitted, told };
}

function tellPartition(task: MapTask, key: string, pair: number, recorder: Teller): void {
  const { worker: mapper, reducers } = task;
  const hash = hashOf(key);
  const reducer = hash % reducers;
  const candidates = Array.from({ length: reducers }, (_, one) => ({ id: reducerId(one), label: `Reducer ${one}` }));
  recorder.step?.({
    line: 'partition',
    say: 'partition',
    values: { mapper, key: brief(key), hash, reducers, reducer },
    change: { type: 'partition', mapper, pair, reducer },
    decision: reducers > 1 ? { kind: 'choice', ask: 'partition', candidates, chosen: reducerId(reducer) } : undefined,
  });
}

function runMap(job: Job, task: MapTask, recorder: Teller): MapOutput | undefined {
  const { worker: mapper, reducers } = task;
  const { groups, emitted, told } = mapRecords(job, task, recorder);
  if (task.fails) return undefined;
  const combines = task.combines && job.combine !== undefined;
  const partitions = Array.from({ length: reducers }, (): Partition => []);
  for (const [key, values] of groups) {
    const kept = combines ? job.combine!(key, values) : values;
    groups.set(key, kept);
    if (kept.length > 0) partitions[hashOf(key) % reducers].push([key, kept]);
  }

  const followed = [...new Set(told.map(([key]) => key))].filter((key) => groups.get(key)!.length > 0);
  const sizes = partitions.map(pairCount);
  const sent = sizes.reduce((sum, size) => sum + size, 0);
  recorder.step?.({
    line: 'combine',
    say: !combines ? 'group' : sent < emitted ? 'combine' : 'combineNothing',
    values: { mapper, emitted, sent },
    change: {
      type: 'combine',
      mapper,
      total: groups.size,
      pairs: followed.map((key) => ({ key, value: briefList(groups.get(key)!) })),
    },
  });
  for (const [pair, key] of followed.entries()) tellPartition(task, key, pair, recorder);
  recorder.step?.({
    line: 'partition',
    say: 'mapped',
    values: { mapper, sent, sizes: sizes.join(' + '), rest: groups.size - followed.length },
    change: { type: 'mapped', mapper, sizes },
  });
  return { partitions, emitted, followed };
}

function tellShuffle(
  { worker: reducer, partitions }: ReduceTask,
  told: Pair<Value[]>[],
  total: number,
  recorder: Teller,
): void {
  const sources = partitions.map((partition) => new Map(partition));
  const groups = told.map(([key, { length }]) => {
    const values = sources.flatMap((source, mapper) =>
      (source.get(key) ?? []).slice(0, TOLD_VALUES).map((value) => ({ text: brief(value), mapper })),
    );
    return { key, values: values.slice(0, TOLD_VALUES), count: length };
  });
  recorder.step?.({
    line: 'shuffle',
    say: 'shuffle',
    values: { reducer, pairs: pairCount(partitions.flat()), keys: total },
    change: { type: 'shuffle', reducer, groups, total },
  });
}

function runReduce(job: Job, task: ReduceTask, recorder: Teller): Pair[] | undefined {
  const { worker: reducer } = task;
  const groups = new Map<string, Value[]>();
  for (const [key, values] of task.partitions.flat()) groups.set(key, groups.get(key)?.concat(values) ?? values);
  const sorted = [...groups].sort(byKey);
  const followed = new Set(task.followed);
  const told = sorted.filter(([key]) => followed.has(key));
  if (recorder.step) tellShuffle(task, told, sorted.length, recorder);

  let group = 0;
  const output = sorted.slice(0, task.fails ? sorted.length >> 1 : undefined).map(([key, values]): Pair => {
    const value = job.reduce(key, values);
    if (!followed.has(key)) return [key, value];
    const isAsked = typeof value === 'number' && values.length > 1 && values.length <= TOLD_VALUES;
    recorder.step?.({
      line: 'reduce',
      say: 'reduce',
      values: { reducer, key: brief(key), values: briefList(values), count: values.length, value: brief(value) },
      change: { type: 'reduce', reducer, group: group++, value: brief(value) },
      decision: isAsked
        ? {
            kind: 'number',
            ask: 'reduce',
            answer: value,
            tolerance: Number.isInteger(value) ? 0 : Math.abs(value) * RELATIVE_TOLERANCE,
          }
        : undefined,
    });
    return [key, value];
  });
  if (task.fails) return undefined;
  recorder.step?.({
    line: 'reduce',
    say: 'reduced',
    values: { reducer, keys: output.length },
    change: { type: 'reduced', reducer },
  });
  return output;
}

/** What a worker does, wherever it is. Its steps come back with its output, so they can cross threads too. */
export function perform<Of extends Task>(job: Job, task: Of): Outcome<Of> {
  const kept = keepSteps<MapReduceChange>();
  const recorder = task.tells ? kept : NO_RECORDER;
  const output = task.role === 'mapper' ? runMap(job, task, recorder) : runReduce(job, task, recorder);
  return { output: output as OutputOf<Of> | undefined, steps: kept.steps };
}
