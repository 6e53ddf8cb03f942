import { z } from 'zod';
import { runSchema } from '../run.ts';
import { stepSchema } from '../trace.ts';
import { defineCall, progressSchema } from './call.ts';

const runEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('scene'), scene: z.unknown() }),
  z.object({ type: z.literal('steps'), steps: z.array(stepSchema) }),
  z.object({ type: z.literal('progress'), progress: progressSchema }),
]);
export type RunEvent = z.infer<typeof runEventSchema>;

export const executeRun = defineCall({
  name: 'runs.execute',
  runsIn: 'worker',
  input: z.object({ run: runSchema, replayOnly: z.boolean() }),
  event: runEventSchema,
  output: z.object({ result: z.unknown(), truncated: z.boolean(), milliseconds: z.number() }),
});
