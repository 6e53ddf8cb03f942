// Near-duplicates for the rest of the app. Without options, both functions use MinHash at its default threshold.
import { CONCEPT_COUNT, SHINGLE_SIZE, THRESHOLDS, type ContentMethod } from '../../../shared/labs/dedup/settings.ts';
import { conceptMatcher } from '../../algorithms/dedup/concepts.ts';
import {
  duplicateClusters,
  duplicatePairs,
  type Article,
  type DuplicatePair,
  type Matcher,
} from '../../algorithms/dedup/matcher.ts';
import { minhashMatcher } from '../../algorithms/dedup/minhash.ts';
import { simhashMatcher } from '../../algorithms/dedup/simhash.ts';
import { lexicon } from './lexicon.ts';

export interface DedupOptions {
  method?: ContentMethod;
  /** In the method's own unit: see `THRESHOLDS`. */
  threshold?: number;
}

export function matcherFor(articles: readonly Article[], options: DedupOptions): Matcher {
  const { method = 'minhash', threshold = THRESHOLDS[method].initial } = options;
  const texts = articles.map(({ text }) => text);
  if (method === 'minhash') return minhashMatcher(texts, threshold, SHINGLE_SIZE.initial);
  if (method === 'simhash') return simhashMatcher(texts, threshold, lexicon);
  return conceptMatcher(texts, threshold, CONCEPT_COUNT.initial, lexicon);
}

function toArticles(texts: readonly (string | Article)[]): Article[] {
  return texts.map((text) => (typeof text === 'string' ? { text } : text));
}

/** Pairs of indexes with a similarity from 0 to 1. A text with no words is like no other. */
export function nearDuplicatePairs(
  texts: readonly (string | Article)[],
  options: DedupOptions = {},
): Iterable<DuplicatePair> {
  const articles = toArticles(texts);
  return duplicatePairs(articles, matcherFor(articles, options));
}

/** Groups of two or more indexes, each in ascending order. */
export function nearDuplicateClusters(texts: readonly (string | Article)[], options: DedupOptions = {}): number[][] {
  const articles = toArticles(texts);
  return duplicateClusters(articles, matcherFor(articles, options)).clusters;
}
