import { createStore, type StoreApi } from 'zustand';
import type { Progress } from '../../shared/api/call.ts';
import { executeRun, type RunEvent } from '../../shared/api/runs.ts';
import { toFailure, type Failure } from '../../shared/errors.ts';
import type { Run } from '../../shared/run.ts';
import { loadLab, locate } from '../labs/registry.ts';
import { call } from '../shell/api.ts';
import { paced } from './paced.ts';
import { Trace } from './trace.ts';

const SUPERSEDED = Symbol('superseded');

interface Watch {
  signal?: AbortSignal;
  onSteps?: (trace: Trace) => void;
  onProgress?: (progress: Progress) => void;
}

/** Has the engine carry out a run, and gives its whole trace. */
export async function recordTrace(run: Run, replayOnly: boolean, watch: Watch = {}): Promise<Trace> {
  const located = locate(await loadLab(run.lab), run.algorithm);
  let trace: Trace | undefined;
  const onEvent = (event: RunEvent): void => {
    if (watch.signal?.aborted) return;
    if (event.type === 'scene') trace = new Trace(located, run, event.scene);
    else if (event.type === 'progress') watch.onProgress?.(event.progress);
    else if (trace) {
      trace.append(event.steps);
      watch.onSteps?.(trace);
    }
  };
  const outcome = await call(executeRun, { run, replayOnly }, { signal: watch.signal, onEvent });
  if (!trace?.steps.length) throw new Error(`${run.algorithm} recorded no steps`);
  trace.outcome = outcome;
  return trace;
}

export interface RunState {
  /** The trace on the screen. It stays until the next run has its first step. */
  trace?: Trace;
  /** How many of its steps have arrived. */
  length: number;
  finished: boolean;
  running: boolean;
  progress?: Progress;
  failure?: Failure;
  start: (run: Run, replayOnly?: boolean) => Promise<void>;
  stop: () => void;
  fail: (error: unknown) => void;
}

export type RunStore = StoreApi<RunState>;

/** Holds one run at a time. Starting another cancels it, so a late answer never replaces a newer one. */
export function createRunStore(): RunStore {
  let controller: AbortController | undefined;
  return createStore<RunState>((set) => ({
    length: 0,
    finished: false,
    running: false,
    stop() {
      controller?.abort();
      set({ running: false, progress: undefined });
    },
    fail: (error) => set({ failure: toFailure(error) }),
    async start(run, replayOnly = false) {
      // What the run before has not shown yet is dropped, not drawn.
      controller?.abort(SUPERSEDED);
      const { signal } = (controller = new AbortController());
      set({ running: true, failure: undefined, progress: undefined });
      const drawing = paced((trace: Trace) => set({ trace, length: trace.steps.length, finished: false }));
      signal.addEventListener('abort', () => (signal.reason === SUPERSEDED ? drawing.drop() : drawing.flush()));
      try {
        await recordTrace(run, replayOnly, {
          signal,
          onSteps: drawing.offer,
          onProgress: (progress) => set({ progress }),
        }).finally(drawing.flush);
        if (!signal.aborted) set({ finished: true, running: false, progress: undefined });
      } catch (error) {
        if (!signal.aborted) set({ failure: toFailure(error), running: false, progress: undefined });
      }
    },
  }));
}
