import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listLinks } from '../../../../electron/algorithms/rank/graph.ts';
import { pageRank } from '../../../../electron/algorithms/rank/pagerank.ts';
import { anyGraph } from '../../../../electron/algorithms/rank/testing.ts';
import type { PageRankChange } from '../../../../shared/labs/rank/changes.ts';
import { keepSteps } from '../../../../shared/trace.ts';
import { apply, initial } from './state.ts';
import { workingOf } from './working.ts';

it('shows a formula whose numbers add up to the score that the algorithm found', () => {
  fc.assert(
    fc.property(anyGraph, fc.boolean(), fc.boolean(), fc.boolean(), (graph, atOnce, leak, isLarge) => {
      const settings = { damping: 0.8, total: isLarge ? graph.size : 1, leak };
      const scene = {
        ...listLinks(graph),
        ...settings,
        atOnce,
        pages: graph.names.map((id) => ({ id, label: id, site: '' })),
      };
      const recorder = keepSteps<PageRankChange>();
      pageRank(graph, { ...settings, maxRounds: 5, solver: atOnce ? 'gauss-seidel' : 'power' }, recorder);
      const state = initial();
      for (const { change } of recorder.steps) {
        apply(state, change, scene);
        if (change.type !== 'page' && change.type !== 'round') continue;
        const page = change.type === 'page' ? change.page : graph.size - 1;
        const score = change.type === 'page' ? change.score : change.scores[page] / change.factor;
        expect(workingOf(scene, state, change, page)?.score).toBeCloseTo(score, 10);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
