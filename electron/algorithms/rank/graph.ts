/** Links between numbered pages, as parallel lists. */
export interface LinkList {
  names: readonly string[];
  from: ArrayLike<number>;
  to: ArrayLike<number>;
  /** Absent when every link weighs the same. */
  weights?: ArrayLike<number>;
  /** What narration calls each page, if not its name. */
  labels?: readonly string[];
}

/** Compressed rows: the links into page `p` come from `sources[starts[p]]` to `sources[starts[p + 1] - 1]`. */
export interface LinkGraph {
  size: number;
  names: readonly string[];
  labels: readonly string[];
  starts: Int32Array;
  sources: Int32Array;
  weights: Float64Array | undefined;
  /** The number of links out of each page, or their total weight. Zero marks a dead end. */
  outWeight: Float64Array;
}

export type NamedLink = readonly [from: string, to: string, weight?: number];

function groupByTarget({ names, from, to, weights }: LinkList): Pick<LinkGraph, 'starts' | 'sources' | 'weights'> {
  const starts = new Int32Array(names.length + 1);
  for (let link = 0; link < to.length; link++) starts[to[link] + 1]++;
  for (let page = 0; page < names.length; page++) starts[page + 1] += starts[page];
  const free = starts.slice();
  const sources = new Int32Array(from.length);
  const grouped = weights && new Float64Array(from.length);
  for (let link = 0; link < to.length; link++) {
    const slot = free[to[link]]++;
    sources[slot] = from[link];
    if (grouped) grouped[slot] = weights[link];
  }
  return { starts, sources, weights: grouped };
}

/** A self-link counts. A repeated link counts once, unless links have weights, which then add up. */
export function buildGraph(list: LinkList): LinkGraph {
  const { names, labels = names } = list;
  const size = names.length;
  const { starts, sources, weights } = groupByTarget(list);
  const outWeight = new Float64Array(size);
  const lastSlot = new Int32Array(size).fill(-1);
  let kept = 0;
  for (let page = 0, link = 0; page < size; page++) {
    const end = starts[page + 1];
    starts[page] = kept;
    for (; link < end; link++) {
      const source = sources[link];
      const repeated = lastSlot[source] >= starts[page];
      if (weights) {
        outWeight[source] += weights[link];
        if (repeated) weights[lastSlot[source]] += weights[link];
        else weights[kept] = weights[link];
      }
      if (repeated) continue;
      if (!weights) outWeight[source]++;
      lastSlot[source] = kept;
      sources[kept++] = source;
    }
  }
  starts[size] = kept;
  return {
    size,
    names,
    labels,
    starts,
    sources: sources.subarray(0, kept),
    weights: weights?.subarray(0, kept),
    outWeight,
  };
}

/** Pages keep the order of `pages`; any other name in a link joins them at the end. */
export function graphOf(pages: Iterable<string>, links: Iterable<NamedLink>): LinkGraph {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  for (const page of pages) numberOf(page);
  const from: number[] = [];
  const to: number[] = [];
  const weights: number[] = [];
  let weighted = false;
  for (const [source, target, weight] of links) {
    from.push(numberOf(source));
    to.push(numberOf(target));
    weights.push(weight ?? 1);
    weighted ||= weight !== undefined;
  }
  return buildGraph({ names: [...numbers.keys()], from, to, weights: weighted ? weights : undefined });
}

export function forEachLink(graph: LinkGraph, visit: (from: number, to: number, weight: number) => void): void {
  const { size, starts, sources, weights } = graph;
  for (let page = 0; page < size; page++) {
    for (let link = starts[page]; link < starts[page + 1]; link++) visit(sources[link], page, weights?.[link] ?? 1);
  }
}

/** The links that `keep` accepts, as lists again. */
export function listLinks(
  graph: LinkGraph,
  keep: (from: number, to: number) => boolean = () => true,
): LinkList & { from: number[]; to: number[]; weights?: number[] } {
  const from: number[] = [];
  const to: number[] = [];
  const weights: number[] | undefined = graph.weights && [];
  forEachLink(graph, (source, target, weight) => {
    if (!keep(source, target)) return;
    from.push(source);
    to.push(target);
    weights?.push(weight);
  });
  return { names: graph.names, labels: graph.labels, from, to, weights };
}

/** The given pages, numbered anew in that order, and the links among them. */
export function subgraph(graph: LinkGraph, pages: number[]): LinkGraph {
  const { names, starts, sources, weights } = graph;
  const placeOf = new Map(pages.map((page, place) => [page, place]));
  const list = { from: [] as number[], to: [] as number[], weights: weights && ([] as number[]) };
  for (const [page, place] of placeOf) {
    for (let link = starts[page]; link < starts[page + 1]; link++) {
      const source = placeOf.get(sources[link]);
      if (source === undefined) continue;
      list.from.push(source);
      list.to.push(place);
      if (weights) list.weights?.push(weights[link]);
    }
  }
  return buildGraph({ ...list, names: pages.map((page) => names[page]) });
}

/** Every link turned round, so that a row lists the links out of a page. */
export function reverseGraph(graph: LinkGraph): LinkGraph {
  const list = listLinks(graph);
  return buildGraph({ ...list, from: list.to, to: list.from });
}

/** The sum of `values` over the pages that link to `page`, each times its link's weight. */
export function gather(graph: LinkGraph, values: Float64Array, page: number): number {
  const { starts, sources, weights } = graph;
  const end = starts[page + 1];
  let sum = 0;
  if (weights) for (let link = starts[page]; link < end; link++) sum += values[sources[link]] * weights[link];
  else for (let link = starts[page]; link < end; link++) sum += values[sources[link]];
  return sum;
}

/** Page numbers, best first. Ties keep the order of discovery. */
export function bestFirst(scores: ArrayLike<number>): number[] {
  return Array.from({ length: scores.length }, (_, page) => page).sort((a, b) => scores[b] - scores[a]);
}
