import type { Lexicon, WordClass } from '../../algorithms/dedup/lexicon.ts';
import { foldText, idfOf, isStopWord, isWord, partOfSpeech, segmentWords } from '../segment/words.ts';

/** By the dictionary's tags. A word that it lacks is most often a name, and Latin words have no finer tag. */
const CLASSES: [RegExp, WordClass][] = [
  [/^(n|[va]n|j|eng|x)/, 'noun'],
  [/^v/, 'verb'],
  [/^[cdeopruy]/, 'function'],
];

export const lexicon: Lexicon = {
  words: (text) => segmentWords(foldText(text)).filter(isWord),
  classOf(word) {
    if (isStopWord(word)) return 'function';
    const tag = partOfSpeech(word);
    return CLASSES.find(([pattern]) => pattern.test(tag))?.[1] ?? 'content';
  },
  idf: idfOf,
};
