import type { CommonChange } from '../../../shared/labs/extract.ts';
import { lineStamp } from '../../../shared/stamps.ts';
import type { Candidate, Decision, Recorder, Step, Values } from '../../../shared/trace.ts';
import { hasBody } from './has-body.ts';
import type { Line, Page } from './page/page.ts';

const EXCERPT_CHARACTERS = 14;

/** The lines offered beside the right one, by their distance from it. */
const RIVAL_OFFSETS = [-5, -2, 0, 2, 4];

export function excerptOf({ text }: Line): string {
  const characters = [...text.slice(0, 2 * EXCERPT_CHARACTERS + 1)];
  return characters.length > EXCERPT_CHARACTERS ? `${characters.slice(0, EXCERPT_CHARACTERS).join('')}…` : text;
}

/** What narration says of any line. People count lines from 1. */
export function lineValues(line: Line): Values {
  return { line: line.index + 1, text: excerptOf(line) };
}

export function lineCandidate(line: Line, values?: Values): Candidate {
  return { id: lineStamp(line.index), label: `${line.index + 1}. ${excerptOf(line)}`, values };
}

/** Asks which line a method keeps: the longest that it does, among the longest that it does not. */
export function keptDecision({ lines }: Page, kept: number[]): Decision | undefined {
  const isKept = new Set(kept);
  const longestFirst = lines.toSorted((a, b) => b.length - a.length);
  const chosen = longestFirst.find(({ index }) => isKept.has(index));
  if (!chosen) return undefined;
  const rivals = longestFirst.filter(({ index }) => !isKept.has(index)).slice(0, RIVAL_OFFSETS.length - 1);
  const candidates = [chosen, ...rivals].sort((a, b) => a.index - b.index).map((line) => lineCandidate(line));
  return { kind: 'choice', ask: 'kept', candidates, chosen: lineStamp(chosen.index) };
}

export function splitStep({ lines }: Page): Step<CommonChange> {
  return { line: 'split', say: 'split', values: { count: lines.length }, change: { type: 'split' } };
}

function edgeStep({ lines }: Page, kept: number[], edge: 'begin' | 'end'): Step<CommonChange> {
  const index = edge === 'begin' ? kept[0] : kept[kept.length - 1];
  const isKept = new Set(kept);
  // The offsets turn with the line, so the right answer is not always in the middle.
  const shift = RIVAL_OFFSETS[index % RIVAL_OFFSETS.length];
  const candidates = RIVAL_OFFSETS.flatMap((offset) => lines[index + offset - shift] ?? []).map((line) =>
    lineCandidate(line, { fate: isKept.has(line.index) ? 'kept' : 'dropped' }),
  );
  return {
    line: 'keep',
    say: edge,
    values: lineValues(lines[index]),
    change: { type: 'edge', line: index },
    decision: { kind: 'choice', ask: edge, candidates, chosen: lineStamp(index) },
  };
}

/** Ends every method: its choice stands, unless it is only the least bad part of a page that has no body. */
export function conclude(page: Page, chosen: number[], recorder: Recorder<CommonChange>): number[] {
  const kept = hasBody(page, chosen) ? chosen : [];
  if (kept.length > 0) recorder.step?.(edgeStep(page, kept, 'begin'));
  if (kept.length > 1) recorder.step?.(edgeStep(page, kept, 'end'));
  recorder.step?.({
    line: 'keep',
    say: kept.length > 0 ? 'result' : 'noBody',
    values: {
      kept: kept.length,
      dropped: page.lines.length - kept.length,
      characters: kept.reduce((sum, index) => sum + page.lines[index].length, 0),
    },
    change: { type: 'result', kept },
  });
  return kept;
}

export function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
