// What the segmentation methods record. Positions are gaps of the current sentence: gap i lies before unit i.
import type { MethodId } from './methods.ts';

export type Direction = 'forward' | 'backward';

/** Steps that every method shares. */
export type CommonChange =
  | { type: 'sentence'; number: number; units: string[] }
  | { type: 'cut'; start: number; end: number; isNew?: boolean }
  | { type: 'finish' };

export interface LookUp {
  start: number;
  end: number;
  /** `single` is a lone unit that is not in the dictionary. */
  outcome: 'miss' | 'hit' | 'single';
}

export interface Tally {
  words: number;
  singles: number;
}

export type MatchingChange =
  | { type: 'window'; direction: Direction; start: number; end: number }
  | ({ type: 'look-up'; direction: Direction } & LookUp)
  | { type: 'tally'; forward: Tally; backward: Tally }
  | { type: 'choose'; direction: Direction; rule: 'same' | 'words' | 'singles' | 'tie' };

export interface WordEdge {
  start: number;
  end: number;
  /** 0 for a unit that is not in the dictionary. */
  frequency: number;
  /** −ln P(word) */
  cost: number;
}

export type GraphChange =
  | { type: 'graph'; edges: WordEdge[] }
  | { type: 'best'; start: number; end: number; cost: number };

/** A unit begins a word, is in its middle, ends it, or is a single word. */
export const HMM_STATES = ['B', 'M', 'E', 'S'] as const;

export interface TrellisCell {
  /** The log probability of the best path that ends here. */
  score: number;
  /** The state before, or −1 in the first column. */
  from: number;
  transition: number;
  emission: number;
}

export type TrellisChange =
  /** A state that no path can reach is null. */
  { type: 'column'; cells: (TrellisCell | null)[] } | { type: 'back'; unit: number; state: number };

/** For the gap between x and y in vxyw. */
export interface GapMeasure {
  counts: { v: number; x: number; y: number; w: number; vx: number; xy: number; yw: number; total: number };
  information: number;
  leftT: number;
  rightT: number;
  /** The two measures, standardised. */
  standard: { information: number; difference: number };
  /** For a pair seen only once. */
  penalty: number;
  /** For a peak, or against a valley. */
  bonus: number;
  score: number;
}

/** A gap beside something other than a Chinese character has no measure, and is always cut. */
export type StatisticsChange = { type: 'measure'; gap: number; measure: GapMeasure | null };

export interface Vote {
  feature: string;
  /** The text that the feature looked at. */
  evidence: string;
  /** Above zero for cutting, below for joining. */
  weight: number;
}

/** A gap beside a blank, an address or an emoji has no votes, and is always cut. */
export type PerceptronChange = { type: 'weigh'; gap: number; votes: Vote[]; total: number };

export type LineupChange =
  /** `right` is how many of the words the answer has too. */
  { type: 'row'; method: MethodId | 'answer'; words: string[]; right?: number } | { type: 'disagree'; gaps: number[] };

export function gapId(gap: number): string {
  return `gap-${gap}`;
}

export function cellId(unit: number, state: number): string {
  return `cell-${unit}-${state}`;
}
