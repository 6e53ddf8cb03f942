/** A key and its value or values, as text. */
export interface ShownPair {
  key: string;
  value: string;
}

export interface ShownGroup {
  key: string;
  /** The first of its values, each with the mapper that it came from. */
  values: { text: string; mapper: number }[];
  count: number;
}

export type Role = 'mapper' | 'reducer';

export interface MapReduceScene {
  /** The first records of each split, and how many it has. */
  splits: { records: ShownPair[]; count: number }[];
  reducers: number;
  combines: boolean;
}

/** Long lists are told in part: `total` is always the true count. */
export type MapReduceChange =
  | { type: 'split' }
  | { type: 'map'; mapper: number; record: number; pairs: ShownPair[]; total: number }
  | { type: 'combine'; mapper: number; pairs: ShownPair[]; total: number }
  | { type: 'partition'; mapper: number; pair: number; reducer: number }
  | { type: 'mapped'; mapper: number; sizes: number[] }
  | { type: 'shuffle'; reducer: number; groups: ShownGroup[]; total: number }
  | { type: 'reduce'; reducer: number; group: number; value: string }
  | { type: 'reduced'; reducer: number }
  | { type: 'fail' | 'retry'; role: Role; worker: number }
  | { type: 'done' };

export interface JobCounts {
  records: number;
  emitted: number;
  shuffled: number;
  /** Pairs that the busiest reducer received. */
  heaviest: number;
  retries: number;
}

export interface MapReduceResult extends JobCounts {
  output: ShownPair[];
}

/** What the picture and the exercises call a reducer. */
export function reducerId(reducer: number): string {
  return `reducer:${reducer}`;
}
