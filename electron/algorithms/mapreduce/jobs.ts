import { forEachLink, type LinkGraph } from '../rank/graph.ts';
import type { Job, Pair } from './job.ts';

type WordsOf = (text: string) => string[];
type Posting = [document: string, count: number];

/** A page's rank, and the part of it that each of its links carries. */
export type RankedPage = { rank: number; links: Pair<number>[] };

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function wordCount(wordsOf: WordsOf): Job<string, number> {
  return {
    map(_document, text, emit) {
      for (const word of wordsOf(text)) emit(word, 1);
    },
    combine: (_word, counts) => [sum(counts)],
    reduce: (_word, counts) => sum(counts),
  };
}

function mergePostings(_word: string, postings: Posting[]): Posting[] {
  const counts = new Map<string, number>();
  for (const [document, count] of postings) counts.set(document, (counts.get(document) ?? 0) + count);
  return [...counts];
}

export function invertedIndex(wordsOf: WordsOf): Job<string, Posting> {
  return {
    map(document, text, emit) {
      for (const word of wordsOf(text)) emit(word, [document, 1]);
    },
    combine: mergePostings,
    reduce: mergePostings,
  };
}

export interface RoundSettings {
  damping: number;
  /** What every page gets from random jumps, those out of dead ends included. */
  jump: number;
}

export function pageRankRound({ damping, jump }: RoundSettings): Job<RankedPage, number> {
  return {
    map(page, { rank, links }, emit) {
      // Without this, a page that nothing links to would reach no reducer.
      emit(page, 0);
      for (const [target, part] of links) emit(target, rank * part);
    },
    combine: (_page, shares) => [sum(shares)],
    reduce: (_page, shares) => jump + damping * sum(shares),
  };
}

/** The records and settings of one round. Without `ranks`, every page starts level. */
export function prepareRound(
  graph: LinkGraph,
  damping: number,
  ranks?: ReadonlyMap<string, number>,
): { records: Pair<RankedPage>[]; settings: RoundSettings } {
  const { names, size, outWeight } = graph;
  const records = names.map((name): Pair<RankedPage> => [name, { rank: ranks?.get(name) ?? 1 / size, links: [] }]);
  forEachLink(graph, (from, to, weight) => {
    if (weight > 0) records[from][1].links.push([names[to], weight / outWeight[from]]);
  });
  const stranded = sum(records.map(([, { rank, links }]) => (links.length === 0 ? rank : 0)));
  return { records, settings: { damping, jump: (1 - damping + damping * stranded) / size } };
}
