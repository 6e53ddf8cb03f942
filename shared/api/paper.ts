import { z } from 'zod';
import { bytesSchema, defineCall } from './call.ts';

/** Makes sure that the hidden window in which figures are drawn is there. */
export const openPaper = defineCall({ name: 'paper.open', runsIn: 'main', input: z.void(), output: z.void() });

/** A PNG of the hidden window's top left corner. The size is in CSS pixels. */
export const capturePaper = defineCall({
  name: 'paper.capture',
  runsIn: 'main',
  input: z.object({ width: z.number().positive(), height: z.number().positive(), scale: z.number().min(0.25).max(4) }),
  output: bytesSchema,
});

export const paperToPdf = defineCall({ name: 'paper.pdf', runsIn: 'main', input: z.void(), output: bytesSchema });
