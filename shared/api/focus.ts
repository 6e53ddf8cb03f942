import { z } from 'zod';
import { pageSourceSchema } from '../sources.ts';
import { defineCall } from './call.ts';

/** Makes a crawl of some of a snapshot's pages, for the other labs, and gives its id. */
export const keepPages = defineCall({
  name: 'focus.keep',
  runsIn: 'worker',
  input: z.object({
    snapshot: z.string(),
    pages: z
      .array(
        z.object({
          url: z.url(),
          title: z.string(),
          depth: z.number(),
          address: z.string(),
          links: z.array(z.string()),
          hit: z.boolean(),
          bytes: z.number(),
        }),
      )
      .min(1),
  }),
  output: z.string(),
});

/** A page's pieces of text in order, for marking examples. */
export const listTexts = defineCall({
  name: 'focus.texts',
  runsIn: 'worker',
  input: pageSourceSchema,
  output: z.array(z.string()),
});
