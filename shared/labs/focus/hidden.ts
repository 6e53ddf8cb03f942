import { z } from 'zod';
import { choice, integer, slider } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import { pageSourceSchema } from '../../sources.ts';
import type { Localised } from '../../words.ts';

export interface Table {
  /** Empty where the page gives a column no name. */
  header: string[];
  rows: string[][];
}

const surfaceInput = z.object({
  url: z.string(),
  snapshot: z.string(),
  /** The student's leave to submit a real site's form. */
  maySubmit: z.boolean(),
});
export type SurfaceInput = z.infer<typeof surfaceInput>;

/** A set of inputs that are varied together. */
export interface TemplateTrial {
  inputs: number[];
  submissions: number;
  distinct: number;
  isInformative: boolean;
}

export interface SurfaceChange {
  /** What each input is filled with, as the form shows it. */
  filled?: (string | null)[];
  /** The first words of each record that is new, and the numbers of all that this result holds. */
  added?: string[];
  listed?: number[];
  trial?: TemplateTrial;
}

export const surfaceAlgorithm = defineAlgorithm<{
  scene: { linked: string[]; inputs: string[] };
  change: SurfaceChange;
  result: { table: Table; linkedPages: number; linkedRecords: number; submissions: number };
}>()({
  lab: 'focus',
  id: 'surface',
  input: surfaceInput,
  params: {
    fill: choice({
      label: { zh: '填写', en: 'Fill' },
      initial: 'all',
      options: { all: { zh: '所有输入项', en: 'All inputs' }, text: { zh: '只填文本框', en: 'Text boxes only' } },
    }),
    budget: integer({
      label: { zh: '最多请求次数', en: 'Most requests' },
      initial: 50,
      min: 1,
      max: 500,
      advanced: true,
    }),
    informative: slider({
      label: { zh: '信息量阈值', en: 'Informative from' },
      initial: 0.2,
      min: 0.05,
      max: 1,
      step: 0.05,
      advanced: true,
    }),
  },
});

const MAX_EXAMPLE_CHARACTERS = 2000;
const recordsInput = z.object({
  page: pageSourceSchema,
  /** Two records, each as its values parted by `|`. */
  examples: z.array(z.string().max(MAX_EXAMPLE_CHARACTERS)).length(2),
});
export type RecordsInput = z.infer<typeof recordsInput>;

export function valuesOf(example: string): string[] {
  return example
    .split(/[|｜\t]/)
    .map((value) => value.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

export interface Sibling {
  text: string;
  tags: string[];
}

export type RegionChange =
  /** A window on one parent's children. `gaps[i]` is the distance from child i to the next. */
  | {
      kind: 'compare';
      parent: string;
      siblings: Sibling[];
      gaps: number[];
      current?: number;
      region?: [from: number, to: number];
    }
  | { kind: 'table' };

export const regionsAlgorithm = defineAlgorithm<{
  scene: Table;
  change: RegionChange;
  result: { table: Table; regions: number };
}>()({
  lab: 'focus',
  id: 'records',
  input: recordsInput,
  params: {
    region: integer({
      label: { zh: '取第几个区域', en: 'Region to take' },
      initial: 1,
      min: 1,
      max: 99,
      advanced: true,
    }),
    tolerance: slider({
      label: { zh: '距离阈值', en: 'Most distance' },
      initial: 0.3,
      min: 0,
      max: 0.9,
      step: 0.05,
      advanced: true,
    }),
  },
});

/** A value in the page's source, with its delimiters and a little of what lies beyond them. */
export type Excerpt = [before: string, left: string, value: string, right: string, after: string];

export const wrapperAlgorithm = defineAlgorithm<{
  scene: Table;
  change: { excerpts: Excerpt[]; rows: number };
  result: { table: Table; delimiters: [left: string, right: string][] };
}>()({ lab: 'focus', id: 'wrapper', input: recordsInput, params: {} });

export const RESOURCE_TYPES = ['image', 'audio', 'video', 'document', 'data', 'form'] as const;
export type ResourceType = (typeof RESOURCE_TYPES)[number];

export interface Resource {
  url: string;
  type: ResourceType;
  /** The tag that named it, and the first page where it was met. */
  tag: string;
  page: string;
  pages: number;
}

export const resourcesAlgorithm = defineAlgorithm<{
  scene: Resource[];
  change: { count: number };
  result: Resource[];
}>()({
  lab: 'focus',
  id: 'resources',
  input: z.object({ crawl: z.string() }),
  params: {},
});

export const hiddenProblems = {
  tooDeep: (limit: number): Localised => ({
    zh: `网页的标签嵌套超过了 ${limit} 层。`,
    en: `The page’s tags nest more than ${limit} deep.`,
  }),
  noForm: (): Localised => ({
    zh: '这个网页上没有可以填写的查询表单。蜘蛛只提交发往本站的 GET 表单，不碰 POST、登录和上传。',
    en: 'This page has no search form to fill. Only GET forms to the same site are submitted, and never a POST, a login or an upload.',
  }),
  needsLeave: (action: string): Localised => ({
    zh: `这是真实网站，蜘蛛会向 ${action} 多次提交查询。确实要这样做，请勾选“允许提交表单”。`,
    en: `This is a real site, and ${action} would be queried many times. To go ahead, tick “Allow submitting”.`,
  }),
  noRegion: (count: number): Localised =>
    count === 0
      ? { zh: '这个网页上没有找到结构重复的记录。', en: 'No repeated records were found on this page.' }
      : { zh: `这个网页上只有 ${count} 个数据区域。`, en: `This page has only ${count} data regions.` },
  unevenExamples: (): Localised => ({
    zh: '请标出两条不同的记录，字段个数要相同，用 | 分开。',
    en: 'Mark two different records with the same number of values, parted by |.',
  }),
  notInPage: (value: string): Localised => ({
    zh: `网页上找不到“${value}”。各字段要按网页上的先后次序写。`,
    en: `“${value}” is not on the page. Give the values in the page’s order.`,
  }),
  noDelimiter: (field: number): Localised => ({
    zh: `学不出第 ${field} 个字段的分隔符。请标记同样的字段，并把它前面的字段也标上。`,
    en: `No delimiters can be learnt for value ${field}. Mark the same fields in both, and those before it too.`,
  }),
};
