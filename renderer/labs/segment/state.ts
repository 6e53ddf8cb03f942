import { gapId, type CommonChange } from '../../../shared/labs/segment/steps.ts';
import type { Span } from './strip.ts';

export interface Word extends Span {
  isNew?: boolean;
}

/** What every method's picture knows. It holds one sentence only, so it stays small on any text. */
export interface SentenceState {
  number: number;
  units: string[];
  words: Word[];
  finished: boolean;
}

const COMMON_TYPES = new Set(['sentence', 'cut', 'finish']);

/** A view's `initial` and `apply`, from the method's own part of the state, which starts afresh at each sentence. */
export function reducer<Own extends object, Change extends { type: string }>(
  fresh: () => Own,
  applyOwn: (state: Own & SentenceState, change: Change) => void,
): { initial: () => Own & SentenceState; apply: (state: Own & SentenceState, change: Change | CommonChange) => void } {
  const initial = (): Own & SentenceState => ({ ...fresh(), number: 0, units: [], words: [], finished: false });
  return {
    initial,
    apply(state, change) {
      if (!COMMON_TYPES.has(change.type)) return applyOwn(state, change as Change);
      const common = change as CommonChange;
      if (common.type === 'sentence') Object.assign(state, initial(), { number: common.number, units: common.units });
      else if (common.type === 'cut') state.words.push(common);
      else state.finished = true;
    },
  };
}

export function textOf({ units }: SentenceState, { start, end }: Span): string {
  return units.slice(start, end).join('');
}

/** While words are being cut off: the last of them, and enough after it to choose the next. */
export function cuttingFocus({ words }: SentenceState): Span | undefined {
  const word = words.at(-1);
  return word && { start: word.start, end: word.end + 8 };
}

/** The gap whose figures are on show: the one clicked, else the last cut that has any, else the last one measured. */
export function gapOnShow({ words }: SentenceState, figures: unknown[], selected: string | undefined): number {
  const picked = figures.findIndex((_, gap) => gap > 0 && gapId(gap) === selected);
  return picked > 0 ? picked : (words.findLast(({ end }) => figures[end])?.end ?? figures.length - 1);
}
