import type { Lexicon } from '../../algorithms/search/terms.ts';
import { builtInDictionary } from '../segment/built-in.ts';
import { foldText, isStopWord, isWord, segmentWords } from '../segment/words.ts';

/** The app's default segmenter. Stop words are indexed, so that a query of nothing else still finds them. */
export const lexicon: Lexicon = {
  wordsOf: (text) => segmentWords(foldText(text)).filter(isWord),
  isEntry: (word) => builtInDictionary().idOf(word) >= 0,
  isStopWord,
};
