import { z } from 'zod';
import { integer } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';

export const MAX_URLS = 2000;

const input = z.object({ urls: z.string().max(1_000_000) });
export type UrlsInput = z.infer<typeof input>;

export type UrlRule = 'scheme' | 'case' | 'port' | 'dots' | 'escapes' | 'fragment';

export interface ListedUrl {
  typed: string;
  normal: string;
  /** What normalising did to it. */
  rules: UrlRule[];
}

/** `mistaken` is a Bloom filter's false positive. */
export type UrlVerdict = 'new' | 'duplicate' | 'mistaken';

export interface UrlsScene {
  urls: ListedUrl[];
}

/** Turns to the URL `at`, or settles it. */
export interface UrlChange {
  at?: number;
  verdict?: UrlVerdict;
}

export interface UrlsResult {
  kept: number;
  duplicates: number;
}

export interface SlotChange extends UrlChange {
  sum?: number;
  slot?: number;
  /** The stored URL that it is compared with. */
  against?: number;
}

export interface SlotResult extends UrlsResult {
  collisions: number;
  comparisons: number;
  longestChain: number;
}

export const urlHash = defineAlgorithm<{ scene: UrlsScene; change: SlotChange; result: SlotResult }>()({
  lab: 'dedup',
  id: 'url-hash',
  input,
  params: { slots: integer({ label: { zh: '槽数 S', en: 'Slots S' }, initial: 7, min: 1, max: 499 }) },
});

export interface Md5Scene extends UrlsScene {
  /** Each URL's digest as two 64-bit numbers. */
  halves: [bigint, bigint][];
}

export interface Md5Change extends UrlChange {
  digested?: true;
  compared?: { against: number; half: 0 | 1; isEqual: boolean };
}

export interface Md5Result extends UrlsResult {
  comparisons: number;
  textBytes: number;
  digestBytes: number;
}

export const urlMd5 = defineAlgorithm<{ scene: Md5Scene; change: Md5Change; result: Md5Result }>()({
  lab: 'dedup',
  id: 'url-md5',
  input,
  params: {},
});

export interface BloomChange extends UrlChange {
  positions?: number[];
  /** A made-up URL that is only looked up, in the hunt for a false positive. */
  stranger?: string;
}

export interface BloomResult extends UrlsResult {
  mistaken: number;
  /** The share of bits that are 1. */
  fill: number;
  /** The false-positive rate by the textbook formula, and among made-up URLs. */
  expectedRate: number;
  measuredRate: number;
}

export const urlBloom = defineAlgorithm<{ scene: UrlsScene; change: BloomChange; result: BloomResult }>()({
  lab: 'dedup',
  id: 'bloom',
  input,
  params: {
    bits: integer({ label: { zh: '位数 m', en: 'Bits m' }, initial: 32, min: 4, max: 512 }),
    hashes: integer({ label: { zh: '哈希函数 k', en: 'Hashes k' }, initial: 3, min: 1, max: 8 }),
  },
});
