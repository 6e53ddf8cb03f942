import { z } from 'zod';
import { dictionaryEditsSchema, wordEntrySchema } from '../labs/segment/edits.ts';
import { pageSourceSchema } from '../sources.ts';
import { bytesSchema, defineCall } from './call.ts';

/** Checks a dictionary file and stores it in the notebook. */
export const importDictionary = defineCall({
  name: 'segment.importDictionary',
  runsIn: 'worker',
  input: bytesSchema,
  output: z.object({ blob: z.string(), size: z.number() }),
});

/** The dictionary's size and, of the stretches of `text`, those that are words in it. */
export const findWords = defineCall({
  name: 'segment.findWords',
  runsIn: 'worker',
  input: z.object({ dictionary: dictionaryEditsSchema, text: z.string().max(1000) }),
  output: z.object({ size: z.number(), entries: z.array(wordEntrySchema) }),
});

/** A page's body, one paragraph a line. Without one, all its visible text. */
export const readBody = defineCall({
  name: 'segment.readBody',
  runsIn: 'worker',
  input: pageSourceSchema,
  output: z.string(),
});

/** The text of a file, which is refused if it is not text. */
export const readText = defineCall({
  name: 'segment.readText',
  runsIn: 'worker',
  input: bytesSchema,
  output: z.string(),
});
