import { z } from 'zod';
import type { Params } from './params.ts';
import { LAB_IDS, type LabId } from './routes.ts';

/** What an algorithm sends to the window. */
export interface Shapes {
  /** What the picture needs and no step changes, such as the sentence or the graph. */
  scene: unknown;
  change: unknown;
  result: unknown;
}

/** The contract of one algorithm. The engine implements it, and the renderer draws it. */
export interface Algorithm<Input = unknown, Declared extends Params = Params, Sent extends Shapes = Shapes> {
  lab: LabId;
  id: string;
  input: z.ZodType<Input>;
  params: Declared;
  /** Carries types only. */
  sent?: Sent;
}

/** Called twice, `defineAlgorithm<Shapes>()({ ... })`, so that the shapes are named and the rest is inferred. */
export function defineAlgorithm<Sent extends Shapes>() {
  return <Input, Declared extends Params>(
    algorithm: Algorithm<Input, Declared, Sent>,
  ): Algorithm<Input, Declared, Sent> => algorithm;
}

export const RUN_VERSION = 1;

export const paramValuesSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

/** Everything needed to make the same trace again. Random algorithms keep their seed among the parameters. */
export const runSchema = z.object({
  version: z.literal(RUN_VERSION),
  lab: z.enum(LAB_IDS),
  algorithm: z.string(),
  input: z.unknown(),
  params: paramValuesSchema,
});
export type Run = z.infer<typeof runSchema>;

/** One step of one run: what a figure shows, and what reopening it brings back. */
export const momentSchema = z.object({
  run: runSchema,
  step: z.number().int().min(0),
  selected: z.string().optional(),
});
export type Moment = z.infer<typeof momentSchema>;
