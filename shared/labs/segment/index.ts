import { z } from 'zod';
import { choice, integer, slider, toggle, type Params } from '../../params.ts';
import { defineAlgorithm, type Algorithm } from '../../run.ts';
import type { Localised } from '../../words.ts';
import type { Score } from './answer.ts';
import { MAX_WORD_LENGTH } from './dictionary.ts';
import { dictionaryEditsSchema } from './edits.ts';
import { MI_DEFAULTS, type MethodId } from './methods.ts';
import type { CommonChange, GraphChange, LineupChange, MatchingChange, PerceptronChange, StatisticsChange, TrellisChange } from './steps.ts';

export const MAX_TEXT_CHARACTERS = 2_000_000;

export const segmentInputSchema = z.object({
  text: z.string().max(MAX_TEXT_CHARACTERS),
  /** The right segmentation as the student wrote it, or nothing. */
  answer: z.string().max(4 * MAX_TEXT_CHARACTERS),
  /** The student gave the answer, so it is kept when the text changes. */
  answerIsOwn: z.boolean().optional(),
  dictionary: dictionaryEditsSchema,
  /** The crawl whose pages `mi` may count. */
  crawl: z.string(),
});
export type SegmentInput = z.infer<typeof segmentInputSchema>;

export interface WordCount {
  word: string;
  count: number;
}

export interface NewWord extends WordCount {
  /** It holds a function word such as 的, so it is more likely a frequent pair than a word. */
  doubtful: boolean;
}

export interface SegmentResult {
  words: number;
  singles: number;
  /** One line for each line of the text, its words separated by blanks. */
  text: string;
  commonest: WordCount[];
  /** Words in no dictionary, for the methods that can find them. */
  newWords?: NewWord[];
  score?: Score;
  answerProblem?: Localised;
}

export interface LineupResult {
  methods: { method: MethodId; words: number; score?: Score }[];
  disagreements: number;
  answerProblem?: Localised;
}

export type SegmentAlgorithm<Declared extends Params, Change, Result = SegmentResult> = Algorithm<
  SegmentInput,
  Declared,
  { scene: null; change: Change | CommonChange; result: Result }
>;

function define<Change, Result = SegmentResult>() {
  return <Declared extends Params>(id: string, params: Declared): SegmentAlgorithm<Declared, Change, Result> =>
    defineAlgorithm<{ scene: null; change: Change | CommonChange; result: Result }>()({ lab: 'segment', id, input: segmentInputSchema, params });
}

export const matchingParams = {
  window: integer({ label: { zh: '最大词长', en: 'Longest word' }, initial: 7, min: 1, max: MAX_WORD_LENGTH }),
  plain: toggle({ label: { zh: '逐字匹配（不合并数字、英文，不转换繁体）', en: 'Textbook form (no folding, no rules for numbers or Latin text)' }, initial: false, advanced: true }),
};

export const statisticsParams = {
  source: choice({
    label: { zh: '统计语料', en: 'Counts from' },
    initial: 'built-in',
    options: {
      'built-in': { zh: '内置语料', en: 'Built-in text' },
      crawl: { zh: '抓取的网页', en: 'Crawled pages' },
      text: { zh: '只用输入的文本', en: 'The input alone' },
    },
  }),
  threshold: slider({ label: { zh: '阈值', en: 'Threshold' }, initial: MI_DEFAULTS.threshold, min: -2, max: 2, step: 0.05 }),
  weight: slider({ label: { zh: 't-测试差的权重', en: 'Weight of the t-test difference' }, initial: MI_DEFAULTS.weight, min: 0, max: 2, step: 0.05, advanced: true }),
};

export const fmm = define<MatchingChange>()('fmm', matchingParams);
export const bmm = define<MatchingChange>()('bmm', matchingParams);
export const bimm = define<MatchingChange>()('bimm', matchingParams);
export const mi = define<StatisticsChange>()('mi', statisticsParams);
export const dag = define<GraphChange>()('dag', {});
export const hmm = define<TrellisChange>()('hmm', {});
export const perceptron = define<PerceptronChange>()('perceptron', {});
export const lineup = define<LineupChange, LineupResult>()('lineup', {});
