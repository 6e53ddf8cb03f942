import { MI_DEFAULTS, type MethodId } from '../../../shared/labs/segment/methods.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { CharacterCounts } from '../../algorithms/segment/character-counts.ts';
import type { Dictionary } from '../../algorithms/segment/dictionary.ts';
import { viterbi } from '../../algorithms/segment/hmm.ts';
import { bidirectionalMatching, maximumMatching } from '../../algorithms/segment/maximum-matching.ts';
import { addSpread, byMutualInformation, NO_SPREAD, type StatisticsOptions } from '../../algorithms/segment/mutual-information.ts';
import { perceptron } from '../../algorithms/segment/perceptron.ts';
import type { Method } from '../../algorithms/segment/segmenter.ts';
import { mostProbablePath } from '../../algorithms/segment/word-graph.ts';
import { builtInCounts, hiddenMarkovModel, perceptronModel } from './models.ts';

export interface MethodSettings {
  /** The whole text to be segmented, which `mi` counts. */
  text: string;
  dictionary: Dictionary;
  plain?: boolean;
  /** For maximum matching. By default, the dictionary's longest word. */
  window?: number;
  /** For `mi`: raw text to count instead of the built-in counts. */
  corpus?: string;
  weight?: number;
  threshold?: number;
}

export function isNewWord(word: string, dictionary: Dictionary): boolean {
  return /^\p{Script=Han}{2}/u.test(word) && !dictionary.entry(word);
}

function statistics(settings: MethodSettings): StatisticsOptions {
  const { text, corpus, plain, dictionary, weight = MI_DEFAULTS.weight, threshold = MI_DEFAULTS.threshold } = settings;
  const builtIn = corpus === undefined ? builtInCounts() : undefined;
  const all = corpus ? `${corpus}\n${text}` : text;
  const counts = new CharacterCounts(builtIn);
  counts.addText(all, plain);
  const spread = addSpread(builtIn?.spread ?? NO_SPREAD, all, counts, plain);
  return { counts, spread, weight, threshold, isNew: (word) => isNewWord(word, dictionary) };
}

/** Gives a method its data. The window, the command line and the benchmark all come through here. */
export function makeMethod(id: MethodId, settings: MethodSettings, recorder: Recorder<unknown> = NO_RECORDER): Method {
  const { dictionary, window = dictionary.longest } = settings;
  switch (id) {
    case 'fmm':
      return maximumMatching('forward', { dictionary, window }, recorder);
    case 'bmm':
      return maximumMatching('backward', { dictionary, window }, recorder);
    case 'bimm':
      return bidirectionalMatching({ dictionary, window }, recorder);
    case 'mi':
      return byMutualInformation(statistics(settings), recorder);
    case 'dag':
      return mostProbablePath(dictionary, recorder);
    case 'hmm':
      return viterbi(hiddenMarkovModel(), recorder);
    case 'perceptron':
      return perceptron(perceptronModel(), dictionary, recorder);
  }
}
