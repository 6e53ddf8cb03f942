import type { Progress } from '../../../shared/api/call.ts';
import { parseInput } from '../../../shared/errors.ts';
import { readParams, type Params, type ValuesOf } from '../../../shared/params.ts';
import type { Algorithm, Run, Shapes } from '../../../shared/run.ts';
import type { Recorder } from '../../../shared/trace.ts';
import type { EngineContext } from '../context.ts';

export interface RunContext<Sent extends Shapes = Shapes> extends EngineContext {
  /**
   * Puts this run on the screen, and returns the recorder for its steps. Check the input first: until this is called,
   * an error leaves the previous result where it was.
   */
  show: (scene: Sent['scene']) => Recorder<Sent['change']>;
  progress: (progress: Progress) => void;
  /** A reopened figure or a stopped crawl: use what the notebook holds, and fetch nothing from a real site. */
  replayOnly: boolean;
}

export interface Runner {
  algorithm: Algorithm;
  run: (run: Run, context: RunContext) => Promise<unknown>;
}

/** A lab lists these as `export const runners` in `engine/<lab>/runners.ts`. */
export function implement<Input, Declared extends Params, Sent extends Shapes>(
  algorithm: Algorithm<Input, Declared, Sent>,
  work: (
    input: Input,
    params: ValuesOf<Declared>,
    context: RunContext<Sent>,
  ) => NoInfer<Sent>['result'] | Promise<NoInfer<Sent>['result']>,
): Runner {
  return {
    algorithm,
    run: async (run, context) =>
      work(parseInput(algorithm.input, run.input), readParams(algorithm.params, run.params), context),
  };
}
