import type { MethodId } from '../../../shared/labs/segment/methods.ts';
import { gapId, type LineupChange } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { scoreWords } from './score.ts';
import type { Method } from './segmenter.ts';
import type { Sentence } from './sentence.ts';
import { quote, wordsOf } from './tracing.ts';

export interface Lineup {
  /** Each method's words so far. */
  words: Map<MethodId, string[]>;
  /** The gaps that some methods cut and others do not. */
  disagreements: number;
}

const MAX_CANDIDATES = 8;

/** Hands out the answer's words for one sentence after another, dividing a word that spans two. */
function answerReader(answer: string[]): (size: number) => string[] {
  let next = 0;
  let left = '';
  return (size) => {
    const words: string[] = [];
    for (let wanted = size; wanted > 0; wanted -= words.at(-1)!.length) {
      left ||= answer[next++];
      words.push(left.slice(0, wanted));
      left = left.slice(wanted);
    }
    return words;
  };
}

function traceRow(method: MethodId, words: string[], expected: string[] | undefined, recorder: Recorder<LineupChange>): void {
  const score = expected && scoreWords(words, expected);
  recorder.step?.({
    line: score ? 'score' : 'row',
    say: score ? 'scored' : 'row',
    values: { method, result: quote(words.join('/')), found: words.length, ...(score && { right: score.right, expected: score.expected, precision: 100 * score.precision, recall: 100 * score.recall, f1: 100 * score.f1 }) },
    change: { type: 'row', method, words, right: score?.right },
  });
}

function traceDisagreements(sentence: Sentence, gaps: number[], recorder: Recorder<LineupChange>): void {
  const last = Math.min(sentence.length - 1, Math.max(MAX_CANDIDATES, gaps[0]));
  const first = Math.max(1, last - MAX_CANDIDATES + 1);
  const around = (gap: number): string => `${quote(sentence.slice(gap - 1, gap))}|${quote(sentence.slice(gap, gap + 1))}`;
  const candidates = Array.from({ length: gaps.length > 0 ? last - first + 1 : 0 }, (_, index) => ({ id: gapId(first + index), label: around(first + index) }));
  recorder.step?.({
    line: 'disagree',
    say: gaps.length > 0 ? 'disagree' : 'agree',
    values: { count: gaps.length, first: gaps.length > 0 ? around(gaps[0]) : '' },
    change: { type: 'disagree', gaps },
    decision: candidates.length > 1 ? { kind: 'choice', ask: 'disagree', candidates, chosen: gapId(gaps[0]) } : undefined,
  });
}

/** Runs every method on each sentence, and gathers what they found into `lineup`. The last one's cuts remain. */
export function lineUp(
  methods: Map<MethodId, Method>,
  answer: string[] | undefined,
  lineup: Lineup,
  recorder: Recorder<LineupChange> = NO_RECORDER,
): Method {
  const nextAnswer = answer && answerReader(answer);
  return (sentence) => {
    const { cuts, length } = sentence;
    const votes = new Uint8Array(length);
    const expected = nextAnswer?.(sentence.slice(0, length).replace(/\s+/g, '').length);
    if (expected) {
      const values = { result: quote(expected.join('/')), expected: expected.length };
      recorder.step?.({ line: 'answer', say: 'answer', values, change: { type: 'row', method: 'answer', words: expected } });
    }
    for (const [id, method] of methods) {
      cuts.fill(0, 1, length);
      method(sentence);
      for (let gap = 1; gap < length; gap++) votes[gap] += cuts[gap];
      const words = wordsOf(sentence);
      const all = lineup.words.get(id) ?? [];
      for (const word of words) all.push(word);
      lineup.words.set(id, all);
      if (recorder.step) traceRow(id, words, expected, recorder);
    }
    const gaps = [...votes.keys()].filter((gap) => votes[gap] > 0 && votes[gap] < methods.size);
    lineup.disagreements += gaps.length;
    if (recorder.step) traceDisagreements(sentence, gaps, recorder);
  };
}
