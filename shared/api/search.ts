import { z } from 'zod';
import { defineCall } from './call.ts';

/** A query that finds something in a crawl, taken from the page at `url` or else from the start page. */
export const suggestQuery = defineCall({
  name: 'search.suggest',
  runsIn: 'worker',
  input: z.object({ crawl: z.string(), url: z.string().optional() }),
  output: z.string().optional(),
});
