import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { MapReduceChange } from '../../../shared/labs/mapreduce/steps.ts';
import type { Recorder } from '../../../shared/trace.ts';
import { inThisThread, runJob, type JobResult, type Plan, type Workers } from '../../algorithms/mapreduce/master.ts';
import { sizeOf } from '../../algorithms/mapreduce/splits.ts';
import type { Outcome, Task } from '../../algorithms/mapreduce/tasks.ts';
import { appPath } from '../paths.ts';
import { jobNamed, type JobName } from './named-jobs.ts';

export const TASK_SCRIPT = appPath('dist/node/mapreduce-task.js');

/** Below this many characters, starting threads costs more than they save. */
const LARGE_INPUT = 1_000_000;
const MAX_THREADS = 8;

export async function runOnThreads(
  name: JobName,
  plan: Plan,
  recorder?: Recorder<MapReduceChange>,
): Promise<JobResult> {
  const started: Worker[] = [];
  const start = (): Worker => started[started.push(new Worker(TASK_SCRIPT, { workerData: name })) - 1];
  const size = Math.min(availableParallelism(), MAX_THREADS, plan.splits.length);
  const idle = Array.from({ length: size }, start);
  const waiting: ((thread: Worker) => void)[] = [];

  const workers: Workers = async <Of extends Task>(task: Of) => {
    let thread = idle.pop() ?? (await new Promise<Worker>((take) => waiting.push(take)));
    thread.postMessage(task);
    const [outcome] = (await once(thread, 'message')) as [Outcome<Of>];
    if (!outcome.output) {
      await thread.terminate();
      thread = start();
    }
    const next = waiting.shift();
    if (next) next(thread);
    else idle.push(thread);
    return outcome;
  };
  try {
    return await runJob(plan, workers, recorder);
  } finally {
    await Promise.all(started.map((thread) => thread.terminate()));
  }
}

/** Runs a built-in job on this machine: a large one on threads, a small one where it is. */
export function runHere(name: JobName, plan: Plan, recorder?: Recorder<MapReduceChange>): Promise<JobResult> {
  const size = plan.splits.flat().reduce((sum, record) => sum + sizeOf(record), 0);
  return size >= LARGE_INPUT
    ? runOnThreads(name, plan, recorder)
    : runJob(plan, inThisThread(jobNamed(name)), recorder);
}
