import type { SearchInput, SearchShapes } from '../../../shared/labs/search/algorithms.ts';
import type { SearchState } from '../../../shared/labs/search/explanation.ts';
import type { Frame } from '../lab.ts';

/** `k1` and `b` are absent when words are simply counted. */
export type SearchFrame = Frame<SearchInput, { linkShare: number; k1?: number; b?: number }, SearchShapes, SearchState>;
