import { hash } from 'node:crypto';
import type { ClusterChange } from '../../../shared/labs/dedup/clusters.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { yesOrNo } from './questions.ts';
import { tokenise } from './tokens.ts';

export interface Article {
  text: string;
  /** For a page with no body, whose text is mostly its site's menus: only an exact copy counts. */
  isBodiless?: boolean;
}

/** A content method, made ready for a list of texts. */
export interface Matcher {
  /** The buckets of a text. Only texts that share one are compared. None, if the text gives too little to judge by. */
  buckets: (text: number) => ArrayLike<number>;
  /** In the method's own unit. */
  measure: (a: number, b: number) => number;
  /** The measure of two texts that are the same. */
  identical: number;
  threshold: number;
  passes: (measure: number) => boolean;
  /** The measure as a similarity from 0 to 1. */
  score: (measure: number) => number;
}

export interface DuplicatePair {
  a: number;
  b: number;
  score: number;
}

/** Which texts lie in which bucket: one chain of entries for each slot of a hash table. */
class Buckets {
  readonly #keys: Int32Array;
  readonly #owners: Int32Array;
  readonly #next: Int32Array;
  readonly #heads: Int32Array;
  /** The last text for which each text was found, so that it is found only once. */
  readonly #foundFor: Int32Array;
  #size = 0;

  constructor(texts: number, entries: number) {
    [this.#keys, this.#owners, this.#next] = [0, 1, 2].map(() => new Int32Array(entries));
    this.#heads = new Int32Array(2 ** Math.ceil(Math.log2(entries + 1))).fill(-1);
    this.#foundFor = new Int32Array(texts).fill(-1);
  }

  /** Files a text, and gives the earlier texts that share a bucket with it. */
  add(text: number, keys: ArrayLike<number>): number[] {
    const found: number[] = [];
    this.#foundFor[text] = text;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      const slot = key & (this.#heads.length - 1);
      for (let entry = this.#heads[slot]; entry >= 0; entry = this.#next[entry]) {
        const owner = this.#owners[entry];
        if (this.#keys[entry] !== key || this.#foundFor[owner] === text) continue;
        this.#foundFor[owner] = text;
        found.push(owner);
      }
      this.#keys[this.#size] = key;
      this.#owners[this.#size] = text;
      this.#next[this.#size] = this.#heads[slot];
      this.#heads[slot] = this.#size++;
    }
    return found.sort((a, b) => a - b);
  }
}

/** The same for texts that differ only in punctuation, case or width. Absent when there are no words at all. */
export function exactPrint(text: string): string | undefined {
  const { hashes } = tokenise(text);
  return hashes.length > 0 ? hash('md5', hashes) : undefined;
}

interface Arrival {
  text: number;
  /** The first text that is exactly the same, which may be this one. Only that one goes into the buckets. */
  original: number;
  candidates: number[];
}

function* arrivals(articles: readonly Article[], matcher: Matcher): Generator<Arrival> {
  const firstWithPrint = new Map<string, number>();
  const originals = articles.map(({ text }, index) => {
    const print = exactPrint(text);
    if (print !== undefined && !firstWithPrint.has(print)) firstWithPrint.set(print, index);
    return print === undefined ? index : firstWithPrint.get(print)!;
  });
  const keys = articles.map(({ isBodiless }, text) =>
    isBodiless || originals[text] < text ? [] : matcher.buckets(text),
  );
  const entries = keys.reduce((sum, some) => sum + some.length, 0);
  const buckets = new Buckets(articles.length, entries);
  for (const [text, original] of originals.entries())
    yield { text, original, candidates: buckets.add(text, keys[text]) };
}

/** Every near-duplicate pair, with `a` before `b`. Lazy, because n copies of one text make n² / 2 pairs. */
export function* duplicatePairs(articles: readonly Article[], matcher: Matcher): Generator<DuplicatePair> {
  const copies: number[][] = articles.map(() => []);
  const alike: { original: number; score: number }[][] = articles.map((_, original) => [{ original, score: 1 }]);
  for (const { text, original, candidates } of arrivals(articles, matcher)) {
    for (const other of candidates) {
      const measure = matcher.measure(other, text);
      if (!matcher.passes(measure)) continue;
      const score = matcher.score(measure);
      alike[text].push({ original: other, score });
      alike[other].push({ original: text, score });
    }
    for (const like of alike[original]) for (const a of copies[like.original]) yield { a, b: text, score: like.score };
    copies[original].push(text);
  }
}

/**
 * Groups of two or more texts, each joined by a chain of near-duplicate pairs and in the order given.
 * `names` are only for the narration.
 */
export function duplicateClusters(
  articles: readonly Article[],
  matcher: Matcher,
  recorder: Recorder<ClusterChange> = NO_RECORDER,
  names: readonly string[] = [],
): { clusters: number[][]; comparisons: number } {
  const parents = articles.map((_, index) => index);
  const firstOf = (text: number): number => {
    let at = text;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  let comparisons = 0;
  recorder.step?.({ line: 'sketch', say: 'start', values: { pages: articles.length }, change: {} });
  for (const { text, original, candidates } of arrivals(articles, matcher)) {
    const joins = new Set(original < text ? [firstOf(original)] : []);
    let nearest = original < text ? { page: original, measure: matcher.identical } : undefined;
    for (const page of candidates) {
      if (joins.has(firstOf(page))) continue;
      comparisons++;
      const measure = matcher.measure(page, text);
      if (matcher.passes(measure)) joins.add(firstOf(page));
      if (!nearest || matcher.score(measure) > matcher.score(nearest.measure)) nearest = { page, measure };
    }
    const first = [...joins].reduce((a, b) => Math.min(a, b), text);
    for (const joined of [...joins, text]) parents[joined] = first;
    recorder.step?.({
      line: joins.size > 0 ? 'join' : nearest ? 'compare' : 'lookup',
      say: original < text ? 'copy' : joins.size > 0 ? 'join' : nearest ? 'apart' : 'alone',
      values: {
        title: names[text],
        candidates: candidates.length,
        threshold: matcher.threshold,
        ...(nearest && { other: names[nearest.page], measure: nearest.measure }),
      },
      change: { page: text, nearest, joins: [...joins] },
      decision: nearest && yesOrNo('verdict', joins.size > 0),
    });
  }
  const clusters = [...Map.groupBy(parents.keys(), firstOf).values()].filter((members) => members.length > 1);
  recorder.step?.({
    line: 'keep',
    say: 'done',
    values: { clusters: clusters.length, spare: clusters.flat().length - clusters.length, comparisons },
    change: {},
  });
  return { clusters, comparisons };
}
