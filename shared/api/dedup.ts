import { z } from 'zod';
import { pageSourceSchema } from '../sources.ts';
import { defineCall } from './call.ts';

/** A page's title and body, as the text that the deduplication lab compares. */
export const readArticle = defineCall({
  name: 'dedup.article',
  runsIn: 'worker',
  input: pageSourceSchema,
  output: z.string(),
});
