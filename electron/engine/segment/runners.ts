import { InputError } from '../../../shared/errors.ts';
import { readAnswer } from '../../../shared/labs/segment/answer.ts';
import { bimm, bmm, dag, fmm, hmm, lineup, mi, perceptron, type SegmentInput, type SegmentResult, type WordCount } from '../../../shared/labs/segment/index.ts';
import { METHODS, type MethodId } from '../../../shared/labs/segment/methods.ts';
import { EMPTY_TEXT } from '../../../shared/labs/segment/problems.ts';
import type { Recorder } from '../../../shared/trace.ts';
import type { Localised } from '../../../shared/words.ts';
import { extractBody } from '../../algorithms/extract/extract-body.ts';
import { lineUp, type Lineup } from '../../algorithms/segment/lineup.ts';
import { scoreWords } from '../../algorithms/segment/score.ts';
import { linesOf, Segmenter } from '../../algorithms/segment/segmenter.ts';
import { traced } from '../../algorithms/segment/tracing.ts';
import { codePointEnd } from '../../algorithms/segment/whole-units.ts';
import type { EngineContext } from '../context.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { implement } from '../runs/runner.ts';
import { isNewWord, makeMethod, type MethodSettings } from './methods.ts';
import { studentDictionary } from './student-dictionary.ts';
import { isWord } from './words.ts';

type Context = EngineContext & { show: (scene: null) => Recorder<never> };

const LISTED_WORDS = 200;
const FINDS_NEW_WORDS: MethodId[] = ['mi', 'hmm', 'perceptron'];
/** A "word" that holds one of these is most likely just a frequent pair, such as 的一. */
const FUNCTION_CHARACTERS = /[的了是在和与也就都把被这那个我你他她它们着吗呢很不]/;

function settingsOf({ text, dictionary }: SegmentInput, context: Context): MethodSettings {
  if (text.trim() === '') throw new InputError(EMPTY_TEXT, 'text');
  return { text, dictionary: studentDictionary(dictionary, context.notebook) };
}

function answerOf({ answer, text }: SegmentInput): { words?: string[]; problem?: Localised } {
  return answer.trim() === '' ? {} : readAnswer(answer, text);
}

function byCount(words: string[]): WordCount[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => ({ word, count })).sort((a, b) => b.count - a.count);
}

function segment(id: MethodId, input: SegmentInput, given: Partial<MethodSettings>, context: Context): SegmentResult {
  const settings = { ...settingsOf(input, context), ...given };
  const { method, finish } = traced((recorder) => makeMethod(id, settings, recorder), context.show(null) as Recorder<unknown>);
  const segmenter = new Segmenter(method, settings.plain);
  const lines = linesOf(input.text).map((line) => segmenter.words(line));
  const words = lines.flat();
  finish(words);

  const counts = byCount(words).filter(({ word }) => isWord(word));
  const newWords = FINDS_NEW_WORDS.includes(id) ? counts.filter(({ word }) => isNewWord(word, settings.dictionary)) : undefined;
  const answer = answerOf(input);
  return {
    words: words.length,
    singles: words.filter((word) => codePointEnd(word, 0) === word.length && isWord(word)).length,
    text: lines.map((line) => line.join(' ')).join('\n'),
    commonest: counts.slice(0, LISTED_WORDS),
    newWords: newWords?.map((found) => ({ ...found, doubtful: FUNCTION_CHARACTERS.test(found.word) })),
    score: answer.words && scoreWords(words, answer.words),
    answerProblem: answer.problem,
  };
}

let lastCrawl: { id: string; text: string } | undefined;

async function crawledText(id: string, context: Context): Promise<string> {
  const { pages, html } = await loadCorpus(id, context);
  // A crawl that is still growing must be read again.
  const key = `${id} ${pages.length}`;
  if (lastCrawl?.id !== key) lastCrawl = { id: key, text: pages.map(({ url }) => extractBody(html(url)).text).join('\n') };
  return lastCrawl.text;
}

export const runners = [
  implement(fmm, (input, params, context) => segment('fmm', input, params, context)),
  implement(bmm, (input, params, context) => segment('bmm', input, params, context)),
  implement(bimm, (input, params, context) => segment('bimm', input, params, context)),
  implement(mi, async (input, { source, ...params }, context) => {
    const corpus = source === 'crawl' ? await crawledText(input.crawl, context) : source === 'text' ? '' : undefined;
    return segment('mi', input, { ...params, corpus }, context);
  }),
  implement(dag, (input, _, context) => segment('dag', input, {}, context)),
  implement(hmm, (input, _, context) => segment('hmm', input, {}, context)),
  implement(perceptron, (input, _, context) => segment('perceptron', input, {}, context)),
  implement(lineup, (input, _, context) => {
    const settings = settingsOf(input, context);
    const methods = new Map(METHODS.map((id) => [id, makeMethod(id, settings)]));
    const answer = answerOf(input);
    const found: Lineup = { words: new Map(), disagreements: 0 };
    const { method, finish } = traced((recorder) => lineUp(methods, answer.words, found, recorder), context.show(null) as Recorder<unknown>);
    finish(new Segmenter(method).words(input.text), { disagreements: found.disagreements });
    return {
      methods: [...found.words].map(([id, words]) => ({ method: id, words: words.length, score: answer.words && scoreWords(words, answer.words) })),
      disagreements: found.disagreements,
      answerProblem: answer.problem,
    };
  }),
];
