import { z } from 'zod';
import { bytesSchema, defineCall } from './call.ts';

/** JSON text by key. */
const entriesSchema = z.record(z.string(), z.string());

export const loadEntries = defineCall({
  name: 'notebook.loadEntries',
  runsIn: 'engine',
  input: z.void(),
  output: entriesSchema,
});

export const saveEntries = defineCall({
  name: 'notebook.saveEntries',
  runsIn: 'engine',
  input: entriesSchema,
  output: z.void(),
});

export const saveBlob = defineCall({
  name: 'notebook.saveBlob',
  runsIn: 'engine',
  input: bytesSchema,
  output: z.string(),
});

export const loadBlob = defineCall({
  name: 'notebook.loadBlob',
  runsIn: 'engine',
  input: z.string(),
  output: bytesSchema.optional(),
});

/**
 * Changes to another notebook, asking for its file where needed, and reloads the window. `unsaved` goes into the copy,
 * so that Save As rescues what a full disk refused.
 */
export const switchNotebook = defineCall({
  name: 'notebook.switch',
  runsIn: 'main',
  input: z.discriminatedUnion('how', [
    z.object({ how: z.literal('new') }),
    z.object({ how: z.literal('open') }),
    z.object({ how: z.literal('recent'), path: z.string() }),
    z.object({ how: z.literal('copy'), unsaved: entriesSchema }),
  ]),
  output: z.void(),
});
