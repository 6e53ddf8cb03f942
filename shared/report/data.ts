import type { Entry } from '../entry.ts';
import { notesEntry, practiceEntry, studentEntry } from '../lab-entries.ts';
import { seoReportEntry } from '../labs/seo-report.ts';
import { figuresEntry, spiderSourceEntry, writingEntry } from './entries.ts';

/** The entries of the notebook that the report is made from. */
const SOURCES = {
  student: studentEntry,
  notes: notesEntry,
  practice: practiceEntry,
  writing: writingEntry,
  figures: figuresEntry,
  spiderSource: spiderSourceEntry,
  seo: seoReportEntry,
};

export type ReportData = { [Name in keyof typeof SOURCES]: (typeof SOURCES)[Name]['initial'] };

export function gatherReport(read: (entry: Entry<unknown>) => unknown): ReportData {
  return Object.fromEntries(Object.entries(SOURCES).map(([name, entry]) => [name, read(entry)])) as ReportData;
}
