import { InputError } from '../../../shared/errors.ts';
import { hubsAndAuthorities, linkFarm, randomSurfer, siteRank } from '../../../shared/labs/rank/algorithms.ts';
import { NO_LINKS } from '../../../shared/labs/rank/errors.ts';
import { seededRandom } from '../../../shared/random.ts';
import { growFarm } from '../../algorithms/rank/link-farm.ts';
import { pageRank } from '../../algorithms/rank/pagerank.ts';
import { docRank, siteGraphOf } from '../../algorithms/rank/site-rank.ts';
import { surf } from '../../algorithms/rank/surfer.ts';
import { implement } from '../runs/runner.ts';
import { blockRunners } from './block-runners.ts';
import { withFarm } from './farm.ts';
import { pageRankRunners } from './pagerank-runners.ts';
import { bestOf, hitsResult, loadWeb, resultOf, sceneOf } from './web.ts';

export const runners = [
  ...pageRankRunners,
  ...blockRunners,

  implement(randomSurfer, async (input, { damping, moves, seed }, context) => {
    const web = await loadWeb(input, context);
    const { graph } = web;
    const ranks = [...pageRank(graph, { damping }).scores];
    const recorder = context.show({ ...sceneOf(web), ranks });
    const { scores, error } = surf(graph, { damping, moves, ranks, random: seededRandom(seed) }, recorder);
    return { scores: [...scores], best: bestOf(graph, scores), moves, error };
  }),

  implement(hubsAndAuthorities, async (input, params, context) => {
    const web = await loadWeb(input, context);
    const { graph } = web;
    if (graph.sources.length === 0) throw new InputError(NO_LINKS);
    return hitsResult(graph, params, context.show(sceneOf(web)));
  }),

  implement(siteRank, async (input, { damping, sites }, context) => {
    const web = await loadWeb(input, context);
    const { graph } = web;
    const pages = web.pages.map((page) => (sites === 'address' ? { ...page, site: page.address } : page));
    const siteOf = pages.map((page) => page.site);
    const siteGraph = siteGraphOf(graph, siteOf);
    const recorder = context.show({
      ...sceneOf({ pages, graph }),
      sites: sceneOf({ graph: siteGraph, pages: siteGraph.names.map((id) => ({ id, label: id, site: '' })) }),
      plain: [...pageRank(graph, { damping }).scores],
    });
    return { ...resultOf(graph, docRank(graph, siteOf, damping, recorder)), sites: siteGraph.size };
  }),

  implement(linkFarm, async (input, { damping }, context) => {
    const web = withFarm(await loadWeb(input, context));
    const { graph, pages, target, members } = web;
    const farm = {
      graph,
      target,
      members,
      domains: pages.map((page) => page.site),
      addresses: pages.map((page) => page.address),
    };
    return growFarm(farm, damping, context.show({ ...sceneOf(web), target, members }));
  }),
];
