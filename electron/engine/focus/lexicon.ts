import type { Lexicon } from '../../algorithms/focus/reader.ts';
import { contentWords, foldText, idfOf } from '../segment/words.ts';

export const lexicon: Lexicon = { fold: foldText, words: contentWords, idf: idfOf };
