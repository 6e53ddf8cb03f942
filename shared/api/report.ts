import { z } from 'zod';
import { momentSchema } from '../run.ts';
import { LANGUAGES } from '../words.ts';
import { bytesSchema, defineCall, progressSchema } from './call.ts';
import { attachmentSchema } from './shell.ts';

export const REPORT_FORMATS = ['docx', 'md', 'zip'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** Makes the report from what the notebook holds. `zip` is every figure. */
export const buildReport = defineCall({
  name: 'report.build',
  runsIn: 'worker',
  input: z.object({ format: z.enum(REPORT_FORMATS), language: z.enum(LANGUAGES) }),
  event: progressSchema,
  output: z.object({ data: bytesSchema, attachments: z.array(attachmentSchema) }),
});

export const MAX_PICTURE_BYTES = 40 * 1024 * 1024;

/** One moment, or the two sides of a comparison. */
export const momentsSchema = z.array(momentSchema).max(2);

/** Writes into a PNG the step that it shows, and the width at which it prints. */
export const stampPng = defineCall({
  name: 'report.stampPng',
  runsIn: 'worker',
  input: z.object({ png: bytesSchema, moments: momentsSchema, centimetres: z.number().positive() }),
  output: bytesSchema,
});

/** Empty for a picture that the app did not export. */
export const readStamp = defineCall({
  name: 'report.readStamp',
  runsIn: 'worker',
  input: bytesSchema,
  output: momentsSchema,
});

/** The passages of a student's text that are close to the app's teaching text. */
export const findBorrowed = defineCall({
  name: 'report.findBorrowed',
  runsIn: 'worker',
  input: z.object({ text: z.string(), teaching: z.string() }),
  output: z.array(z.string()),
});
