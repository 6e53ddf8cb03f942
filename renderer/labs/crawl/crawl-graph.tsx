import type { ReactNode } from 'react';
import type { CrawlChange, MappedUrl, UrlStatus } from '../../../shared/labs/crawl/steps.ts';
import { Graph, type GraphEdge, type GraphNode } from '../../figures/graph/graph.tsx';
import { nameOf, toneOf, type CrawlState, type KnownUrl } from './state.ts';

/** With more URLs than this, only those that get fetched are drawn. The rest are in the frontier's list. */
export const MAX_ALL_DRAWN = 40;
/** With more pages than this, each is drawn with one link into it only. */
const MAX_FULLY_LINKED = 300;
const TRIED: ReadonlySet<UrlStatus> = new Set(['fetched', 'redirect', 'failed', 'copy']);

type Mapped = Pick<MappedUrl, 'url' | 'status' | 'depth'> & { links?: number[] };

/** What is drawn in the end, by URL number. */
interface Outline {
  drawn: { node: number; group: string }[];
  links: [from: number, to: number][];
}

const outlines = new WeakMap<readonly Mapped[], Outline>();
/** A step replaces only the few URLs that it changes, so the rest of a large graph is not worked out again. */
const drawnAs = new WeakMap<KnownUrl, GraphNode>();

/** The host, without the parts that would only crowd a panel's heading. */
function hostOf(url: string): string {
  return url.split('/', 3)[2].replace(/^www\.|\.test$/g, '');
}

function outlineOf(map: readonly Mapped[]): Outline {
  const known = outlines.get(map);
  if (known) return known;
  const isDrawn = map.map(({ status }) => map.length <= MAX_ALL_DRAWN || TRIED.has(status));
  const drawn = [...map.keys()].filter((node) => isDrawn[node]).map((node) => ({ node, group: hostOf(map[node].url) }));
  const links: Outline['links'] = [];
  const isLinked = new Uint8Array(map.length);
  for (const { node } of drawn) {
    for (const target of map[node].links ?? []) {
      if (!isDrawn[target] || (drawn.length > MAX_FULLY_LINKED && isLinked[target])) continue;
      isLinked[target] = 1;
      links.push([node, target]);
    }
  }
  outlines.set(map, { drawn, links });
  return { drawn, links };
}

function badgeOf({ order, outcome, status }: KnownUrl): string | undefined {
  if (order !== undefined) return String(order);
  if (status === 'failed') return outcome?.problem === 'status' ? String(outcome.status) : '✕';
  return status === 'redirect' ? String(outcome?.status) : undefined;
}

export interface CrawlGraphProps {
  state: CrawlState;
  change: CrawlChange;
  /** The finished crawl, which fixes every node's place. Without it the graph grows as the steps arrive. */
  map: readonly MappedUrl[] | undefined;
  width: number;
  height: number;
  paper: boolean;
  /** Changes how a URL is drawn, for a lab that has more to show of it. */
  restyle?: (node: GraphNode, known: KnownUrl) => GraphNode;
}

/** The pages met so far, numbered in the order of fetching. The links by which they were first found stand out. */
export function CrawlGraph({ state, change, map: final, restyle, ...room }: CrawlGraphProps): ReactNode {
  const { urls, current } = state;
  const map: readonly Mapped[] = final ?? urls;
  const { drawn, links } = outlineOf(map);
  const nodes = drawn.map(({ node, group }): GraphNode => {
    const { url: id, depth } = map[node];
    const known: KnownUrl | undefined = urls[node];
    if (!known) return { id, label: id, tone: 'idle', depth, group, hidden: true };
    let shown = drawnAs.get(known);
    if (!shown || shown.depth !== depth) {
      shown = {
        id,
        label: nameOf(known),
        tone: toneOf(known),
        depth,
        group,
        badge: badgeOf(known),
        meter: known.outcome?.relevance,
      };
      drawnAs.set(known, shown);
    }
    if (node === current && !(change.outcome?.hit || change.outcome?.problem)) shown = { ...shown, tone: 'current' };
    return restyle?.(shown, known) ?? shown;
  });
  const edges = links.map(([from, to]): GraphEdge => {
    const hidden = urls[from]?.links === undefined;
    const isFirst = !hidden && urls[to].parent === from;
    const isLit = from === current && change.links !== undefined;
    return { from: map[from].url, to: map[to].url, hidden, tone: isLit ? 'current' : isFirst ? 'done' : undefined };
  });
  return <Graph nodes={nodes} edges={edges} {...room} />;
}
