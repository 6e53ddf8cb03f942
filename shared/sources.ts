import { z } from 'zod';

export const MAX_PAGE_CHARACTERS = 20_000_000;

/**
 * A page that a lab works on. A snapshot is a named set of responses in the notebook: the first read of a URL fetches
 * and stores it, and later reads give the same bytes. A crawl's id is its snapshot's name.
 */
export const pageSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('web'), url: z.string(), snapshot: z.string() }),
  z.object({ kind: z.literal('html'), name: z.string(), html: z.string().max(MAX_PAGE_CHARACTERS) }),
]);
export type PageSource = z.infer<typeof pageSourceSchema>;

/** Crawls that every notebook has: the small example site, and the whole practice web. */
export const EXAMPLE_CRAWL = 'example-site';
export const PRACTICE_CRAWL = 'practice-web';

/** What one lab hands to another. */
export type Handoff =
  | { kind: 'page'; page: PageSource; title: string }
  | { kind: 'crawl'; crawl: string; url?: string }
  | { kind: 'text'; text: string };
