import type { GraphScene } from '../../../shared/labs/rank/graph.ts';
import type { GraphEdge } from '../../figures/graph/graph.tsx';

/** A scene's links by page, as positions in its lists. */
export interface SceneLinks {
  into: number[][];
  outOf: number[][];
  /** Each link with nothing lit. */
  edges: GraphEdge[];
  pageOf: Map<string, number>;
}

const known = new WeakMap<GraphScene, SceneLinks>();

function indexLinks({ pages, from, to }: GraphScene): SceneLinks {
  const into = pages.map((): number[] => []);
  const outOf = pages.map((): number[] => []);
  const edges = from.map((source, link) => {
    outOf[source].push(link);
    into[to[link]].push(link);
    return { from: pages[source].id, to: pages[to[link]].id };
  });
  return { into, outOf, edges, pageOf: new Map(pages.map(({ id }, page) => [id, page])) };
}

export function linksOf(scene: GraphScene): SceneLinks {
  const links = known.get(scene) ?? indexLinks(scene);
  known.set(scene, links);
  return links;
}

export function weightOf(scene: GraphScene, link: number): number {
  return scene.weights?.[link] ?? 1;
}

/** The number of links out of a page, or their total weight, not counting those to `removed` pages. */
export function outWeightOf(scene: GraphScene, page: number, removed?: ReadonlySet<number>): number {
  return linksOf(scene).outOf[page].reduce(
    (sum, link) => (removed?.has(scene.to[link]) ? sum : sum + weightOf(scene, link)),
    0,
  );
}

export function selectedPage(scene: GraphScene, selected: string | undefined): number | undefined {
  return selected === undefined ? undefined : linksOf(scene).pageOf.get(selected);
}
