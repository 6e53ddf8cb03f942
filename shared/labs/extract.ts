import { z } from 'zod';
import { InputError } from '../errors.ts';
import { choice, slider, type Params } from '../params.ts';
import { defineAlgorithm, type Algorithm } from '../run.ts';
import { pageSourceSchema } from '../sources.ts';
import type { Localised } from '../words.ts';
import type { Accuracy } from './extract-score.ts';

export const METHODS = ['combined', 'similarity', 'fft', 'line-block', 'density'] as const;
export type Method = (typeof METHODS)[number];

export const METHOD_NAMES: Record<Method, Localised> = {
  combined: { zh: '综合判别', en: 'Combined' },
  similarity: { zh: '相似度', en: 'Similarity' },
  fft: { zh: 'FFT 频谱', en: 'FFT' },
  'line-block': { zh: '行块分布', en: 'Line blocks' },
  density: { zh: '文本密度', en: 'Text density' },
};

export const METHOD_PARAM = choice<Method>({
  label: { zh: '算法', en: 'The algorithm' },
  initial: 'combined',
  options: METHOD_NAMES,
});

/** The window draws every line; the command line has no such limit. */
export const MAX_SHOWN_LINES = 10_000;

/** Far more than real pages have; it bounds the memory that one page can take. */
const MAX_TAGS = 500_000;

const extractInputSchema = z.object({
  page: pageSourceSchema,
  /** The lines that the student marked as the true body. */
  truth: z.array(z.number().int().min(0)).max(MAX_SHOWN_LINES).optional(),
});
export type ExtractInput = z.infer<typeof extractInputSchema>;

export interface ShownLine {
  text: string;
  /** The tags around it, such as `div > article > p`. */
  path: string;
  source: string;
}

export interface ExtractScene {
  /** For `PageFrame`. */
  preview: string;
  lines: ShownLine[];
}

export interface ExtractResult {
  title: string;
  text: string;
  lineCount: number;
  /** The lines that each method keeps: this run's with its settings, and the others with their defaults. */
  keptBy: Record<Method, number[]>;
  kept: number[];
  /** Against the student's marks, where there are any. */
  accuracy?: Accuracy;
}

/** The steps with which every method starts and ends. */
export type CommonChange = { type: 'split' } | { type: 'edge'; line: number } | { type: 'result'; kept: number[] };

export type SimilarityChange =
  | { type: 'seed'; line: number }
  | { type: 'weigh'; line: number; tag: number; text: number; own: number; links: number; value: number };

/** Windows from `from` up to, but not including, `to`. */
export interface WindowSpan {
  from: number;
  to: number;
}

export type FftChange =
  /** `places` gives the start and end of each line in the signal, counted in windows. */
  | { type: 'signal'; size: number; strengths: number[]; places: [number, number][] }
  | { type: 'spectrum'; window: number; wave: number[]; bands: number[] }
  /** The weight of each interval that starts at `from`, the shortest first. */
  | { type: 'weigh'; from: number; weights: number[] }
  | { type: 'best'; best: WindowSpan };

export type LineBlockChange =
  /** `rows` gives each line's row, once blank rows are counted. */
  | { type: 'rows'; rows: number[]; count: number; threshold: number; top: number }
  /** `heights` continues the distribution. `hill` is the open or just ended stretch above zero, in rows. */
  | { type: 'scan'; line: number; heights: number[]; hill?: { from: number; to: number } }
  | { type: 'highest'; hill: number };

export interface DensityNode {
  label: string;
  parent: number;
  firstLine: number;
  endLine: number;
}

export interface DensityCounts {
  characters: number;
  tags: number;
  linkCharacters: number;
  linkTags: number;
}

export type DensityChange =
  | { type: 'tree'; nodes: DensityNode[] }
  | { type: 'measure'; node: number; counts: DensityCounts; density: number; sum: number }
  | { type: 'peak'; node: number }
  | { type: 'threshold'; node: number; threshold: number }
  | { type: 'visit'; node: number; kept?: number };

