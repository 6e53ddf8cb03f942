import type { BlockWeb, MatricesChange } from '../../../../shared/labs/rank/blocks.ts';
import { SCREEN, type Rect } from '../../../../shared/labs/rank/boxes.ts';
import type { Recorder } from '../../../../shared/trace.ts';
import { buildGraph, listLinks, type LinkGraph } from '../graph.ts';
import { answerOf } from '../telling.ts';

/** Nearer than this to the centre counts as this near, or a block right on it would take everything. */
const MIN_DISTANCE = 100;
export const PAGES_IN_DETAIL = 4;
/** A block that calls itself an advert. This only picks the link that the last step talks about, never a weight. */
const ADVERT = /^\P{L}?(广告|推广|赞助|ad\b|advert|sponsored)/iu;

function distanceOf({ left, top, width, height }: Rect): number {
  return Math.max(MIN_DISTANCE, Math.hypot(left + (width - SCREEN.width) / 2, top + (height - SCREEN.height) / 2));
}

/** One page's row of X: each block's area over its distance from the centre of the screen, summing to 1. */
export function importancesOf(blocks: Rect[]): number[] {
  const values = blocks.map((block) => Math.max(1, block.width * block.height) / distanceOf(block));
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.map((value) => value / total);
}

type Link = [from: number, to: number, weight: number];

/** Blocks with no links would leak rank, so each row is scaled to sum to 1. An empty row is a dead end. */
function stochastic(nodes: { id: string; label: string }[], links: Link[]): LinkGraph {
  const totals = new Float64Array(nodes.length);
  for (const [from, , weight] of links) totals[from] += weight;
  return buildGraph({
    names: nodes.map(({ id }) => id),
    labels: nodes.map(({ label }) => label),
    from: links.map(([from]) => from),
    to: links.map(([, to]) => to),
    weights: links.map(([from, , weight]) => weight / totals[from]),
  });
}

/** XZ: from a page, by way of its blocks, to the pages that they link to. */
export function pageGraphOf({ pages, blocks }: BlockWeb): LinkGraph {
  return stochastic(
    pages,
    blocks.flatMap(({ page, importance, targets }) =>
      targets.map((target): Link => [page, target, importance / targets.length]),
    ),
  );
}

/** ZX: from a block, by way of the pages that it links to, to their blocks. */
export function blockGraphOf({ blocks }: BlockWeb): LinkGraph {
  const blocksOf = Map.groupBy(blocks.keys(), (block) => blocks[block].page);
  const links = blocks.flatMap(({ targets }, from) =>
    targets.flatMap((target) => blocksOf.get(target) ?? []).map((to): Link => [from, to, blocks[to].importance]),
  );
  return stochastic(blocks, links);
}

/** Z as a graph of the pages and then the blocks, in which only blocks are hubs and only pages authorities. */
export function hubGraphOf({ pages, blocks }: BlockWeb): LinkGraph {
  return stochastic(
    [...pages, ...blocks],
    blocks.flatMap(({ targets }, block) => targets.map((target): Link => [pages.length + block, target, 1])),
  );
}

/** Tells how the first pages' rows come about, then the matrices whole, and ends on the first page's advert or weakest link. */
export function tellMatrices(web: BlockWeb, graph: LinkGraph, recorder: Recorder<MatricesChange>): void {
  const { pages, blocks } = web;
  const { from, to, weights = [] } = listLinks(graph);
  const tellLinks = (page: number, line: string): void => {
    const links = [...from.keys()].filter((link) => from[link] === page).sort((a, b) => weights[a] - weights[b]);
    if (links.length === 0) return;
    const advertised = blocks.find(
      (block) => block.page === page && block.targets.length > 0 && ADVERT.test(block.label),
    )?.targets[0];
    const advert = line === 'done' ? links.find((link) => to[link] === advertised) : undefined;
    const [link, best] = [advert ?? links[0], links[links.length - 1]];
    const values = {
      page: pages[page].label,
      links: links.length,
      plain: 1 / links.length,
      share: weights[link],
      bestShare: weights[best],
    };
    recorder.step?.({
      line,
      say: advert === undefined ? line : 'advert',
      values: { ...values, target: pages[to[link]].label, best: pages[to[best]].label },
      change: { type: 'links', page, link },
    });
  };
  for (let page = 0; page < Math.min(pages.length, PAGES_IN_DETAIL); page++) {
    const own = blocks.filter((block) => block.page === page);
    const largest = own.reduce((a, b) => (b.importance > a.importance ? b : a));
    const area = Math.round(largest.width * largest.height);
    const distance = Math.round(distanceOf(largest));
    const { label, importance } = largest;
    recorder.step?.({
      line: 'importance',
      say: 'importance',
      values: {
        page: pages[page].label,
        blocks: own.length,
        label,
        area,
        distance,
        importance,
        total: Math.round(area / distance / importance),
      },
      change: { type: 'blocks', page, block: blocks.indexOf(largest) },
      decision: answerOf('importance', importance),
    });
    tellLinks(page, 'links');
  }
  for (const matrix of ['x', 'z', 'xz'] as const) {
    recorder.step?.({
      line: matrix,
      say: matrix,
      values: { pages: pages.length, blocks: blocks.length },
      change: { type: 'matrix', matrix },
    });
  }
  tellLinks(0, 'done');
}
