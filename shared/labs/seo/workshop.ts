import { z } from 'zod';
import { defineEntry } from '../../entry.ts';
import { checkIdSchema, NO_SETTINGS, subjectSchema } from './model.ts';

const workshopSchema = subjectSchema.extend({
  name: z.string(),
  /** The version that was opened. */
  original: z.string(),
  /** The accepted fixes, with how many places each changed. */
  fixes: z.array(z.object({ check: checkIdSchema, count: z.number() })),
});
export type Workshop = z.infer<typeof workshopSchema>;

export const EXAMPLE_WORKSHOP: Workshop = {
  name: '小鱼电脑配件店',
  original: 'shop',
  copy: { version: 'shop', drafts: [] },
  settings: NO_SETTINGS,
  fixes: [],
};

/** Null until the student has opened or changed something. */
export const workshopEntry = defineEntry('seo.workshop', workshopSchema.nullable(), null);

/** Kept apart from the workshop, which is saved at every key. The nearest state is last in each list. */
export const historyEntry = defineEntry(
  'seo.history',
  z.object({ past: z.array(workshopSchema), future: z.array(workshopSchema) }),
  { past: [], future: [] },
);
