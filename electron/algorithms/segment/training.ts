import type { WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import type { Random } from '../../../shared/random.ts';
import { CharacterCounts, type StoredCounts } from './character-counts.ts';
import { CODE_UNITS } from './characters.ts';
import type { Dictionary } from './dictionary.ts';
import { dictionaryOf } from './edited-dictionary.ts';
import { GapFeatures, WEIGHT_COUNT } from './gap-features.ts';
import { BEGIN, END, MIDDLE, SINGLE, STATES, type HiddenMarkovModel } from './hmm.ts';
import { addSpread, NO_SPREAD, type Spread } from './mutual-information.ts';
import { isOpenGap, type PerceptronModel } from './perceptron.ts';
import { eachSentence, type Sentence } from './sentence.ts';

/** Each line of a segmented corpus, as its words. */
export type Corpus = string[][];

export interface StatisticsModel extends StoredCounts {
  spread: Spread;
}

export interface StoredPerceptron extends Omit<PerceptronModel, 'seenWords'> {
  seen: WordEntry[];
}

interface Example {
  indexes: number[];
  /** 1 for a cut, −1 for a join. */
  label: number;
}

const FOLDS = 10;
const SMOOTHING = 0.3;
const EPOCHS = 15;
/** An answer counts as wrong until it is right by this much. */
const MARGIN = 60;
/** The share of features hidden from each example, so that no answer rests on one of them. */
const DROPOUT = 0.1;
const LARGEST_WEIGHT = 127;

export function readCorpus(text: string): Corpus {
 return text.trim().split('\n').map((line) => line.trim().split(/\s+/));
}

function eachExample(corpus: Corpus, visit: (sentence: Sentence, isCut: (gap: number) => boolean) => void): void {
  for (const words of corpus) {
    let offset = 0;
    const ends = new Set(words.map((word) => (offset += word.length)));
    eachSentence(words.join(''), false, (sentence) =>
      visit(sentence, (gap) => gap === 0 || gap === sentence.length || ends.has(sentence.offsets[gap])),
    );
  }
}

/** Uses the raw text only: where the corpus cuts is never looked at. */
export function countCharacters(corpus: Corpus): StatisticsModel {
  const text = corpus.map((words) => words.join('')).join('\n');
  const counts = new CharacterCounts();
  counts.addText(text);
  return { ...counts.toStored(), spread: addSpread(NO_SPREAD, text, counts) };
}

export function trainHiddenMarkovModel(corpus: Corpus): HiddenMarkovModel {
  const moves = new Float64Array(STATES * STATES);
  const totals = new Float64Array(STATES);
  const rows = new Uint16Array(CODE_UNITS);
  const seen = [new Float64Array(STATES)];
  eachExample(corpus, (sentence, isCut) => {
    let before = SINGLE;
    for (let unit = 0; unit < sentence.length; unit++) {
      const state = isCut(unit) ? (isCut(unit + 1) ? SINGLE : BEGIN) : isCut(unit + 1) ? END : MIDDLE;
      const symbol = sentence.symbol(unit);
      if (symbol < CODE_UNITS) seen[(rows[symbol] ||= seen.push(new Float64Array(STATES)) - 1)][state]++;
      moves[before * STATES + state]++;
      totals[state]++;
      before = state;
    }
  });
  const leaving = (state: number): number => moves.subarray(state * STATES, (state + 1) * STATES).reduce((a, b) => a + b);
  const emission = (count: number, state: number): number =>
    Math.log((count + SMOOTHING) / (totals[state] + SMOOTHING * seen.length));
  return {
    transitions: Float32Array.from(moves, (count, move) => Math.log(count / leaving(Math.floor(move / STATES)))),
    rows,
    emissions: Float32Array.from(seen.flatMap((counts) => [...counts].map(emission))),
  };
}

function countWords(corpus: Corpus): WordEntry[] {
  const counts = new Map<string, number>();
  for (const word of corpus.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts.keys()].sort().map((word) => ({ word, frequency: counts.get(word) }));
}

/** Each sentence is described by the words of the other folds, or the model would learn that every word is known. */
function describeGaps(corpus: Corpus, dictionary: Dictionary, habits: Int8Array): Example[] {
  const examples: Example[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const isInFold = (line: number): boolean => Math.floor((line * FOLDS) / corpus.length) === fold;
    const seenWords = dictionaryOf(countWords(corpus.filter((_, line) => !isInFold(line))));
    const features = new GapFeatures(dictionary, seenWords, habits);
    eachExample(corpus.filter((_, line) => isInFold(line)), (sentence, isCut) => {
      features.prepare(sentence);
      for (let gap = 1; gap < sentence.length; gap++) {
        if (!isOpenGap(sentence, gap)) continue;
        features.collect(gap);
        examples.push({ indexes: [...features.indexes.subarray(0, features.count)], label: isCut(gap) ? 1 : -1 });
      }
    });
  }
  return examples;
}

/** An averaged perceptron with a margin and dropout, rounded to one byte a weight. */
export function trainPerceptron(corpus: Corpus, dictionary: Dictionary, habits: Int8Array, random: Random): StoredPerceptron {
  const examples = describeGaps(corpus, dictionary, habits);
  const weights = new Float32Array(WEIGHT_COUNT);
  const averages = new Float32Array(WEIGHT_COUNT);
  const rounds = EPOCHS * examples.length;
  for (let round = 0; round < rounds; round++) {
    const { indexes, label } = examples[Math.floor(random() * examples.length)];
    const shown = indexes.filter(() => random() >= DROPOUT);
    if (label * shown.reduce((sum, index) => sum + weights[index], 0) > MARGIN) continue;
    for (const index of shown) {
      weights[index] += label;
      // An update lasts for the rounds that are left, which gives its share of the average.
      averages[index] += (label * (rounds - round)) / rounds;
    }
  }
  const scale = LARGEST_WEIGHT / averages.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1);
  return { seen: countWords(corpus), habits, weights: Int8Array.from(averages, (weight) => Math.round(weight * scale)) };
}
