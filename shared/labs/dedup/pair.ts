import { z } from 'zod';
import { integer } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import { CONCEPT_COUNT, SHINGLE_SIZE, THRESHOLDS, type ContentMethod } from './settings.ts';

export const MAX_PAIR_CHARACTERS = 100_000;

/** Plain text, in which `# ` starts the title, `## ` a heading, and `**` surrounds bold words. */
const text = z.string().max(MAX_PAIR_CHARACTERS);
const input = z.object({ a: text, b: text });
export type PairInput = z.infer<typeof input>;

export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];
export type Both<Thing> = Record<Side, Thing>;

export function both<Thing>(make: (side: Side) => Thing): Both<Thing> {
  return { a: make('a'), b: make('b') };
}

/** Offsets into a text, the end excluded. */
export type Span = [start: number, end: number];
export type Passage = Both<Span>;

export interface PairResult {
  measure: number;
  isDuplicate: boolean;
}

export interface PassageChange {
  /** A shared passage, or a stretch that only the first text has. */
  passage?: Passage;
  own?: Span;
  isFinished?: true;
}

export interface Overlap {
  passages: Passage[];
  /** How much of each text lies in shared passages, from 0 to 1. */
  share: Both<number>;
}

export const pairPassages = defineAlgorithm<{
  scene: { scores: Record<ContentMethod, PairResult> };
  change: PassageChange;
  result: Overlap;
}>()({
  lab: 'dedup',
  id: 'passages',
  input,
  params: { least: integer({ label: { zh: '最短长度', en: 'Shortest' }, initial: 6, min: 2, max: 50 }) },
});

export interface Concept {
  word: string;
  tf: number;
  idf: number;
  tag: number;
  length: number;
  speech: number;
  weight: number;
}

export interface ConceptChange {
  picked?: { side: Side; concept: Concept };
  /** One of the first page's concepts, and its place among the second's, or −1. */
  matched?: [a: number, b: number];
  isFinished?: true;
}

export const pairConcepts = defineAlgorithm<{ scene: null; change: ConceptChange; result: PairResult }>()({
  lab: 'dedup',
  id: 'concepts',
  input,
  params: { count: CONCEPT_COUNT, threshold: THRESHOLDS.concepts },
});

export interface SimhashChange {
  side?: Side;
  /** The word just added, with its hash as a string of 0 and 1. */
  word?: { text: string; weight: number; bits: string };
  sums?: number[];
  /** The fingerprint so far. */
  bits?: string;
  /** The column that the narration speaks of. */
  column?: number;
  /** How many columns of the two fingerprints have been compared. */
  compared?: number;
}

export const pairSimhash = defineAlgorithm<{ scene: null; change: SimhashChange; result: PairResult }>()({
  lab: 'dedup',
  id: 'simhash',
  input,
  params: { threshold: THRESHOLDS.simhash },
});

export interface HashedShingle {
  text: string;
  owner: Side | 'both';
  /** Its hash, scaled to lie between 0 and 1. */
  value: number;
}

export interface MinhashChange {
  /** The window that cuts the first text, and the shingle in it. */
  window?: { span: Span; text: string };
  sizes?: Both<number>;
  /** The shingles of both texts that one hash function puts first, and each text's own first. */
  hashed?: { smallest: HashedShingle[]; least: Both<HashedShingle> };
  band?: { isEqual: boolean };
  jaccard?: number;
}

export interface MinhashResult extends PairResult {
  estimate: number;
  isCandidate: boolean;
}

export const pairMinhash = defineAlgorithm<{ scene: null; change: MinhashChange; result: MinhashResult }>()({
  lab: 'dedup',
  id: 'minhash',
  input,
  params: {
    size: SHINGLE_SIZE,
    bands: integer({ label: { zh: '段数 b', en: 'Bands b' }, initial: 8, min: 1, max: 64 }),
    rows: integer({ label: { zh: '每段 r', en: 'Rows r' }, initial: 2, min: 1, max: 8 }),
    threshold: { ...THRESHOLDS.minhash, advanced: true },
    seed: integer({ label: { zh: '随机种子', en: 'Seed' }, initial: 1, min: 0, max: 9999, advanced: true }),
  },
});
