import { z } from 'zod';
import { MAX_WORD_LENGTH } from './dictionary.ts';

export const wordEntrySchema = z.object({
  word: z.string().min(1).max(MAX_WORD_LENGTH),
  frequency: z.number().positive().optional(),
  tag: z.string().optional(),
});

/** The student's dictionary: the built-in one, a file stored in the notebook, and single words on top. */
export const dictionaryEditsSchema = z.object({
  added: z.array(wordEntrySchema),
  removed: z.array(z.string().min(1).max(MAX_WORD_LENGTH)),
  imported: z.object({ name: z.string(), blob: z.string(), size: z.number(), replaces: z.boolean() }).optional(),
});
export type DictionaryEdits = z.infer<typeof dictionaryEditsSchema>;

export const NO_EDITS: DictionaryEdits = { added: [], removed: [] };
