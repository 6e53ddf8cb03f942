export type WordClass = 'noun' | 'verb' | 'content' | 'function';

/** What the word-based methods need to know about a language. */
export interface Lexicon {
  /** Folded, and without punctuation. */
  words: (text: string) => string[];
  classOf: (word: string) => WordClass;
  /** ln(N / df) in general text. */
  idf: (word: string) => number;
}

/** How often each word occurs, in the order of first occurrence, function words left out. */
export function countWords(text: string, lexicon: Lexicon): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of lexicon.words(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of counts.keys()) if (lexicon.classOf(word) === 'function') counts.delete(word);
  return counts;
}
