import type { CommonChange, ExtractInput, ExtractResult, ExtractScene } from '../../../shared/labs/extract.ts';
import { stampedLine } from '../../../shared/stamps.ts';
import type { Tone } from '../../figures/tone.ts';

/** What every method's state has. */
export interface CommonState {
  /** The line that this step is about. */
  current?: number;
  /** The lines of the body, once the method has ended. */
  kept?: number[];
}

/** The part of a frame that all five pictures share. */
export interface CommonFrame {
  input: ExtractInput;
  scene: ExtractScene;
  state: CommonState;
  result: ExtractResult | undefined;
  selected: string | undefined;
}

/** A line's tone so far, by a method's own lights. */
export type LineTone = (line: number) => Tone | undefined;

function isCommon(change: { type: string }): change is CommonChange {
  return change.type === 'split' || change.type === 'edge' || change.type === 'result';
}

/** Makes a view's `apply` from one that knows only the method's own changes. */
export function withCommonChanges<State extends CommonState, Change extends { type: string }>(
  apply: (state: State, change: Change) => void,
): (state: State, change: Change | CommonChange) => void {
  return (state, change) => {
    state.current = 'line' in change && typeof change.line === 'number' ? change.line : undefined;
    if (!isCommon(change)) apply(state, change);
    else if (change.type === 'result') state.kept = change.kept;
  };
}

/** The tone of each line: the verdict at the end, and before that the method's opinion. */
export function tonesOf({ scene, state }: CommonFrame, opinion: LineTone): (Tone | undefined)[] {
  const kept = state.kept && new Set(state.kept);
  return scene.lines.map((_, line) => {
    if (kept) return kept.has(line) ? 'done' : 'rejected';
    return line === state.current ? 'current' : opinion(line);
  });
}

/** The line to show in detail: the one that the student clicked, or else this step's, or else the body's first. */
export function focusOf({ scene, state, selected }: CommonFrame): number | undefined {
  const picked = stampedLine(selected);
  return picked !== undefined && picked < scene.lines.length ? picked : (state.current ?? state.kept?.[0]);
}

/** The tone of a line that seems to be body text, seems not to be, or has not been looked at. */
export function likelihood(isLikely: boolean | undefined): Tone | undefined {
  return isLikely === undefined ? undefined : isLikely ? 'waiting' : 'rejected';
}
