import type { ClusterChange, ClustersAlgorithm } from '../../../../shared/labs/dedup/clusters.ts';
import type { FrameOf } from '../../lab.ts';

export interface Member {
  page: number;
  /** How like its nearest page it was when it joined. The first member has none. */
  measure?: number;
}

export interface State {
  /** How many pages have been filed. */
  filed: number;
  clusters: Member[][];
}

export type Frame = FrameOf<ClustersAlgorithm, State>;

export function applyClusterChange(state: State, { page, nearest, joins = [] }: ClusterChange): void {
  if (page === undefined) return;
  state.filed = page + 1;
  if (joins.length === 0) return;
  const joined = joins.flatMap((first) => state.clusters.find(([head]) => head.page === first) ?? [{ page: first }]);
  const merged = [...joined.toSorted((a, b) => a.page - b.page), { page, measure: nearest?.measure }];
  const place = state.clusters.findIndex(([head]) => joins.includes(head.page));
  state.clusters = state.clusters.filter(([head]) => !joins.includes(head.page));
  state.clusters.splice(place < 0 ? state.clusters.length : place, 0, merged);
}
