import type { z } from 'zod';

/** A named JSON value in the notebook, such as a lab's input or a student's notes. */
export interface Entry<Value> {
  key: string;
  schema: z.ZodType<Value>;
  initial: Value;
}

export function defineEntry<Value>(key: string, schema: z.ZodType<Value>, initial: NoInfer<Value>): Entry<Value> {
  return { key, schema, initial };
}

export function readEntry<Value>(entry: Entry<Value>, json: string | undefined): Value {
  if (json === undefined) return entry.initial;
  const parsed = entry.schema.safeParse(JSON.parse(json));
  return parsed.success ? parsed.data : entry.initial;
}
