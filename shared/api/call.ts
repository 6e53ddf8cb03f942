import { z } from 'zod';

/**
 * Where a call is handled: `main` for dialogs and windows, `engine` for quick work on the notebook, and `worker` for
 * heavy work, which gets a thread that can be ended.
 */
export const PLACES = ['main', 'engine', 'worker'] as const;
export type Place = (typeof PLACES)[number];

/** One entry of the API. Both the handler's types and the client's come from it. */
export interface Call<Input = unknown, Output = unknown, Event = unknown> {
  /** `area.verb`. The area names the folder that holds the handler. */
  name: `${string}.${string}`;
  runsIn: Place;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  /** What the handler may send while it works. */
  event?: z.ZodType<Event>;
}

export function defineCall<Input, Output, Event = never>(call: Call<Input, Output, Event>): Call<Input, Output, Event> {
  return call;
}

export const bytesSchema = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

export const progressSchema = z.object({ done: z.number(), total: z.number().optional() });
export type Progress = z.infer<typeof progressSchema>;