export const CLUE_GROUPS = ['text', 'tags', 'names', 'place', 'neighbours'] as const;
export type ClueGroup = (typeof CLUE_GROUPS)[number];

/** A line's log-odds of being body text, and how much of them each group of clues gave. */
export interface Vote {
  logOdds: number;
  parts: Record<ClueGroup, number>;
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export type CombinedChange =
  | { type: 'kind' }
  | { type: 'vote'; line: number; vote: Vote }
  | { type: 'review'; pulls: number[] }
  | { type: 'turn'; line: number }
  | { type: 'cut'; logOdds: number };

export type Extractor<Change, Declared extends Params> = Algorithm<
  ExtractInput,
  Declared,
  { scene: ExtractScene; change: Change | CommonChange; result: ExtractResult }
>;

function defineExtractor<Change>() {
  return <Declared extends Params>(id: Method, params: Declared): Extractor<Change, Declared> =>
    defineAlgorithm<NonNullable<Extractor<Change, Declared>['sent']>>()({
      lab: 'extract',
      id,
      input: extractInputSchema,
      params,
    });
}

export const similarity = defineExtractor<SimilarityChange>()('similarity', {
  threshold: slider({ label: { zh: '相似度阈值', en: 'Threshold' }, initial: 0.5, min: 0, max: 1.5, step: 0.05 }),
});

export const fft = defineExtractor<FftChange>()('fft', {
  window: choice({
    label: { zh: '窗口长度', en: 'Window' },
    initial: '64',
    options: Object.fromEntries(['32', '64', '128', '256'].map((size) => [size, { zh: `${size} 字符`, en: size }])),
  }),
});

export const lineBlock = defineExtractor<LineBlockChange>()('line-block', {
  threshold: slider({ label: { zh: '阈值', en: 'Threshold' }, initial: 85, min: 10, max: 300, step: 5 }),
});

export const density = defineExtractor<DensityChange>()('density', {});

export const combined = defineExtractor<CombinedChange>()('combined', {});

export const extractProblems = {
  noHtml: (): Localised => ({
    zh: '内容是空的，请粘贴网页的 HTML 源代码。',
    en: 'There is nothing here. Paste the HTML of a page.',
  }),
  notText: (name: string): Localised => ({
    zh: `“${name}”不是网页文件。请在浏览器里把网页另存为 .html 再试。`,
    en: `“${name}” is not a web page. Save the page as .html in a browser, and try again.`,
  }),
  tooManyLines: (count: number): Localised => ({
    zh: `这个网页有 ${count} 行文字，窗口里最多演示 ${MAX_SHOWN_LINES} 行。更长的网页请用命令行的 extract 命令。`,
    en: `This page has ${count} lines of text, and the window shows up to ${MAX_SHOWN_LINES}. Use the extract command for longer pages.`,
  }),
  tooManyTags: (name: string): Localised => ({
    zh: `“${name}”的标签太多了，上限是 ${MAX_TAGS} 个。`,
    en: `“${name}” has too many tags. The limit is ${MAX_TAGS}.`,
  }),
  noBody: (name: string): Localised => ({ zh: `“${name}”里没有正文。`, en: `“${name}” has no body text.` }),
};

/** What the picture calls a node of the density tree. */
export function nodeId(index: number): string {
  return `n${index}`;
}

/** How a PDF file, a web archive or a binary file such as a picture or a Word document starts. */
const OTHER_FORMAT = /^%PDF-|^(?:From: <|MIME-Version:)[^]{0,1000}multipart\/related|^[^\0]{0,1000}\0/;

/** Refuses a file that students often take for a saved page, and that would give only noise, and a page that is too large. */
export function checkIsPage(name: string, text: string): void {
  if (OTHER_FORMAT.test(text)) throw new InputError(extractProblems.notText(name), 'url');
  for (let tags = 0, at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MAX_TAGS) throw new InputError(extractProblems.tooManyTags(name), 'url');
  }
}
