import type { MapReduceShapes } from '../../../shared/labs/mapreduce/algorithms.ts';
import type { MapReduceChange, MapReduceScene, ShownGroup, ShownPair } from '../../../shared/labs/mapreduce/steps.ts';
import type { Frame } from '../lab.ts';

export type Status = 'waiting' | 'working' | 'done' | 'failed';

interface Worker {
  status: Status;
  /** It has taken over from one that failed. */
  isBackup: boolean;
}

export interface Mapper extends Worker {
  /** Records read so far. */
  read: number;
  pairs: (ShownPair & { record: number })[];
  emitted: number;
  groups: (ShownPair & { reducer?: number })[];
  keys: number;
  /** The pairs for each reducer, once the task is done. */
  sizes: number[];
}

export interface Reducer extends Worker {
  groups: (ShownGroup & { value?: string })[];
  keys: number;
}

export interface ClusterState {
  mappers: Mapper[];
  reducers: Reducer[];
}

export type ClusterFrame = Frame<unknown, unknown, MapReduceShapes, ClusterState>;

function newMapper(isBackup = false): Mapper {
  return { status: 'waiting', isBackup, read: 0, pairs: [], emitted: 0, groups: [], keys: 0, sizes: [] };
}

function newReducer(isBackup = false): Reducer {
  return { status: 'waiting', isBackup, groups: [], keys: 0 };
}

export function initialCluster({ splits, reducers }: MapReduceScene): ClusterState {
  return { mappers: splits.map(() => newMapper()), reducers: Array.from({ length: reducers }, () => newReducer()) };
}

export function applyCluster({ mappers, reducers }: ClusterState, change: MapReduceChange): void {
  switch (change.type) {
    case 'map': {
      const { record, pairs, total } = change;
      Object.assign(mappers[change.mapper], { status: 'working', read: record + 1, emitted: total });
      mappers[change.mapper].pairs.push(...pairs.map((pair) => ({ ...pair, record })));
      break;
    }
    case 'combine':
      Object.assign(mappers[change.mapper], { groups: structuredClone(change.pairs), keys: change.total });
      break;
    case 'partition':
      mappers[change.mapper].groups[change.pair].reducer = change.reducer;
      break;
    case 'mapped':
      Object.assign(mappers[change.mapper], { status: 'done', sizes: change.sizes });
      break;
    case 'shuffle':
      Object.assign(reducers[change.reducer], {
        status: 'working',
        groups: structuredClone(change.groups),
        keys: change.total,
      });
      break;
    case 'reduce':
      reducers[change.reducer].groups[change.group].value = change.value;
      break;
    case 'reduced':
      reducers[change.reducer].status = 'done';
      break;
    case 'fail':
      (change.role === 'mapper' ? mappers : reducers)[change.worker].status = 'failed';
      break;
    case 'retry':
      if (change.role === 'mapper') mappers[change.worker] = newMapper(true);
      else reducers[change.worker] = newReducer(true);
  }
}
