import { candidateChance, passes } from '../../../shared/labs/dedup/settings.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { Matcher } from './matcher.ts';
import { hashRun, tokenise } from './tokens.ts';

/** Functions a·x + b modulo 2³². With a odd, each puts the shingles in another order and no two tie. */
export interface HashFamily {
  factors: Int32Array;
  offsets: Int32Array;
}

const SIGNATURE_LENGTH = 192;
/** A pair exactly at the threshold becomes a candidate with at least this chance, and closer pairs almost surely. */
const LEAST_CHANCE = 0.99;
const LARGEST = 0x7fffffff;

/** The hash of each run of `size` tokens, in order. A shorter text is one shingle. */
export function shinglesOf(tokens: Int32Array, size: number): Int32Array {
  const length = Math.min(size, tokens.length);
  const shingles = new Int32Array(length === 0 ? 0 : tokens.length - length + 1);
  for (let at = 0; at < shingles.length; at++) shingles[at] = hashRun(tokens, at, length);
  return shingles;
}

/** Sorted, and each once. */
export function toSet(shingles: Int32Array): Int32Array {
  const sorted = shingles.toSorted();
  let size = 0;
  for (let at = 0; at < sorted.length; at++)
    if (at === 0 || sorted[at] !== sorted[size - 1]) sorted[size++] = sorted[at];
  return sorted.subarray(0, size);
}

export function countShared(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const x = a[i];
    const y = b[j];
    // Which side moves is a coin toss to the processor, so there are no branches to mispredict.
    shared += +(x === y);
    i += +(x <= y);
    j += +(y <= x);
  }
  return shared;
}

export function jaccard(a: Int32Array, b: Int32Array): number {
  const shared = countShared(a, b);
  return shared === 0 ? 0 : shared / (a.length + b.length - shared);
}

export function hashFamily(count: number, seed: number): HashFamily {
  const random = seededRandom(seed);
  const drawn = Array.from({ length: count }, () => [random() * 2 ** 32, random() * 2 ** 32]);
  return {
    factors: Int32Array.from(drawn, ([factor]) => factor | 1),
    offsets: Int32Array.from(drawn, ([, offset]) => offset),
  };
}

/** As a signed 32-bit integer. */
export function hashShingle(shingle: number, factor: number, offset: number): number {
  return (Math.imul(factor, shingle) + offset) | 0;
}

/** The least value that each function takes on the set. */
export function signatureOf(set: Int32Array, { factors, offsets }: HashFamily): Int32Array {
  const signature = new Int32Array(factors.length);
  const last = factors.length - 1;
  // Nearly all the time goes here, and most of it on the loop itself, so one pass serves four functions.
  for (let p = 0; p <= last; p += 4) {
    const [q, r, s] = [Math.min(p + 1, last), Math.min(p + 2, last), Math.min(p + 3, last)];
    const [factorP, factorQ, factorR, factorS] = [factors[p], factors[q], factors[r], factors[s]];
    const [offsetP, offsetQ, offsetR, offsetS] = [offsets[p], offsets[q], offsets[r], offsets[s]];
    let [leastP, leastQ, leastR, leastS] = [LARGEST, LARGEST, LARGEST, LARGEST];
    for (let at = 0; at < set.length; at++) {
      const shingle = set[at];
      leastP = Math.min(leastP, hashShingle(shingle, factorP, offsetP));
      leastQ = Math.min(leastQ, hashShingle(shingle, factorQ, offsetQ));
      leastR = Math.min(leastR, hashShingle(shingle, factorR, offsetR));
      leastS = Math.min(leastS, hashShingle(shingle, factorS, offsetS));
    }
    [signature[p], signature[q], signature[r], signature[s]] = [leastP, leastQ, leastR, leastS];
  }
  return signature;
}

/** The bucket of each band of a signature. */
export function bandKeys(signature: Int32Array, rows: number): Int32Array {
  return new Int32Array(Math.floor(signature.length / rows)).map((_, band) => hashRun(signature, band * rows, rows));
}

/** The longest bands, and so the fewest needless comparisons, that still catch pairs at the threshold. */
export function rowsFor(threshold: number): number {
  const catches = (rows: number): boolean =>
    candidateChance(threshold, Math.floor(SIGNATURE_LENGTH / rows), rows) >= LEAST_CHANCE;
  let rows = 1;
  while (catches(rows + 1)) rows++;
  return rows;
}

/** LSH finds the candidates, and their exact Jaccard similarity decides. */
export function minhashMatcher(texts: readonly string[], threshold: number, size: number): Matcher {
  const sets = texts.map((text) => toSet(shinglesOf(tokenise(text).hashes, size)));
  const hash = hashFamily(SIGNATURE_LENGTH, 1);
  const rows = rowsFor(threshold);
  return {
    buckets: (text) => (sets[text].length === 0 ? [] : bandKeys(signatureOf(sets[text], hash), rows)),
    measure: (a, b) => jaccard(sets[a], sets[b]),
    identical: 1,
    threshold,
    passes: (measure) => passes('minhash', measure, threshold),
    score: (measure) => measure,
  };
}
