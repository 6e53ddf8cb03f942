import { buildGraph } from '../../rank/graph.ts';
import { pageRank } from '../../rank/pagerank.ts';
import type { CrawlNode, Strategy } from '../strategy.ts';

const RANK_EVERY = 5;
/** A large crawl ranks again once it has grown by this share, or ranking would take longer than fetching. */
const RANK_GROWTH = 0.05;
const RANK_TOLERANCE = 1e-8;

/** A number for each URL, 0 until something is added. */
class Tally {
  readonly #totals: number[] = [];

  of(node: CrawlNode): number {
    return this.#totals[node.id] ?? 0;
  }

  add(node: CrawlNode, amount: number): number {
    while (this.#totals.length <= node.id) this.#totals.push(0);
    return (this.#totals[node.id] += amount);
  }
}

/** Sums of the same fractions in another order differ in their last bits, and must still tie. */
function rounded(priority: number): number {
  return Math.fround(priority);
}

/** Cho, Garcia-Molina and Page: the URL that most fetched pages link to. */
export function mostBacklinks(): Strategy {
  const backlinks = new Tally();
  return { rate: ({ to }) => backlinks.add(to, 1) };
}

function rankKnown(nodes: readonly CrawlNode[]): Float64Array {
  const from: number[] = [];
  const to: number[] = [];
  for (const node of nodes) {
    for (const target of node.alias ? [node.alias] : node.links) {
      from.push(node.id);
      to.push(target.id);
    }
  }
  const graph = buildGraph({ names: nodes.map((node) => node.url), from, to });
  return pageRank(graph, { solver: 'gauss-seidel', tolerance: RANK_TOLERANCE }).scores;
}

/** PageRank on the graph seen so far. Between two rankings, a new URL gets its share of each page that links to it. */
export function partialPageRank(): Strategy {
  let ranks: Float64Array = Float64Array.of(1);
  let estimates = new Tally();
  let rankedAt = 0;
  const rankOf = (node: CrawlNode): number => ranks[node.id] ?? estimates.of(node);
  return {
    rate({ from, to }) {
      estimates.add(to, rankOf(from) / from.links.length);
      return rounded(rankOf(to));
    },
    redirect: (from, to) => void estimates.add(to, rankOf(from)),
    settle(_, crawl) {
      if (crawl.fetched - rankedAt < Math.max(RANK_EVERY, rankedAt * RANK_GROWTH) || crawl.frontier.size === 0) return;
      rankedAt = crawl.fetched;
      ranks = rankKnown(crawl.nodes);
      estimates = new Tally();
      for (const node of crawl.nodes) crawl.reprioritise(node, rounded(ranks[node.id]));
      return { count: crawl.fetched, known: crawl.nodes.length };
    },
  };
}

/** Abiteboul, Preda and Cobena: a fetched page divides its cash among its links, and the richest URL goes next. */
export function opic(): Strategy {
  const cash = new Tally();
  let paid = 0;
  return {
    learn(node, _, crawl) {
      paid = crawl.fetched === 1 ? 1 : cash.of(node);
    },
    rate: ({ from, to }) => rounded(cash.add(to, paid / from.links.length)),
    explainLinks: (node) => ({ cash: paid, share: paid / Math.max(1, node.links.length) }),
    redirect: (from, to) => void cash.add(to, cash.of(from)),
  };
}

/** The URL that lies nearest the start, averaged over all the links to it that have been seen. */
export function averageLinkDepth(): Strategy {
  const lengths = new Tally();
  const paths = new Tally();
  return {
    rate: ({ from, to }) => -lengths.add(to, from.depth + 1) / paths.add(to, 1),
    explain: (node) => ({ average: Math.abs(node.priority), paths: paths.of(node) }),
  };
}
