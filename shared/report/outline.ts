import { TOPICS } from '../topics.ts';
import type { ReportData } from './data.ts';
import { OTHER_TOPIC, SPIDER_TOPIC, type ReportFigure } from './entries.ts';

export type TableId = 'crawl' | 'segment' | 'extract' | 'dedup' | 'google';

export interface ReportTable {
  id: TableId;
  topics: string[];
  /** What the student may pick its rows from. Absent where the course fixes them. */
  choices?: string[];
}

export const MIN_PICKED_ROWS = 2;

const CRAWL_ROWS = ['crawl/dfs', 'crawl/bfs', 'crawl/selection', 'crawl/revisit', 'crawl/parallel'];
const GOOGLE_ROWS = ['rank/pagerank', 'mapreduce/mapreduce'];

/** These fill the table until the student has worked on enough others. */
const DEFAULT_ROWS = {
  segment: ['segment/fmm', 'segment/mi'],
  extract: ['extract/similarity', 'extract/fft'],
  dedup: ['dedup/url-hash', 'dedup/concepts'],
};

export function hasText(text: string | undefined): boolean {
  return Boolean(text?.trim());
}

function isWorkedOn(topic: string, { notes, figures }: ReportData): boolean {
  return hasText(notes[topic]) || figures.some((figure) => figure.topic === topic);
}

function pickedTable(id: keyof typeof DEFAULT_ROWS, data: ReportData): ReportTable {
  const choices = Object.keys(TOPICS).filter((topic) => topic.startsWith(`${id}/`));
  const picked = (data.writing.rows[id] ?? []).filter((topic) => choices.includes(topic));
  // Whatever the student has written about or added a figure for has a row, so that none of it is left out.
  const topics = [
    ...new Set([...picked, ...[...DEFAULT_ROWS[id], ...choices].filter((topic) => isWorkedOn(topic, data))]),
  ];
  const kinds = new Set(topics.map((topic) => TOPICS[topic].kind));
  const spare = DEFAULT_ROWS[id].filter((topic) => !topics.includes(topic));
  const missingKindsFirst = spare.toSorted(
    (a, b) => Number(kinds.has(TOPICS[a].kind)) - Number(kinds.has(TOPICS[b].kind)),
  );
  return {
    id,
    choices,
    topics: [...topics, ...missingKindsFirst.slice(0, Math.max(0, MIN_PICKED_ROWS - topics.length))],
  };
}

export interface Outline {
  tables: ReportTable[];
  /** Topics outside the course's tables that the student worked on. */
  further: string[];
  /** In the order of the document, which gives them their numbers. The homepage's screenshot is not among them. */
  figures: ReportFigure[];
}

export const HOMEPAGE_LAB = 'seo/';

export function outlineOf(data: ReportData): Outline {
  const tables: ReportTable[] = [
    { id: 'crawl', topics: CRAWL_ROWS },
    pickedTable('segment', data),
    pickedTable('extract', data),
    pickedTable('dedup', data),
    { id: 'google', topics: GOOGLE_ROWS },
  ];
  const inTables = tables.flatMap((table) => table.topics);
  const others = Object.keys(TOPICS).filter(
    (topic) => topic !== SPIDER_TOPIC && !inTables.includes(topic) && isWorkedOn(topic, data),
  );
  const further = others.filter((topic) => !topic.startsWith(HOMEPAGE_LAB));
  const order = [
    ...inTables,
    ...further,
    OTHER_TOPIC,
    ...others.filter((topic) => !further.includes(topic)),
    SPIDER_TOPIC,
  ];
  const figures = data.figures
    .map((figure) => (order.includes(figure.topic) ? figure : { ...figure, topic: OTHER_TOPIC }))
    .sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic));
  return { tables, further, figures };
}

export function referencesOf(topic: string, { writing }: ReportData): string {
  return (
    writing.references[topic] ?? TOPICS[topic].references.map((text, index) => `[${index + 1}] ${text}`).join('\n')
  );
}

/** A figure's number. The homepage's screenshot takes the one before the homepage's other figures. */
export function figureNumber(figure: ReportFigure, { figures }: Outline, { seo }: ReportData): number {
  const afterScreenshot = figure.topic.startsWith(HOMEPAGE_LAB) || figure.topic === SPIDER_TOPIC;
  return figures.indexOf(figure) + 1 + Number(afterScreenshot && seo !== null);
}
