import type { FftChange, WindowSpan } from '../../../shared/labs/extract.ts';
import type { CommonState } from './state.ts';

/** The triangle of weights is drawn with at most this many cells a side. */
const MAX_CELLS = 64;

export interface FftState extends CommonState {
  signal?: Extract<FftChange, { type: 'signal' }>;
  spectra: Extract<FftChange, { type: 'spectrum' }>[];
  /** By the cell of an interval's first window, then of its last: the heaviest weight there. */
  cells: number[][];
  /** The windows that this step is about. */
  span?: WindowSpan;
  best?: WindowSpan;
}

export function windowsPerCell(windows: number): number {
  return Math.ceil(windows / MAX_CELLS);
}

function addWeights(state: FftState, from: number, weights: number[]): void {
  const size = windowsPerCell(from + weights.length);
  const row = (state.cells[Math.floor(from / size)] ??= []);
  for (const [extra, weight] of weights.entries()) {
    const cell = Math.floor((from + extra) / size);
    row[cell] = Math.max(row[cell] ?? 0, weight);
  }
  state.span = { from, to: from + weights.indexOf(Math.max(...weights)) + 1 };
}

export function applyFft(state: FftState, change: FftChange): void {
  state.span = undefined;
  if (change.type === 'signal') state.signal = change;
  else if (change.type === 'weigh') addWeights(state, change.from, change.weights);
  else if (change.type === 'best') state.best = change.best;
  else {
    state.spectra.push(change);
    state.span = { from: change.window, to: change.window + 1 };
  }
}

export function overlaps({ signal }: FftState, line: number, span: WindowSpan | undefined): boolean | undefined {
  return signal && span && signal.places[line][1] > span.from && signal.places[line][0] < span.to;
}
