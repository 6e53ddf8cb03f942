import { z } from 'zod';
import { checkIdSchema, copySchema, outcomeSchema, scoresSchema, subjectSchema } from '../labs/seo/model.ts';
import { pageSourceSchema } from '../sources.ts';
import { bytesSchema, defineCall, progressSchema } from './call.ts';

/** Asks for a page or zip, a site's folder, or a folder to export into. Null if the student cancels. */
export const choosePath = defineCall({
  name: 'seo.choose',
  runsIn: 'main',
  input: z.enum(['file', 'folder', 'destination']),
  output: z.string().nullable(),
});

const siteSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('path'), path: z.string() }),
  z.object({ kind: z.literal('crawl'), crawl: z.string(), url: z.string().optional() }),
  z.object({ kind: z.literal('page'), page: pageSourceSchema }),
]);
export type SiteSource = z.infer<typeof siteSourceSchema>;

/** Copies a site into the notebook. */
export const openSite = defineCall({
  name: 'seo.open',
  runsIn: 'worker',
  input: siteSourceSchema,
  output: z.object({ name: z.string(), version: z.string() }),
  event: progressSchema,
});

const previewSchema = z.object({
  /** For `PageFrame`. */
  html: z.string(),
  /** Each opening tag in the source, with its stamp in the preview. */
  places: z.array(z.object({ from: z.number(), to: z.number(), stamp: z.string() })),
});
export type Preview = z.infer<typeof previewSchema>;

const inspectionSchema = z.object({
  outcomes: z.array(outcomeSchema),
  scores: scoresSchema,
  home: z.string(),
  /** Those that can be edited. */
  files: z.array(z.string()),
  /** The file that was asked for, or else the homepage, with its text. */
  file: z.string(),
  text: z.string(),
  /** Of that file if it is a page, and otherwise of the homepage. */
  preview: previewSchema,
  suggestions: z.array(z.string()),
  admin: z.array(z.string()),
});
export type Inspection = z.infer<typeof inspectionSchema>;

export const inspectSite = defineCall({
  name: 'seo.inspect',
  runsIn: 'worker',
  input: subjectSchema.extend({ file: z.string() }),
  output: inspectionSchema,
  event: progressSchema,
});

export const previewHome = defineCall({
  name: 'seo.preview',
  runsIn: 'worker',
  input: copySchema,
  output: previewSchema,
});

/** The findings of a check that need the student's words, each with its picture as a `data:` URL. */
export const listQuestions = defineCall({
  name: 'seo.questions',
  runsIn: 'worker',
  input: subjectSchema.extend({ check: checkIdSchema }),
  output: z.array(z.object({ id: z.string(), file: z.string(), src: z.string(), image: z.string().optional() })),
});

const fileChangeSchema = z.object({
  file: z.string(),
  /** Its path before, unless it is new. */
  origin: z.string().optional(),
  bytes: z.object({ before: z.number(), after: z.number() }),
  /** Absent for an image. */
  text: z.object({ before: z.string(), after: z.string() }).optional(),
});
export type FileChange = z.infer<typeof fileChangeSchema>;

const proposalSchema = z.object({
  /** The site as it would be. */
  version: z.string(),
  counts: z.array(z.object({ check: checkIdSchema, count: z.number() })),
  changedFiles: z.number(),
  /** The first of them. */
  changes: z.array(fileChangeSchema),
});
export type Proposal = z.infer<typeof proposalSchema>;

/** Works out what fixing would change. With `words`, only the findings of those ids are fixed. */
export const proposeFix = defineCall({
  name: 'seo.propose',
  runsIn: 'worker',
  input: subjectSchema.extend({
    checks: z.array(checkIdSchema),
    words: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
  }),
  output: proposalSchema,
});

const siteMapSchema = z.object({
  pages: z.array(z.object({ file: z.string(), depth: z.number().optional(), rank: z.number(), isOpen: z.boolean() })),
  links: z.array(z.object({ from: z.string(), to: z.string() })),
  robots: z.string(),
  sitemap: z.string(),
  /** An address worth testing. */
  probe: z.string(),
});
export type SiteMap = z.infer<typeof siteMapSchema>;

export const mapSite = defineCall({ name: 'seo.map', runsIn: 'worker', input: subjectSchema, output: siteMapSchema });

export const testRobots = defineCall({
  name: 'seo.testRobots',
  runsIn: 'engine',
  input: z.object({ robots: z.string(), url: z.string().max(8192), agent: z.string().max(200) }),
  output: z.object({ allowed: z.boolean(), rule: z.object({ line: z.number(), text: z.string() }).optional() }),
});

const partsSchema = z.array(z.object({ text: z.string(), isMatch: z.boolean() }));

const standingSchema = z.object({
  scores: scoresSchema,
  failed: z.array(checkIdSchema),
  /** Of the homepage's HTML, and of that with all it loads. */
  bytes: z.object({ html: z.number(), whole: z.number() }),
  /** Its place among `total` results, if it is among them. */
  place: z.number().optional(),
  total: z.number(),
  result: z.object({ url: z.string(), title: partsSchema, snippet: partsSchema }),
  spider: z.array(z.object({ kind: z.string(), text: z.string() })),
  preview: z.string(),
});
export type Standing = z.infer<typeof standingSchema>;

const progressInput = subjectSchema.extend({ original: z.string() });

export const compareVersions = defineCall({
  name: 'seo.compare',
  runsIn: 'worker',
  input: progressInput,
  output: z.object({ query: z.string(), before: standingSchema, after: standingSchema }),
});

const gradesSchema = standingSchema.pick({ scores: true, failed: true });

const summarySchema = z.object({
  before: gradesSchema,
  after: gradesSchema,
  file: z.string(),
  html: z.string(),
  robots: z.string(),
  /** The homepage with everything inlined, for `takeScreenshot`. */
  inert: z.string(),
});
export type Summary = z.infer<typeof summarySchema>;

export const summarise = defineCall({
  name: 'seo.summarise',
  runsIn: 'worker',
  input: progressInput,
  output: summarySchema,
});

export const takeScreenshot = defineCall({
  name: 'seo.screenshot',
  runsIn: 'main',
  input: z.string(),
  output: z.object({ png: bytesSchema, width: z.number(), height: z.number() }),
});

export const exportZip = defineCall({ name: 'seo.zip', runsIn: 'worker', input: copySchema, output: bytesSchema });

/** Writes the site into a new folder inside `parent`, and gives its path. */
export const exportFolder = defineCall({
  name: 'seo.export',
  runsIn: 'worker',
  input: z.object({ copy: copySchema, parent: z.string(), name: z.string() }),
  output: z.string(),
});
