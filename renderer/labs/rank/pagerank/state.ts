import type { PageRankScene } from '../../../../shared/labs/rank/algorithms.ts';
import type { PageRankChange } from '../../../../shared/labs/rank/changes.ts';

/** The history keeps about this many scores, so a large graph keeps only its last rounds. */
const HISTORY_SCORES = 30_000;
const MIN_HISTORY = 3;

export interface PageRankState {
  /** The scores after each of the latest rounds. Round 0 is the start. */
  history: number[][];
  changes: number[];
  /** The new scores of the round under way, or of dead ends that were restored. */
  fresh: Map<number, number>;
  removed: Set<number>;
  factor: number;
}

export function initial(): PageRankState {
  return { history: [], changes: [], fresh: new Map(), removed: new Set(), factor: 1 };
}

export function apply(state: PageRankState, change: PageRankChange, { pages }: PageRankScene): void {
  if (change.type === 'start') state.history = [change.scores];
  if (change.type === 'remove') state.removed.add(change.page);
  if (change.type === 'page' || change.type === 'restore') state.fresh.set(change.page, change.score);
  if (change.type === 'removeRest') for (const page of change.pages) state.removed.add(page);
  if (change.type === 'restoreRest') state.fresh = new Map(change.scores);
  if (change.type !== 'round') return;
  state.history.push(change.scores);
  if (state.history.length > Math.max(MIN_HISTORY, HISTORY_SCORES / pages.length)) state.history.shift();
  state.changes.push(change.change);
  state.fresh.clear();
  state.factor = change.factor;
}

/** The latest scores with the fresh ones put in. */
export function withFresh({ history, fresh }: PageRankState): number[] {
  const last = history.at(-1) ?? [];
  return fresh.size === 0 ? last : last.map((score, page) => fresh.get(page) ?? score);
}
