import type { CommonChange, PerceptronChange, Vote } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { SPACE, SYMBOL } from './characters.ts';
import type { Dictionary } from './dictionary.ts';
import { GapFeatures, GROUPS } from './gap-features.ts';
import type { Method } from './segmenter.ts';
import { LONG_UNIT, type Sentence } from './sentence.ts';
import { quote, traceCuts } from './tracing.ts';

export interface PerceptronModel {
  weights: Int8Array;
  habits: Int8Array;
  /** The words of the training sentences. */
  seenWords: Dictionary;
}

function standsAlone({ kinds, codes }: Sentence, unit: number): boolean {
  return kinds[unit] === SPACE || (kinds[unit] === SYMBOL && codes[unit] === LONG_UNIT);
}

/** Blanks, addresses and emoji are words by rule, so the gaps beside them are not put to the vote. */
export function isOpenGap(sentence: Sentence, gap: number): boolean {
  return !standsAlone(sentence, gap - 1) && !standsAlone(sentence, gap);
}

function votesAt(sentence: Sentence, gap: number, features: GapFeatures, weights: Int8Array): Vote[] {
  const [start, end] = features.pathSpan(gap);
  const around = (from: number, to: number, sign: string): string =>
    quote(sentence.slice(Math.max(0, from), gap) + sign + sentence.slice(gap, Math.min(to, sentence.length)));
  const evidence = {
    left: around(gap - 1, gap, ''),
    right: around(gap, gap + 1, ''),
    context: around(gap - 2, gap + 2, '·'),
    kinds: '',
    dictionary: '',
    seen: '',
    path: around(start, end, features.words.pathCuts(gap) ? ' / ' : ''),
    parts: around(start, end, '·'),
  };
  const votes = GROUPS.map((feature) => ({ feature, evidence: evidence[feature], weight: 0 }));
  for (let index = 0; index < features.count; index++) {
    votes[features.groups[index]].weight += weights[features.indexes[index]];
  }
  return votes;
}

/** The weight that makes a word which the student added come out whole, whatever the features say. */
function addedWordVote(sentence: Sentence, gap: number, total: number, features: GapFeatures, dictionary: Dictionary): Vote | undefined {
  const [start, end] = features.pathSpan(gap);
  const cuts = features.words.pathCuts(gap);
  const words = cuts ? [sentence.slice(start, gap), sentence.slice(gap, end)] : [sentence.slice(start, end)];
  const word = words.find((candidate) => dictionary.isAdded?.(candidate));
  if (word === undefined || cuts === total > 0) return undefined;
  return { feature: 'added', evidence: quote(word), weight: (cuts ? 1 : -1) - total };
}

function traceGap(sentence: Sentence, gap: number, votes: Vote[], total: number, recorder: Recorder<PerceptronChange>): void {
  const values = { x: quote(sentence.slice(gap - 1, gap)), y: quote(sentence.slice(gap, gap + 1)), total };
  const forCutting = votes.reduce((sum, { weight }) => sum + Math.max(0, weight), 0);
  recorder.step?.({
    line: votes.length > 0 ? 'weigh' : 'edge',
    say: votes.length > 0 ? 'weigh' : 'edge',
    values: { ...values, forCutting, forJoining: forCutting - total, verdict: total > 0 ? 'cut' : 'join' },
    change: { type: 'weigh', gap, votes, total },
  });
}

/** Cuts each gap where the weights of its features sum to more than zero. */
export function perceptron(
  { weights, habits, seenWords }: PerceptronModel,
  dictionary: Dictionary,
  recorder: Recorder<PerceptronChange | CommonChange> = NO_RECORDER,
): Method {
  const features = new GapFeatures(dictionary, seenWords, habits);

  return (sentence) => {
    features.prepare(sentence);
    for (let gap = 1; gap < sentence.length; gap++) {
      if (!isOpenGap(sentence, gap)) {
        sentence.cuts[gap] = 1;
        if (recorder.step) traceGap(sentence, gap, [], 0, recorder);
        continue;
      }
      features.collect(gap);
      let total = 0;
      for (let index = 0; index < features.count; index++) total += weights[features.indexes[index]];
      const added = dictionary.isAdded && addedWordVote(sentence, gap, total, features, dictionary);
      total += added?.weight ?? 0;
      sentence.cuts[gap] = total > 0 ? 1 : 0;
      if (recorder.step) traceGap(sentence, gap, votesAt(sentence, gap, features, weights).concat(added ?? []), total, recorder);
    }
    if (recorder.step) traceCuts(sentence, recorder);
  };
}
