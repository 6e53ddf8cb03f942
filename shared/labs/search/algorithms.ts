import { z } from 'zod';
import { defineAlgorithm } from '../../run.ts';
import type { SearchChange, SearchScene, SearchSummary } from './explanation.ts';
import { B, K1, LINK_SHARE, PIECES } from './settings.ts';

const input = z.object({ crawl: z.string(), query: z.string() });
export type SearchInput = z.infer<typeof input>;

export interface SearchShapes {
  scene: SearchScene;
  change: SearchChange;
  result: SearchSummary;
}

export const bm25Search = defineAlgorithm<SearchShapes>()({
  lab: 'search',
  id: 'bm25',
  input,
  params: { linkShare: LINK_SHARE, k1: K1, b: B, pieces: PIECES },
});

export const countingSearch = defineAlgorithm<SearchShapes>()({
  lab: 'search',
  id: 'term-count',
  input,
  params: { linkShare: { ...LINK_SHARE, initial: 0 } },
});
