import { z } from 'zod';

/** The numbers and words that fill the `{placeholders}` of a sentence. */
export type Values = Record<string, string | number>;

export interface Candidate {
  /** What the picture calls this thing, so that a click on it answers the question. */
  id: string;
  /** Data such as a URL or a word. If the algorithm's words have a `labels` entry of this name, that is shown. */
  label: string;
  /** Why it won or lost: these join the step's values when the reason is put into words. */
  values?: Values;
}

/** A point where the algorithm chose. Exercises ask it, and comparing looks for the first one that differs. */
export type Decision =
  | { kind: 'choice'; ask: string; candidates: Candidate[]; chosen: string }
  | { kind: 'number'; ask: string; answer: number; tolerance: number };

export interface Step<Change = unknown> {
  /** The key of the pseudocode line being run. */
  line: string;
  /** The key of the narration sentence. */
  say: string;
  values?: Values;
  /** What this step does to the picture's state. */
  change: Change;
  decision?: Decision;
}

/**
 * Algorithms write `recorder.step?.({ ... })`. On the fast path, and once a trace is full, `step` is absent, so the
 * step is never even built.
 */
export interface Recorder<Change> {
  step?: (step: Step<Change>) => void;
}

export const NO_RECORDER: Recorder<unknown> = Object.freeze({});

/** Past this many steps the result is still complete, and the screen says that steps were left out. */
export const MAX_STEPS = 100_000;

/** A recorder that keeps every step. */
export function keepSteps<Change>(): Recorder<Change> & { steps: Step<Change>[] } {
  const steps: Step<Change>[] = [];
  return { steps, step: (step) => void steps.push(step) };
}

// A plain check, since a long trace has a million of these and a record schema would copy each.
const valuesSchema = z.custom<Values>(
  (values) =>
    values instanceof Object &&
    Object.values(values).every((value) => typeof value === 'string' || typeof value === 'number'),
);

const decisionSchema: z.ZodType<Decision> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('choice'),
    ask: z.string(),
    candidates: z.array(z.object({ id: z.string(), label: z.string(), values: valuesSchema.optional() })),
    chosen: z.string(),
  }),
  z.object({ kind: z.literal('number'), ask: z.string(), answer: z.number(), tolerance: z.number() }),
]);

export const stepSchema: z.ZodType<Step> = z.object({
  line: z.string(),
  say: z.string(),
  values: valuesSchema.optional(),
  change: z.unknown(),
  decision: decisionSchema.optional(),
});
