// The default segmenter, for the rest of the app. Everything is synchronous; the dictionary loads on first use.
import { DIGIT, foldText, HAN, LETTER } from '../../algorithms/segment/characters.ts';
import { Segmenter, type Token } from '../../algorithms/segment/segmenter.ts';
import { kindAt } from '../../algorithms/segment/whole-units.ts';
import { mostProbablePath } from '../../algorithms/segment/word-graph.ts';
import { builtInDictionary, compiledDictionary, IDF_SCALE, lazy, stopWords } from './built-in.ts';

export { foldText, type Token };

const segmenter = lazy(() => new Segmenter(mostProbablePath(builtInDictionary())));

/** Every word and punctuation mark as written, without blanks. */
export function segmentWords(text: string): string[] {
  return segmenter().words(text);
}

export function segmentTokens(text: string): Token[] {
  return segmenter().tokens(text);
}

/** A tag of the jieba dictionary, such as `n`, `ns`, `v` or `uj`. Other words are `m` (a number), `eng` or `x`. */
export function partOfSpeech(word: string): string {
  const kind = kindAt(word, 0);
  return builtInDictionary().entry(word)?.tag ?? (kind === DIGIT ? 'm' : kind === LETTER ? 'eng' : 'x');
}

/** Inverse document frequency in general Chinese text, up to about 14. An unlisted word gets the median. */
export function idfOf(word: string): number {
  const { idf, medianIdf } = compiledDictionary();
  const id = builtInDictionary().idOf(word);
  return id >= 0 && idf[id] > 0 ? idf[id] / IDF_SCALE : medianIdf;
}

export function isStopWord(word: string): boolean {
  return stopWords().has(foldText(word));
}

/** False for punctuation and emoji. */
export function isWord(token: string): boolean {
  const kind = kindAt(token, 0);
  return kind === HAN || kind === LETTER || kind === DIGIT;
}

/** The words that carry meaning, in order and folded by `foldText`: no punctuation and no stop words. */
export function contentWords(text: string): string[] {
  const stop = stopWords();
  return segmentWords(text)
    .map(foldText)
    .filter((word) => isWord(word) && !stop.has(word));
}

/** `contentWords`, each with its place in the original text. */
export function contentTokens(text: string): Token[] {
  const stop = stopWords();
  return segmentTokens(text).filter((token) => {
    token.word = foldText(token.word);
    return isWord(token.word) && !stop.has(token.word);
  });
}
