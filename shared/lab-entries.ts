import { z } from 'zod';
import { defineEntry, type Entry } from './entry.ts';
import type { LabId } from './routes.ts';
import { paramValuesSchema, runSchema } from './run.ts';

const familyFormSchema = z.object({
  /** The example on show. Without one, it is the student's own input. */
  example: z.string().optional(),
  /** Kept while they look at examples. */
  own: z.unknown().optional(),
  /** A random input, or a reopened figure's, which is on show without replacing their own. */
  passing: z.unknown().optional(),
  params: paramValuesSchema,
});
export type FamilyForm = z.infer<typeof familyFormSchema>;

const labFormSchema = z.object({ algorithm: z.string().optional(), families: z.record(z.string(), familyFormSchema) });
export type LabForm = z.infer<typeof labFormSchema>;

const shownSchema = z.object({ run: runSchema, replayOnly: z.boolean() }).nullable();
const placeSchema = z.object({ position: z.number(), selected: z.string().optional() }).nullable();

export interface LabEntries {
  /** What is typed into the lab's form, right or wrong. */
  form: Entry<LabForm>;
  /** The run on the screen, which is made again after a restart. */
  shown: Entry<z.infer<typeof shownSchema>>;
  /** Where in that run the student was. */
  place: Entry<z.infer<typeof placeSchema>>;
}

export function labEntries(lab: LabId): LabEntries {
  return {
    form: defineEntry(`lab.${lab}.form`, labFormSchema, { families: {} }),
    shown: defineEntry(`lab.${lab}.shown`, shownSchema, null),
    place: defineEntry(`lab.${lab}.place`, placeSchema, null),
  };
}

/** 我的理解, by `<lab>/<topic>`. */
export const notesEntry = defineEntry('notes', z.record(z.string(), z.string()), {});

export const studentEntry = defineEntry(
  'student',
  z.object({ name: z.string(), id: z.string(), className: z.string(), date: z.string() }),
  { name: '', id: '', className: '', date: '' },
);

/** Exercises answered, and how many of them at the first try, by `<lab>/<topic>`. */
export const practiceEntry = defineEntry(
  'practice',
  z.record(z.string(), z.object({ answered: z.number(), firstTry: z.number() })),
  {},
);
