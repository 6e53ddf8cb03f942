import { z } from 'zod';
import { bytesSchema, defineCall } from './call.ts';

/** Turns the bytes of a file that the student chose into text, whatever its charset. */
export const decodeFile = defineCall({ name: 'text.decode', runsIn: 'worker', input: bytesSchema, output: z.string() });
