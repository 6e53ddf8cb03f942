import { z } from 'zod';
import { defineEntry } from '../entry.ts';

export const SECTIONS = ['purpose', 'content', 'requirements', 'steps'] as const;
export type SectionId = (typeof SECTIONS)[number];

/** Only what the student changed is stored, so the rest follows the language. */
export const writingEntry = defineEntry(
  'report.writing',
  z.object({
    sections: z.partialRecord(z.enum(SECTIONS), z.string()),
    /** By topic, one reference a line. */
    references: z.record(z.string(), z.string()),
    /** By lab, the topics of the table's rows. */
    rows: z.record(z.string(), z.array(z.string())),
    conclusion: z.string(),
    withPractice: z.boolean(),
  }),
  { sections: {}, references: {}, rows: {}, conclusion: '', withPractice: true },
);
export type Writing = z.infer<typeof writingEntry.schema>;

export const SPIDER_TOPIC = 'crawl/own-spider';
/** The place for pictures that belong to no algorithm. */
export const OTHER_TOPIC = 'report/other';

const figureSchema = z.object({
  id: z.string(),
  topic: z.string(),
  caption: z.string(),
  /** The hash of a PNG among the notebook's blobs. It outlives any change to the algorithm. */
  image: z.string(),
  /** In CSS pixels. */
  width: z.number(),
  height: z.number(),
  /** Whether the PNG carries the step that it came from. */
  reopens: z.boolean(),
});
export type ReportFigure = z.infer<typeof figureSchema>;

export const figuresEntry = defineEntry('report.figures', z.array(figureSchema), []);

/** The source code of the student's own spider. */
export const spiderSourceEntry = defineEntry('report.spiderSource', z.string(), '');
