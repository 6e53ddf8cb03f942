import { InputError } from '../../../shared/errors.ts';
import {
  clickRank,
  gaussSeidel,
  matrixForm,
  powerIteration,
  topicSensitive,
  type PageRankScene,
} from '../../../shared/labs/rank/algorithms.ts';
import { ALL_DEAD_ENDS } from '../../../shared/labs/rank/errors.ts';
import { readClicks, weighByClicks } from '../../algorithms/rank/clicks.ts';
import { pageRankWithoutDeadEnds, peelDeadEnds } from '../../algorithms/rank/dead-ends.ts';
import { pageRank } from '../../algorithms/rank/pagerank.ts';
import { tellWeights } from '../../algorithms/rank/reweigh.ts';
import { implement, type Runner } from '../runs/runner.ts';
import { loadWeb, resultOf, ROUNDS_ON_SCREEN, sceneOf } from './web.ts';

interface Settings {
  damping: number;
  tolerance: string;
  scale?: 'one' | 'pages';
}

/** The options that PageRank runs with, and the scene that shows it. */
export function setUp(
  web: Parameters<typeof sceneOf>[0],
  { damping, tolerance, scale }: Settings,
): { options: { damping: number; total: number; tolerance: number; maxRounds: number }; scene: PageRankScene } {
  const total = scale === 'pages' ? web.graph.size : 1;
  return {
    options: { damping, total, tolerance: Number(tolerance), maxRounds: ROUNDS_ON_SCREEN },
    scene: { ...sceneOf(web), damping, total },
  };
}

function iterate(algorithm: typeof powerIteration, solver: 'power' | 'gauss-seidel'): Runner {
  return implement(algorithm, async (input, params, context) => {
    const web = await loadWeb(input, context);
    const { graph } = web;
    const { options, scene } = setUp(web, params);
    const removes = params.deadEnds === 'remove';
    if (removes && peelDeadEnds(graph).length === graph.size) throw new InputError(ALL_DEAD_ENDS, 'deadEnds');
    const rank = removes ? pageRankWithoutDeadEnds : pageRank;
    const leak = params.deadEnds === 'leak';
    const atOnce = solver === 'gauss-seidel';
    const powerChanges = atOnce ? rank(graph, { ...options, leak }).changes : undefined;
    return resultOf(
      graph,
      rank(graph, { ...options, leak, solver }, context.show({ ...scene, leak, atOnce, powerChanges })),
    );
  });
}

export const pageRankRunners = [
  iterate(powerIteration, 'power'),
  iterate(matrixForm, 'power'),
  iterate(gaussSeidel, 'gauss-seidel'),

  implement(topicSensitive, async (input, params, context) => {
    const web = await loadWeb(input, context);
    const { graph, pages } = web;
    const { options, scene } = setUp(web, params);
    const wanted = new Set(input.topic);
    const chosen = [...pages.keys()].filter((page) => wanted.has(pages[page].id) || wanted.has(pages[page].site));
    const topic = chosen.length > 0 ? chosen : [0];
    const teleport = new Float64Array(graph.size);
    for (const page of topic) teleport[page] = 1 / topic.length;
    const recorder = context.show({ ...scene, topic, plain: [...pageRank(graph, options).scores] });
    return resultOf(graph, pageRank(graph, { ...options, teleport }, recorder));
  }),

  implement(clickRank, async (input, params, context) => {
    const web = await loadWeb(input, context);
    const { graph, used, unused } = weighByClicks(web.graph, readClicks(input.log), params.prior);
    const { options, scene } = setUp({ ...web, graph }, params);
    const recorder = context.show({ ...scene, plain: [...pageRank(web.graph, options).scores] });
    recorder.step?.({
      line: 'count',
      say: 'count',
      values: { used, unused, prior: params.prior },
      change: { type: 'weigh' },
    });
    tellWeights(graph, recorder);
    return resultOf(graph, pageRank(graph, options, recorder));
  }),
];
