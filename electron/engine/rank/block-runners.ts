import {
  blockHits,
  blockMatrices,
  blockPageRank,
  blockRank,
  vips,
  type BlockWeb,
} from '../../../shared/labs/rank/blocks.ts';
import type { ScenePage } from '../../../shared/labs/rank/graph.ts';
import {
  blockGraphOf,
  hubGraphOf,
  pageGraphOf,
  PAGES_IN_DETAIL,
  tellMatrices,
} from '../../algorithms/rank/blocks/block-graphs.ts';
import { divideByVision } from '../../algorithms/rank/blocks/vips.ts';
import { buildGraph, listLinks } from '../../algorithms/rank/graph.ts';
import { pageRank } from '../../algorithms/rank/pagerank.ts';
import { tellWeights } from '../../algorithms/rank/reweigh.ts';
import { implement } from '../runs/runner.ts';
import { loadBlockWeb } from './block-web.ts';
import { layOutPage } from './layout.ts';
import { setUp } from './pagerank-runners.ts';
import { hitsResult, resultOf, sceneOf } from './web.ts';

function blockNodes({ pages, blocks }: BlockWeb): ScenePage[] {
  return blocks.map(({ id, label, page }) => ({ id, label, site: pages[page].label }));
}

export const blockRunners = [
  implement(vips, async ({ page }, { coherence, layout }, context) => {
    const { preview, boxes } = await layOutPage(page, layout, context);
    const { leaves, levels } = divideByVision(boxes, coherence, context.show({ preview }));
    return { blocks: leaves.length, levels };
  }),

  implement(blockMatrices, async (input, params, context) => {
    const { web, previews } = await loadBlockWeb(input, params, context);
    const graph = pageGraphOf(web);
    tellMatrices(
      web,
      graph,
      context.show({ ...sceneOf({ ...web, graph }), web, previews: previews.slice(0, PAGES_IN_DETAIL) }),
    );
    return { pages: graph.size, blocks: web.blocks.length, links: graph.sources.length };
  }),

  implement(blockPageRank, async (input, params, context) => {
    const { web } = await loadBlockWeb(input, params, context);
    const graph = pageGraphOf(web);
    const { options, scene } = setUp({ ...web, graph }, params);
    const plain = pageRank(buildGraph({ ...listLinks(graph), weights: undefined }), options).scores;
    const recorder = context.show({ ...scene, plain: [...plain] });
    tellWeights(graph, recorder);
    return resultOf(graph, pageRank(graph, options, recorder));
  }),

  implement(blockRank, async (input, params, context) => {
    const { web } = await loadBlockWeb(input, params, context);
    const graph = blockGraphOf(web);
    const { options, scene } = setUp({ pages: blockNodes(web), graph }, params);
    return resultOf(graph, pageRank(graph, options, context.show({ ...scene, web })));
  }),

  implement(blockHits, async (input, params, context) => {
    const { web } = await loadBlockWeb(input, params, context);
    const graph = hubGraphOf(web);
    return hitsResult(
      graph,
      params,
      context.show({ ...sceneOf({ pages: [...web.pages, ...blockNodes(web)], graph }), web }),
    );
  }),
];
