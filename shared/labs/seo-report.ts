import { z } from 'zod';
import { defineEntry } from '../entry.ts';
import { localisedSchema, type Localised } from '../words.ts';

export const TECHNIQUES = [
  'title',
  'keywords',
  'meta',
  'structure',
  'robots',
  'links',
  'headings',
  'images',
  'slimming',
] as const;
export type Technique = (typeof TECHNIQUES)[number];

export const TECHNIQUE_NAMES: Record<Technique, Localised> = {
  title: { zh: '标题', en: 'Title' },
  keywords: { zh: '关键词', en: 'Keywords' },
  meta: { zh: '元标签', en: 'Meta tags' },
  structure: { zh: '结构与 URL', en: 'Structure' },
  robots: { zh: 'robots.txt', en: 'robots.txt' },
  links: { zh: '内部链接', en: 'Internal links' },
  headings: { zh: 'Heading', en: 'Headings' },
  images: { zh: '图片', en: 'Images' },
  slimming: { zh: '网页减肥', en: 'Slimming' },
};

const seoReportSchema = z.object({
  /** Which state of the workshop this was made from. */
  source: z.string(),
  /** The homepage's path in the site, and its HTML as it is now. */
  file: z.string(),
  html: z.string(),
  /** Empty while the site has none. */
  robots: z.string(),
  /** All nine, in order. Scores are out of 100. */
  techniques: z.array(
    z.object({
      technique: z.enum(TECHNIQUES),
      before: z.number(),
      after: z.number(),
      changes: z.array(localisedSchema),
    }),
  ),
  /** A full-length PNG of the homepage among the notebook's blobs, and its size in pixels. */
  screenshot: z.object({ blob: z.string(), width: z.number(), height: z.number() }),
});
export type SeoReport = z.infer<typeof seoReportSchema>;

/** What the lab report shows of the workshop. Null until the student has opened or changed something. */
export const seoReportEntry = defineEntry('seo.report', seoReportSchema.nullable(), null);
