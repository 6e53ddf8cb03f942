import { readFields, type PageFields } from '../../algorithms/search/read-fields.ts';
import type { Corpus } from '../crawl/corpus.ts';
import { idfOf } from '../segment/words.ts';
import { lexicon } from './lexicon.ts';

const QUERY_WORDS = 2;

/** The heaviest words by tf-idf, those of the title first. They come from the body, which a duplicate's stand-in shares. */
function keyWordsOf({ title, headings, body, rest }: PageFields): string[] {
  const weights = new Map<string, number>();
  for (const word of lexicon.wordsOf(body || [title, headings, rest].join('\n'))) {
    if (word.length > 1 && !lexicon.isStopWord(word)) weights.set(word, (weights.get(word) ?? 0) + idfOf(word));
  }
  const inTitle = new Set(lexicon.wordsOf(title));
  return [...weights.keys()]
    .sort((a, b) => Number(inTitle.has(b)) - Number(inTitle.has(a)) || weights.get(b)! - weights.get(a)!)
    .slice(0, QUERY_WORDS);
}

/** A query made of the wanted page's words, or of the first page's that can be indexed and has any. */
export function queryFor(corpus: Corpus, wanted?: string): string | undefined {
  for (const { url } of [...corpus.pages.filter((page) => page.url === wanted), ...corpus.pages]) {
    const page = readFields(url, corpus.html(url));
    const words = page.isNoindex ? [] : keyWordsOf(page);
    if (words.length > 0) return words.join(' ');
  }
  return undefined;
}
