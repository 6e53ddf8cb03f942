import { z } from 'zod';
import { localisedSchema } from '../words.ts';
import { defineCall, progressSchema } from './call.ts';

const submissionSchema = z.object({
  /** Its path inside the folder. */
  file: z.string(),
  name: z.string(),
  id: z.string(),
  className: z.string(),
  missing: z.array(localisedSchema),
  /** What the student wrote: each principle and the conclusion, under the name of its row. */
  writing: z.array(z.object({ title: z.string(), text: z.string() })),
  /** The closest few classmates, by their place in the list. `share` is of the shorter one's writing. */
  closeTo: z.array(z.object({ other: z.number(), share: z.number() })),
  /** Why the file could not be read. */
  problem: localisedSchema.optional(),
});
export type Submission = z.infer<typeof submissionSchema>;

export const chooseClassFolder = defineCall({
  name: 'teacher.chooseFolder',
  runsIn: 'main',
  input: z.void(),
  output: z.string().optional(),
});

export const readClass = defineCall({
  name: 'teacher.readClass',
  runsIn: 'worker',
  input: z.string(),
  event: progressSchema,
  output: z.array(submissionSchema),
});

const spans = z.array(z.tuple([z.number(), z.number()]));

/** Where two students' texts coincide. */
export const findShared = defineCall({
  name: 'teacher.findShared',
  runsIn: 'worker',
  input: z.tuple([z.string(), z.string()]),
  output: z.object({ first: spans, second: spans }),
});
