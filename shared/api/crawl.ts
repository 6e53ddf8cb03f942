import { z } from 'zod';
import { exchangeSchema } from '../labs/crawl/fetching.ts';
import { defineCall } from './call.ts';

const crawlListingSchema = z.object({
  id: z.string(),
  url: z.string(),
  title: z.string(),
  /** When it was made, in milliseconds since 1970. */
  time: z.number(),
  size: z.number(),
});
export type CrawlListing = z.infer<typeof crawlListingSchema>;

/** The student's own crawls, the newest first. */
export const listCrawls = defineCall({
  name: 'crawl.list',
  runsIn: 'engine',
  input: z.object({}),
  output: z.array(crawlListingSchema),
});

export const deleteCrawl = defineCall({
  name: 'crawl.delete',
  runsIn: 'worker',
  input: z.object({ crawl: z.string() }),
  output: z.void(),
});

export const listPages = defineCall({
  name: 'crawl.pages',
  runsIn: 'worker',
  input: z.object({ crawl: z.string() }),
  output: z.array(z.object({ url: z.string(), title: z.string() })),
});

/** One fetch as the snapshot holds it, with the page's links in the page's order. */
export const inspectFetch = defineCall({
  name: 'crawl.inspect',
  runsIn: 'worker',
  input: z.object({ snapshot: z.string(), url: z.url() }),
  output: z.object({
    exchange: exchangeSchema,
    links: z.array(z.object({ target: z.string(), anchor: z.string() })),
  }),
});
