import type { JobCounts, MapReduceChange, Role } from '../../../shared/labs/mapreduce/steps.ts';
import { NO_RECORDER, type Recorder, type Step } from '../../../shared/trace.ts';
import { byKey, type Job, type Pair } from './job.ts';
import { pairCount, perform, type MapTask, type Outcome, type OutputOf, type ReduceTask, type Task } from './tasks.ts';

/** Hands a task to some worker. */
export type Workers = <Of extends Task>(task: Of) => Promise<Outcome<Of>>;

export interface Plan {
  splits: Pair[][];
  reducers: number;
  combines?: boolean;
  /** The first worker of this role fails once. */
  failing?: Role;
}

export interface JobResult extends JobCounts {
  /** Sorted by key. */
  output: Pair[];
}

type Steps = Step<MapReduceChange>[];

const PHASES = ['map', 'combine', 'partition', 'shuffle', 'reduce'];

export function inThisThread(job: Job): Workers {
  return async (task) => perform(job, task);
}

/** The workers run side by side, so within each phase their steps are told in turn. */
function interleave(ofWorkers: Steps[]): Steps {
  return PHASES.flatMap((phase) =>
    ofWorkers
      .flatMap((steps) => steps.filter((step) => step.line === phase).map((step, turn) => ({ step, turn })))
      .sort((a, b) => a.turn - b.turn)
      .map(({ step }) => step),
  );
}

/** Runs one role's tasks to the end. A task whose worker fails goes to another, and no other task runs again. */
async function runAll<Of extends Task>(
  tasks: Of[],
  workers: Workers,
  recorder: Recorder<MapReduceChange>,
): Promise<OutputOf<Of>[]> {
  const outcomes = await Promise.all(tasks.map((task) => workers(task)));
  for (const step of interleave(outcomes.map(({ steps }) => steps))) recorder.step?.(step);
  const outputs: OutputOf<Of>[] = [];
  for (const [index, task] of tasks.entries()) {
    const { output } = outcomes[index];
    const { role, worker } = task;
    for (const type of output ? [] : (['fail', 'retry'] as const)) {
      recorder.step?.({ line: 'retry', say: type, values: { role, worker }, change: { type, role, worker } });
    }
    outputs.push(output ?? (await runAll([{ ...task, fails: false }], workers, recorder))[0]);
  }
  return outputs;
}

export async function runJob(
  plan: Plan,
  workers: Workers,
  recorder: Recorder<MapReduceChange> = NO_RECORDER,
): Promise<JobResult> {
  const { splits, reducers, combines = true, failing } = plan;
  const records = splits.reduce((count, split) => count + split.length, 0);
  const attempt = <Is extends Role>(
    role: Is,
    worker: number,
  ): { role: Is; worker: number; tells: boolean; fails: boolean } => {
    return { role, worker, tells: recorder.step !== undefined, fails: role === failing && worker === 0 };
  };
  recorder.step?.({
    line: 'split',
    say: 'split',
    values: { records, mappers: splits.length },
    change: { type: 'split' },
  });

  const mapTasks = splits.map((split, worker): MapTask => ({
    ...attempt('mapper', worker),
    records: split,
    reducers,
    combines,
  }));
  const mapped = await runAll(mapTasks, workers, recorder);
  const followed = mapped.flatMap((one) => one.followed);
  const reduceTasks = Array.from({ length: reducers }, (_, worker): ReduceTask => {
    return { ...attempt('reducer', worker), partitions: mapped.map(({ partitions }) => partitions[worker]), followed };
  });
  const output = (await runAll(reduceTasks, workers, recorder)).flat().sort(byKey);

  const loads = reduceTasks.map(({ partitions }) => pairCount(partitions.flat()));
  const counts: JobCounts = {
    records,
    emitted: mapped.reduce((sum, { emitted }) => sum + emitted, 0),
    shuffled: loads.reduce((sum, load) => sum + load, 0),
    heaviest: Math.max(...loads),
    retries: [...mapTasks, ...reduceTasks].filter((task) => task.fails).length,
  };
  recorder.step?.({
    line: 'output',
    say: 'done',
    values: { ...counts, keys: output.length },
    change: { type: 'done' },
  });
  return { ...counts, output };
}
