import type { Query } from './query.ts';
import type { FieldName, SearchResult } from './results.ts';

export const STAGES = ['extract', 'dedup', 'segment', 'index', 'query', 'postings', 'score', 'results'] as const;
export type Stage = (typeof STAGES)[number];

/** The best results, whose scores are worked out step by step. */
export const EXPLAINED_RESULTS = 5;

export interface PageTile {
  title: string;
  /** The extracted body's share of the page's text. */
  bodyShare: number;
  leftOut?: 'duplicate' | 'noindex';
}

export interface Posting {
  /** From 1, as the picture numbers them. */
  page: number;
  count: number;
}

export interface ShownTerm {
  text: string;
  isCharacter: boolean;
  holders: number;
  weight: number;
  /** A long list is shown in part. */
  postings: Posting[];
}

/** How the index came about, with one page as the example. */
export interface IndexStory {
  crawled: number;
  indexed: number;
  duplicates: number;
  noindex: number;
  terms: number;
  postings: number;
  averageLength: number;
  /** The first of the crawled pages. */
  tiles: PageTile[];
  copies: { copy: string; kept: string }[];
  sample: { page: number; tile: number; title: string; text: string; words: string[]; terms: ShownTerm[] };
}

export interface TermScore {
  /** Occurrences before weighting. */
  fields: Partial<Record<FieldName, number>>;
  count: number;
  score: number;
}

export interface ExplainedResult extends SearchResult {
  page: number;
  name: string;
  length: number;
  pageRank: number;
  textScore: number;
  /** In the order of the scene's `terms`. */
  words: { terms: TermScore[]; sum: number; score: number }[];
}

export interface SearchScene {
  story: IndexStory;
  query: Query;
  /** For each word of the query. */
  terms: ShownTerm[][];
  total: number;
  bestTextScore: number;
  results: ExplainedResult[];
  /** The indexes of the explained results, best text first. */
  rows: number[];
}

/** Where the telling has got to. Each step replaces some of it. */
export interface SearchState {
  stage: Stage;
  /** Query words whose posting lists have been looked up. */
  lookedUp: number;
  isWeighed: boolean;
  /** The row, word and term being worked on, or -1. */
  row: number;
  word: number;
  term: number;
  /** Rows that have their PageRank mixed in, and results that have their place. */
  mixed: number;
  placed: number;
}

export type SearchChange = Partial<SearchState>;

export interface SearchSummary {
  indexed: number;
  total: number;
  postingsRead: number;
  best: string | undefined;
}
