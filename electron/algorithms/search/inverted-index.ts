import { FIELD_WEIGHTS, FIELDS, type FieldName } from '../../../shared/labs/search/results.ts';
import { termsOf, type Lexicon } from './terms.ts';

export type Fields = Partial<Record<FieldName, string>>;

/** The documents that hold a term, in ascending order, and its count in each, weighted by field. */
export interface Postings {
  documents: Int32Array;
  counts: Float32Array;
}

export interface InvertedIndex {
  size: number;
  /** In words, weighted by field. */
  lengths: Float64Array;
  averageLength: number;
  termIds: ReadonlyMap<string, number>;
  /** The postings of term `t` lie from `starts[t]` up to `starts[t + 1]`. */
  starts: Int32Array;
  all: Postings;
}

/** Each document's terms and counts, one document after another. */
interface ForwardIndex {
  terms: number[];
  counts: number[];
  ends: number[];
}

function invert(forward: ForwardIndex, termCount: number): Pick<InvertedIndex, 'starts' | 'all'> {
  const { terms, counts, ends } = forward;
  const starts = new Int32Array(termCount + 1);
  for (const term of terms) starts[term + 1]++;
  for (let term = 0; term < termCount; term++) starts[term + 1] += starts[term];
  const free = starts.slice();
  const all = { documents: new Int32Array(terms.length), counts: new Float32Array(terms.length) };
  for (let document = 0, entry = 0; document < ends.length; document++) {
    for (; entry < ends[document]; entry++) {
      const slot = free[terms[entry]]++;
      all.documents[slot] = document;
      all.counts[slot] = counts[entry];
    }
  }
  return { starts, all };
}

export function buildIndex(documents: readonly Fields[], lexicon: Lexicon): InvertedIndex {
  const termIds = new Map<string, number>();
  /** Where each term was last entered in the forward index. */
  const lastEntry: number[] = [];
  const idsOfWord = new Map<string, number[]>();
  const forward: ForwardIndex = { terms: [], counts: [], ends: [] };
  const lengths = new Float64Array(documents.length);

  function idOf(term: string): number {
    const known = termIds.get(term);
    if (known !== undefined) return known;
    termIds.set(term, lastEntry.length);
    return lastEntry.push(-1) - 1;
  }

  function enter(word: string, weight: number, firstEntry: number): void {
    let ids = idsOfWord.get(word);
    if (!ids) idsOfWord.set(word, (ids = termsOf(word, lexicon).map(idOf)));
    for (const id of ids) {
      if (lastEntry[id] >= firstEntry) {
        forward.counts[lastEntry[id]] += weight;
      } else {
        lastEntry[id] = forward.terms.push(id) - 1;
        forward.counts.push(weight);
      }
    }
  }

  for (const [document, fields] of documents.entries()) {
    const firstEntry = forward.terms.length;
    for (const field of FIELDS) {
      const text = fields[field];
      if (!text) continue;
      const words = lexicon.wordsOf(text);
      const weight = FIELD_WEIGHTS[field];
      for (const word of words) enter(word, weight, firstEntry);
      lengths[document] += weight * words.length;
    }
    forward.ends.push(forward.terms.length);
  }
  const averageLength = lengths.reduce((sum, length) => sum + length, 0) / Math.max(1, documents.length);
  return { size: documents.length, lengths, averageLength, termIds, ...invert(forward, termIds.size) };
}

export function postingsOf({ termIds, starts, all }: InvertedIndex, term: string): Postings {
  const id = termIds.get(term);
  const [start, end] = id === undefined ? [0, 0] : [starts[id], starts[id + 1]];
  return { documents: all.documents.subarray(start, end), counts: all.counts.subarray(start, end) };
}
