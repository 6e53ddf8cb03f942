import type { HitsChange, HitsRole } from '../../../../shared/labs/rank/changes.ts';
import type { GraphScene } from '../../../../shared/labs/rank/graph.ts';

export interface HitsState extends Record<HitsRole, number[]> {
  /** The sums of the half round under way, not yet normalised. */
  fresh: Map<number, number>;
}

export function initial({ pages }: GraphScene): HitsState {
  return { authority: pages.map(() => 0), hub: pages.map(() => 1), fresh: new Map() };
}

export function apply(state: HitsState, change: HitsChange): void {
  if (change.type === 'page') state.fresh.set(change.page, change.score);
  if (change.type !== 'scale') return;
  state[change.role] = change.scores;
  state.fresh.clear();
}
