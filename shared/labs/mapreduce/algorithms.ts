import { z } from 'zod';
import { choice, integer, toggle } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import { MAX_CODE_CHARACTERS } from '../own-code.ts';
import { DAMPING } from '../rank/settings.ts';
import type { MapReduceChange, MapReduceResult, MapReduceScene } from './steps.ts';

const MAX_TEXT_CHARACTERS = 20_000_000;

/** With a crawl, the text is kept but not read. */
const source = z.object({ text: z.string().max(MAX_TEXT_CHARACTERS), crawl: z.string().optional() });
export type JobSource = z.infer<typeof source>;

const ownSource = source.extend({ code: z.string().max(MAX_CODE_CHARACTERS) });
export type OwnJobSource = z.infer<typeof ownSource>;

export const MAPPERS = integer({ label: { zh: 'Mapper 数', en: 'Mappers' }, initial: 3, min: 1, max: 6 });
export const REDUCERS = integer({ label: { zh: 'Reducer 数', en: 'Reducers' }, initial: 2, min: 1, max: 4 });

export const CLUSTER_PARAMS = {
  mappers: MAPPERS,
  reducers: REDUCERS,
  failing: choice({
    label: { zh: '故障', en: 'Failure' },
    initial: 'none',
    options: {
      none: { zh: '无', en: 'None' },
      mapper: { zh: 'Mapper 0', en: 'Mapper 0' },
      reducer: { zh: 'Reducer 0', en: 'Reducer 0' },
    },
  }),
  combines: toggle({
    label: { zh: '先在本机合并（combine）', en: 'Combine on each mapper' },
    initial: true,
    advanced: true,
  }),
};

export interface MapReduceShapes {
  scene: MapReduceScene;
  change: MapReduceChange;
  result: MapReduceResult;
}

const define = defineAlgorithm<MapReduceShapes>();

export const wordCountJob = define({ lab: 'mapreduce', id: 'word-count', input: source, params: CLUSTER_PARAMS });
export const invertedIndexJob = define({
  lab: 'mapreduce',
  id: 'inverted-index',
  input: source,
  params: CLUSTER_PARAMS,
});
export const pageRankJob = define({
  lab: 'mapreduce',
  id: 'pagerank',
  input: source,
  params: { ...CLUSTER_PARAMS, damping: { ...DAMPING, advanced: true } },
});
export const ownJob = define({ lab: 'mapreduce', id: 'own-job', input: ownSource, params: CLUSTER_PARAMS });
