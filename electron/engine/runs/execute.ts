import type { RunEvent } from '../../../shared/api/runs.ts';
import { InputError } from '../../../shared/errors.ts';
import type { Run } from '../../../shared/run.ts';
import { MAX_STEPS, type Recorder, type Step } from '../../../shared/trace.ts';
import type { EngineContext } from '../context.ts';
import type { Runner } from './runner.ts';

const labs = import.meta.glob<{ runners: Runner[] }>('../*/runners.ts');

const CHUNK_STEPS = 2000;
const CHUNK_MS = 80;

export interface Outcome {
  result: unknown;
  truncated: boolean;
  milliseconds: number;
}

async function findRunner({ lab, algorithm }: Run): Promise<Runner> {
  const module = await labs[`../${lab}/runners.ts`]?.();
  const runner = module?.runners.find((candidate) => candidate.algorithm.id === algorithm);
  if (runner) return runner;
  throw new InputError({
    zh: `这个版本没有算法“${algorithm}”。`,
    en: `This version has no algorithm named “${algorithm}”.`,
  });
}

/** Runs an algorithm with a recorder, sending its steps on in chunks. */
export async function execute(
  run: Run,
  replayOnly: boolean,
  context: EngineContext,
  emit: (event: RunEvent) => void,
): Promise<Outcome> {
  const runner = await findRunner(run);
  let chunk: Step[] = [];
  let count = 0;
  let lastProgress = 0;
  const flush = (): void => {
    if (chunk.length > 0) emit({ type: 'steps', steps: chunk });
    chunk = [];
  };
  const recorder: Recorder<unknown> = {
    step(step) {
      if (++count > MAX_STEPS) recorder.step = undefined;
      else if (chunk.push(step) >= CHUNK_STEPS) flush();
    },
  };

  // A slow run, such as a polite crawl, still shows each step as it happens.
  const timer = setInterval(flush, CHUNK_MS);
  const start = performance.now();
  try {
    const result = await runner.run(run, {
      ...context,
      replayOnly,
      show(scene) {
        emit({ type: 'scene', scene });
        return recorder;
      },
      progress(progress) {
        if (performance.now() - lastProgress < CHUNK_MS) return;
        lastProgress = performance.now();
        emit({ type: 'progress', progress });
      },
    });
    return { result, truncated: count > MAX_STEPS, milliseconds: performance.now() - start };
  } finally {
    clearInterval(timer);
    flush();
  }
}
