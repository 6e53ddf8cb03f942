import type { Query } from '../../../shared/labs/search/query.ts';
import type { Scores } from '../../../shared/labs/search/results.ts';
import { B, K1, LINK_SHARE, PIECES } from '../../../shared/labs/search/settings.ts';
import { passes } from './filters.ts';
import { buildIndex, postingsOf, type Fields, type InvertedIndex, type Postings } from './inverted-index.ts';
import { bm25, type Scoring } from './scoring.ts';
import { isCharacterTerm, termsOf, textOfTerm, type Lexicon } from './terms.ts';

export interface Document extends Fields {
  url?: string;
  /** They sum to 1 over the collection. Plain texts have none. */
  pageRank?: number;
}

export interface Collection<Item extends Document = Document> {
  documents: readonly Item[];
  index: InvertedIndex;
  lexicon: Lexicon;
  /** Each document's PageRank on a logarithmic scale from 0 to 1, so that one famous page does not flatten the rest. */
  authority: Float64Array;
}

export interface SearchOptions {
  scoring?: Scoring;
  /** PageRank's share of the score, from 0 to 1. */
  linkShare?: number;
  limit?: number;
}

export interface SoughtTerm {
  term: string;
  weight: number;
  postings: Postings;
}

export interface Hit extends Scores {
  document: number;
  textScore: number;
}

export interface Found {
  /** For each word of the query. */
  terms: SoughtTerm[][];
  total: number;
  bestTextScore: number;
  hits: Hit[];
}

export const DEFAULT_SCORING = bm25({ k1: K1.initial, b: B.initial, pieces: PIECES.initial });
export const DEFAULT_LIMIT = 10;

export function collect<Item extends Document>(documents: readonly Item[], lexicon: Lexicon): Collection<Item> {
  const logs = Float64Array.from(documents, ({ pageRank = 0 }) => Math.log1p(pageRank * documents.length));
  const top = logs.reduce((most, value) => Math.max(most, value), 0) || 1;
  return { documents, lexicon, index: buildIndex(documents, lexicon), authority: logs.map((value) => value / top) };
}

function seek({ index, lexicon }: Collection, word: string, scoring: Scoring): SoughtTerm[] {
  return [...new Set(scoring.usesPieces ? termsOf(word, lexicon) : [word])].map((term) => {
    const postings = postingsOf(index, term);
    return { term, postings, weight: scoring.weight(term, postings.documents.length, index.size) };
  });
}

interface Tally {
  /** The documents with a score. */
  touched: number[];
  scores: Float64Array;
  /** 1 where a document holds a word of the query, rather than only loose characters of one. */
  holdsWord: Uint8Array;
}

/** Walks the posting lists one after another, so documents that hold no term cost nothing. */
function scoreText({ size, lengths, averageLength }: InvertedIndex, words: SoughtTerm[][], scoring: Scoring): Tally {
  const tally: Tally = { touched: [], scores: new Float64Array(size), holdsWord: new Uint8Array(size) };
  const sums = new Float64Array(size);
  for (const terms of words) {
    const reached: number[] = [];
    for (const { term, weight, postings } of terms) {
      const { documents, counts } = postings;
      const isWhole = !isCharacterTerm(term) || textOfTerm(term) === terms[0].term;
      for (let entry = 0; entry < documents.length; entry++) {
        const document = documents[entry];
        if (sums[document] === 0) reached.push(document);
        sums[document] += scoring.term(weight, counts[entry], lengths[document] / averageLength);
        if (isWhole) tally.holdsWord[document] = 1;
      }
    }
    for (const document of reached) {
      if (tally.scores[document] === 0) tally.touched.push(document);
      tally.scores[document] += scoring.word(sums[document]);
      sums[document] = 0;
    }
  }
  return tally;
}

/** The `limit` best, best first. Ties go to the earlier document. */
function bestOf(documents: number[], limit: number, scoreOf: (document: number) => number): number[] {
  const order = (a: number, b: number): number => scoreOf(b) - scoreOf(a) || a - b;
  let kept: number[] = [];
  let floor = -Infinity;
  for (const document of documents) {
    if (scoreOf(document) < floor || kept.push(document) < 2 * limit) continue;
    kept = kept.sort(order).slice(0, limit);
    floor = scoreOf(kept[limit - 1]);
  }
  return kept.sort(order).slice(0, limit);
}

export function search(collection: Collection, query: Query, options: SearchOptions = {}): Found {
  const { scoring = DEFAULT_SCORING, linkShare = LINK_SHARE.initial, limit = DEFAULT_LIMIT } = options;
  const { documents, index, authority } = collection;
  const terms = query.words.map((word) => seek(collection, word, scoring));
  const { touched, scores, holdsWord } = scoreText(index, terms, scoring);
  const matching =
    query.filters.length === 0 ? touched : touched.filter((document) => passes(documents[document], query.filters));
  const bestTextScore = matching.reduce((best, document) => Math.max(best, scores[document]), 0);

  // A famous page that merely shares a character with the query gets no help from its links.
  const authorityOf = (document: number): number => authority[document] * holdsWord[document];
  const scoreOf = (document: number): number =>
    ((1 - linkShare) * scores[document]) / bestTextScore + linkShare * authorityOf(document);
  const hits = bestOf(matching, limit, scoreOf).map((document) => ({
    document,
    textScore: scores[document],
    relevance: scores[document] / bestTextScore,
    authority: authorityOf(document),
    score: scoreOf(document),
    isPartial: holdsWord[document] === 0,
  }));
  return { terms, total: matching.length, bestTextScore, hits };
}
