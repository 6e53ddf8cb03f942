import type { FocusAlgorithm, FocusChange, ScoredReading } from '../../../shared/labs/focus/algorithms.ts';
import type { Tone } from '../../figures/tone.ts';
import { applyCrawl, copyCrawl, initialCrawl, type CrawlState, type KnownUrl } from '../crawl/state.ts';
import type { FrameOf } from '../lab.ts';

export interface ReadPage extends ScoredReading {
  node: number;
  fingerprint: string[];
}

export interface FocusState extends CrawlState {
  /** In the order of fetching. */
  read: ReadPage[];
}
export type FocusFrame = FrameOf<FocusAlgorithm, FocusState>;

export function initialFocus(): FocusState {
  return { ...initialCrawl(), read: [] };
}

export function copyFocus(state: FocusState): FocusState {
  return { ...copyCrawl(state), read: [...state.read] };
}

export function applyFocus(state: FocusState, change: FocusChange): void {
  applyCrawl(state, change);
  const { reading, current = 0, fingerprint = [] } = change;
  if (reading) state.read.push({ ...reading, node: current, fingerprint });
}

export function readingOf(state: FocusState, { order }: KnownUrl): ReadPage | undefined {
  return order === undefined ? undefined : state.read[order - 1];
}

/** The page that was clicked, if it has been fetched, or else the latest. */
export function pageInFocus({ state, selected }: FocusFrame): ReadPage | undefined {
  return state.read.find(({ node }) => state.urls[node].url === selected) ?? state.read.at(-1);
}

export function toneOfReading({ isRelevant, isWanted }: ScoredReading): Tone {
  return isWanted ? 'done' : isRelevant ? 'marked' : 'idle';
}

/** The wanted pages among the first 1, 2, … */
export function runningCount(readings: ScoredReading[]): number[] {
  let count = 0;
  return readings.map(({ isWanted }) => (count += Number(isWanted)));
}
