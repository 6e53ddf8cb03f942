import type { PageRankChange } from '../../../shared/labs/rank/changes.ts';
import type { Recorder } from '../../../shared/trace.ts';
import { reverseGraph, type LinkGraph } from './graph.ts';
import { answerOf } from './telling.ts';

const PAGES_IN_DETAIL = 12;
const ROUNDING = 1e-9;

/** For each page whose links no longer weigh the same, tells which of them gained most. */
export function tellWeights(graph: LinkGraph, recorder: Recorder<PageRankChange>): void {
  if (!recorder.step) return;
  const { starts, sources, weights } = reverseGraph(graph);
  let told = 0;
  for (let page = 0; weights && page < graph.size && told < PAGES_IN_DETAIL; page++) {
    const row = weights.subarray(starts[page], starts[page + 1]);
    if (row.every((weight) => weight === row[0])) continue;
    told++;
    const weight = row.reduce((a, b) => Math.max(a, b));
    const total = graph.outWeight[page];
    const target = graph.labels[sources[starts[page] + row.indexOf(weight)]];
    recorder.step?.({
      line: 'weigh',
      say: 'weigh',
      values: { page: graph.labels[page], target, links: row.length, weight, total, share: weight / total },
      change: { type: 'weigh', page },
      // Weights that already sum to 1 leave nothing to work out.
      decision: Math.abs(total - 1) > ROUNDING ? answerOf('share', weight / total) : undefined,
    });
  }
}
