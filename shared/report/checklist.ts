import type { ReportData } from './data.ts';
import { hasText, outlineOf, referencesOf } from './outline.ts';

export type Requirement =
  | { kind: 'student' | 'homepage' | 'robots' | 'conclusion'; done: boolean }
  | { kind: 'row'; topic: string; done: boolean; lacks: 'principle' | 'references' | undefined };

/** What the course asks for, in the report's order. Figures and the student's own spider are optional. */
export function checklist(data: ReportData): Requirement[] {
  const rows = outlineOf(data)
    .tables.flatMap((table) => table.topics)
    .map((topic): Requirement => {
      const lacks = !hasText(data.notes[topic])
        ? 'principle'
        : !hasText(referencesOf(topic, data))
          ? 'references'
          : undefined;
      return { kind: 'row', topic, lacks, done: !lacks };
    });
  const changed = data.seo?.techniques.some(({ changes }) => changes.length > 0) ?? false;
  return [
    { kind: 'student', done: Object.values(data.student).every(hasText) },
    ...rows,
    { kind: 'homepage', done: changed },
    { kind: 'robots', done: hasText(data.seo?.robots) },
    { kind: 'conclusion', done: hasText(data.writing.conclusion) },
  ];
}
