import { getDomain } from 'tldts';
import { InputError } from '../../../shared/errors.ts';
import type { CrawledPage } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { HitsShapes } from '../../../shared/labs/rank/algorithms.ts';
import type { HitsChange } from '../../../shared/labs/rank/changes.ts';
import { EMPTY_GRAPH } from '../../../shared/labs/rank/errors.ts';
import type { Drawing, GraphInput, GraphScene, RankResult, ScenePage } from '../../../shared/labs/rank/graph.ts';
import type { Recorder } from '../../../shared/trace.ts';
import { bestFirst, graphOf, listLinks, type LinkGraph, type NamedLink } from '../../algorithms/rank/graph.ts';
import { hits, type HitsOptions } from '../../algorithms/rank/hits.ts';
import type { Ranking } from '../../algorithms/rank/pagerank.ts';
import type { EngineContext } from '../context.ts';
import { loadCorpus } from '../crawl/corpus.ts';

/** More rounds than this would only be a longer way of seeing that the scores do not settle. */
export const ROUNDS_ON_SCREEN = 200;

export interface WebPage extends ScenePage {
  address: string;
}

/** The pages to rank, in the order that the graph numbers them. */
export interface Web {
  pages: WebPage[];
  graph: LinkGraph;
}

export function webOf(pages: WebPage[], links: Iterable<NamedLink>): Web {
  if (pages.length === 0) throw new InputError(EMPTY_GRAPH);
  const graph = graphOf(
    pages.map((page) => page.id),
    links,
  );
  return { pages, graph: { ...graph, labels: pages.map((page) => page.label) } };
}

/** A URL's registrable domain. Pages that the student named, such as A1 and A2, share the site A. */
function siteOf(name: string): string {
  const url = /^https?:/.test(name) ? URL.parse(name) : null;
  if (url) return getDomain(url.hostname, { allowPrivateDomains: true }) ?? url.host;
  return name.replace(/\/.*|\d+$/, '') || name;
}

/** The site's name after a title tells no two pages apart. */
function labelOf({ url, title }: CrawledPage): string {
  return title.split(/\s[-–—|]\s|[_｜|]/)[0].trim() || urlLabel(url);
}

export function crawledWeb(crawled: CrawledPage[]): Web {
  const urls = new Set(crawled.map((page) => page.url));
  return webOf(
    crawled.map((page) => ({
      id: page.url,
      label: labelOf(page),
      site: siteOf(page.url),
      address: page.address || siteOf(page.url),
    })),
    crawled.flatMap(({ url, links }) => links.filter((link) => urls.has(link)).map((link): NamedLink => [url, link])),
  );
}

function drawnWeb({ pages, links }: Drawing): Web {
  const positions = new Map(pages.map(({ name, position }) => [name, position]));
  const names = new Set([...positions.keys(), ...links.flatMap(({ from, to }) => [from, to])]);
  return webOf(
    [...names].map((name) => ({
      id: name,
      label: urlLabel(name),
      site: siteOf(name),
      address: siteOf(name),
      position: positions.get(name),
    })),
    links.map(({ from, to, weight }) => [from, to, weight]),
  );
}

export async function loadWeb({ crawl, drawing }: GraphInput, context: EngineContext): Promise<Web> {
  return crawl === undefined ? drawnWeb(drawing) : crawledWeb((await loadCorpus(crawl, context)).pages);
}

export function sceneOf({ pages, graph }: { pages: ScenePage[]; graph: LinkGraph }): GraphScene {
  const { from, to, weights } = listLinks(graph);
  return { pages, from, to, weights };
}

export function bestOf({ labels }: LinkGraph, scores: ArrayLike<number>): string {
  return labels[bestFirst(scores)[0]];
}

export function hitsResult(
  graph: LinkGraph,
  { norm, tolerance }: { norm: HitsOptions['norm']; tolerance: string },
  recorder: Recorder<HitsChange>,
): HitsShapes['result'] {
  const ranking = hits(graph, { norm, tolerance: Number(tolerance), maxRounds: ROUNDS_ON_SCREEN }, recorder);
  return { ...resultOf(graph, ranking), hubs: [...ranking.hubs], bestHub: bestOf(graph, ranking.hubs) };
}

export function resultOf(graph: LinkGraph, { scores, rounds, converged }: Ranking): RankResult {
  return { scores: [...scores], best: bestOf(graph, scores), rounds, converged };
}
