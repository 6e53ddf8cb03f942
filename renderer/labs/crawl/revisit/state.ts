import type { revisitFixed, RevisitChange, Visit } from '../../../../shared/labs/crawl/revisit.ts';
import type { FrameOf } from '../../lab.ts';

export interface RevisitState {
  time: number;
  frequencies: number[];
  visits: Visit[];
}
export type RevisitFrame = FrameOf<typeof revisitFixed, RevisitState>;

export function initial(): RevisitState {
  return { time: 0, frequencies: [], visits: [] };
}

export function apply(state: RevisitState, { time, frequencies, visit }: RevisitChange): void {
  state.time = time;
  if (frequencies) state.frequencies = frequencies;
  if (visit) state.visits.push(visit);
}

export interface History {
  visits: Visit[];
  /** The changes so far. */
  changes: number[];
  stale: [from: number, to: number][];
  /** Not a number at time 0. */
  freshness: number;
}

/** What has happened to one page up to this step. */
export function historyOf({ state, scene }: RevisitFrame, page: number): History {
  const visits = state.visits.filter((visit) => visit.page === page);
  const changes = scene.changes[page].filter((time) => time <= state.time);
  const stale = visits.flatMap(({ staleSince, time }): History['stale'] =>
    staleSince === undefined ? [] : [[staleSince, time]],
  );
  const unseen = changes.find((time) => time > (visits.at(-1)?.time ?? 0));
  if (unseen !== undefined) stale.push([unseen, state.time]);
  const freshness = 1 - stale.reduce((total, [from, to]) => total + to - from, 0) / state.time;
  return { visits, changes, stale, freshness };
}
