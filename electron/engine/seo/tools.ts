import type { Tools } from '../../algorithms/seo/survey.ts';
import { appPath } from '../paths.ts';
import { idfOf, isStopWord, isWord, partOfSpeech, segmentWords } from '../segment/words.ts';

export const CODECS_FILE = 'image-codecs.zip';

/** Nouns, verbal nouns, and words that the dictionary does not know. */
const NOUN = /^(n|vn|x|eng)/;

export const tools: Tools = {
  lexicon: {
    words: (text) => segmentWords(text).filter(isWord),
    weight: (word) => (word.length > 1 && NOUN.test(partOfSpeech(word)) && !isStopWord(word) ? idfOf(word) : 0),
  },
  async toWebp(bytes, maxWidth) {
    const { toWebp } = await import('./webp.ts');
    return toWebp(bytes, maxWidth, appPath('dist/data', CODECS_FILE));
  },
};
