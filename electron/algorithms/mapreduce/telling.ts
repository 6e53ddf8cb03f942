import type { ShownPair } from '../../../shared/labs/mapreduce/steps.ts';
import { valueText, type Pair, type Value } from './job.ts';

/** Each mapper's first records and pairs are followed through the job. The rest are worked alike, and only counted. */
export const TOLD_RECORDS = 4;
export const TOLD_PAIRS = 12;
export const TOLD_VALUES = 6;

const MAX_TEXT_CHARACTERS = 60;
const SHOWN_DIGITS = 3;

export function brief(value: Value): string {
  const isFraction = typeof value === 'number' && !Number.isInteger(value);
  const text = isFraction ? String(Number(value.toPrecision(SHOWN_DIGITS))) : valueText(value);
  return text.length > MAX_TEXT_CHARACTERS ? `${text.slice(0, MAX_TEXT_CHARACTERS).toWellFormed()}…` : text;
}

export function briefList(values: Value[]): string {
  return values.slice(0, TOLD_VALUES).map(brief).join(', ') + (values.length > TOLD_VALUES ? ', …' : '');
}

export function showPair([key, value]: Pair): ShownPair {
  return { key, value: brief(value) };
}
