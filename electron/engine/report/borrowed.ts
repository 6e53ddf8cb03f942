import { sharedPassages } from '../../algorithms/dedup/passages.ts';

// Shorter runs are mostly the subject's own terms, which any explanation has to use.
const LEAST_SHARED = 10;

export function borrowedPassages(text: string, teaching: string): string[] {
  return sharedPassages(text, teaching, LEAST_SHARED).passages.map(({ a }) => text.slice(...a));
}
