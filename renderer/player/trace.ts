import type { Run } from '../../shared/run.ts';
import type { Step } from '../../shared/trace.ts';
import type { Frame } from '../labs/lab.ts';
import type { Located } from '../labs/registry.ts';

const CHECKPOINT_INTERVAL = 128;

export interface Outcome {
  result: unknown;
  truncated: boolean;
  milliseconds: number;
}

/** The steps of a run, which may still be arriving, and the state at any of them. */
export class Trace {
  readonly located: Located;
  readonly run: Run;
  readonly scene: unknown;
  readonly steps: Step[] = [];
  outcome: Outcome | undefined;
  /** `checkpoints[k]` is the state before step `k × CHECKPOINT_INTERVAL`. */
  private readonly checkpoints: unknown[] = [];

  constructor(located: Located, run: Run, scene: unknown) {
    this.located = located;
    this.run = run;
    this.scene = scene;
  }

  private replay(checkpoint: number, until: number): unknown {
    const state = (this.located.view.copy ?? structuredClone)(this.checkpoints[checkpoint]);
    for (let index = checkpoint * CHECKPOINT_INTERVAL; index < until; index++) {
      this.located.view.apply(state, this.steps[index].change, this.scene);
    }
    return state;
  }

  /** Checkpoints are made as steps arrive, so that a seek costs the same anywhere. */
  append(steps: Step[]): void {
    for (const step of steps) this.steps.push(step);
    if (this.checkpoints.length === 0) this.checkpoints.push(this.located.view.initial(this.scene));
    while (this.checkpoints.length * CHECKPOINT_INTERVAL < this.steps.length) {
      const last = this.checkpoints.length - 1;
      this.checkpoints.push(this.replay(last, (last + 1) * CHECKPOINT_INTERVAL));
    }
  }

  /** The moment after the step at `wanted`, or after the last one there is. */
  frameAt(wanted: number, selected?: string): Frame {
    const index = Math.min(wanted, this.steps.length - 1);
    return {
      input: this.run.input,
      params: this.run.params,
      scene: this.scene,
      state: this.replay(Math.floor(index / CHECKPOINT_INTERVAL), index + 1),
      step: this.steps[index],
      index,
      result: this.outcome?.result,
      selected,
    };
  }
}
