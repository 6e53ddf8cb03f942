// The settings of the three content methods, which the two-page view, a crawl and the command line share.
import { integer, slider } from '../../params.ts';

export const CONTENT_METHODS = ['minhash', 'simhash', 'concepts'] as const;
export type ContentMethod = (typeof CONTENT_METHODS)[number];

export const SIMHASH_BITS = 64;

export const SHINGLE_SIZE = integer({
  label: { zh: '片段长度 k', en: 'Shingle size k' },
  initial: 3,
  min: 1,
  max: 9,
});

export const CONCEPT_COUNT = integer({ label: { zh: '概念数 m', en: 'Concepts m' }, initial: 10, min: 2, max: 30 });

/** Each in its method's own unit. */
export const THRESHOLDS = {
  minhash: slider({
    label: { zh: '相似度至少', en: 'Least similarity' },
    initial: 0.45,
    min: 0.05,
    max: 1,
    step: 0.05,
  }),
  simhash: slider({ label: { zh: '距离至多', en: 'Greatest distance' }, initial: 12, min: 0, max: 24, step: 1 }),
  concepts: slider({ label: { zh: '共有概念多于', en: 'Shared concepts above' }, initial: 6, min: 0, max: 9, step: 1 }),
};

/** Whether a Jaccard similarity, a Hamming distance or a count of shared concepts marks a near-duplicate. */
export function passes(method: ContentMethod, measure: number, threshold: number): boolean {
  if (method === 'minhash') return measure >= threshold;
  return method === 'simhash' ? measure <= threshold : measure > threshold;
}

/** The chance that two texts of this Jaccard similarity agree in at least one whole band. */
export function candidateChance(similarity: number, bands: number, rows: number): number {
  return 1 - (1 - similarity ** rows) ** bands;
}
