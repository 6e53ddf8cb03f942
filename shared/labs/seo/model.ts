import { z } from 'zod';
import { MEGABYTE } from '../../limits.ts';
import { TECHNIQUES } from '../seo-report.ts';
import { CHECK_IDS } from './checks.ts';

export const SITE_LIMITS = {
  maxFiles: 20_000,
  maxBytes: 300 * MEGABYTE,
  maxPageBytes: 10 * MEGABYTE,
  maxNesting: 2000,
  maxAttributes: 1000,
};
/** Where a site with no known address is taken to be. */
export const LOCAL_ROOT = 'http://localhost/';
export const ROBOTS_FILE = 'robots.txt';
export const SITEMAP_FILE = 'sitemap.xml';

export const EXAMPLE_SITES = ['shop', 'stuffed', 'tidy'] as const;
export type ExampleSite = (typeof EXAMPLE_SITES)[number];

/** A site as it is at one moment: a stored version, and the files typed over it since. */
export const copySchema = z.object({
  /** The name of a bundled example, or the hash of a blob that lists the files. */
  version: z.string(),
  drafts: z.array(z.object({ file: z.string(), text: z.string().max(SITE_LIMITS.maxPageBytes) })),
});
export type Copy = z.infer<typeof copySchema>;

const typed = z.string().max(2000);

/** As the student typed them. The first keyword is the main one. */
export const settingsSchema = z.object({ keywords: typed, admin: typed, address: typed });
export type Settings = z.infer<typeof settingsSchema>;
export const NO_SETTINGS: Settings = { keywords: '', admin: '', address: '' };

export const subjectSchema = z.object({ copy: copySchema, settings: settingsSchema });
export type Subject = z.infer<typeof subjectSchema>;

export const checkIdSchema = z.enum(CHECK_IDS);

/** Characters of a file's text, whose lines end in `\n`. */
const spanSchema = z.object({ from: z.number(), to: z.number() });
export type Span = z.infer<typeof spanSchema>;

const findingSchema = z.object({
  check: checkIdSchema,
  file: z.string(),
  span: spanSchema.optional(),
  values: z.record(z.string(), z.union([z.string(), z.number()])),
  /** `worded` needs words from the student. */
  fix: z.enum(['automatic', 'worded', 'none']),
});
export type ListedFinding = z.infer<typeof findingSchema>;

export const outcomeSchema = z.object({
  check: checkIdSchema,
  state: z.enum(['passed', 'failed', 'skipped']),
  count: z.number(),
  fixable: z.number(),
  /** The first of them. */
  findings: z.array(findingSchema),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const scoresSchema = z.record(z.enum(TECHNIQUES), z.number());
export type Scores = z.infer<typeof scoresSchema>;

/** Keywords part at commas and the like, and at spaces between Chinese characters. */
export function splitKeywords(text: string): string[] {
  const parts = text.split(/[,，、;；|\n]|(?<=\p{Script=Han})\s+(?=\p{Script=Han})/u);
  return [...new Set(parts.map((part) => part.trim().replace(/^["“']|["”']$/g, '')).filter(Boolean))];
}
