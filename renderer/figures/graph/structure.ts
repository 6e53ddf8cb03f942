import type { GraphEdge, GraphNode } from './model.ts';

/** What no step changes: which nodes there are and how they link. Layouts are remembered on it. */
export interface Structure {
  nodes: readonly GraphNode[];
  edges: readonly GraphEdge[];
  indexOf: Map<string, number>;
  /** Each edge's ends as indices of nodes; -1 for an id that no node has. */
  from: Int32Array;
  to: Int32Array;
  memory: Map<string, unknown>;
}

const KEPT_STRUCTURES = 6;
const KEPT_PER_STRUCTURE = 12;
const recent: Structure[] = [];

function isSame(known: Structure, nodes: readonly GraphNode[], edges: readonly GraphEdge[]): boolean {
  if (known.nodes.length !== nodes.length || known.edges.length !== edges.length) return false;
  const isSameNode = (node: GraphNode, at: number): boolean => {
    const { id, depth, group } = known.nodes[at];
    return node.id === id && node.depth === depth && node.group === group;
  };
  const isSameEdge = (edge: GraphEdge, at: number): boolean =>
    edge.from === known.edges[at].from && edge.to === known.edges[at].to;
  return nodes.every(isSameNode) && (edges === known.edges || edges.every(isSameEdge));
}

/** The same object for the same graph, whatever its tones, so that a step costs no layout. */
export function structureOf(nodes: readonly GraphNode[], edges: readonly GraphEdge[]): Structure {
  const at = recent.findIndex((known) => isSame(known, nodes, edges));
  const structure = at >= 0 ? recent.splice(at, 1)[0] : indexGraph(nodes, edges);
  recent.unshift(structure);
  recent.splice(KEPT_STRUCTURES);
  return structure;
}

function indexGraph(nodes: readonly GraphNode[], edges: readonly GraphEdge[]): Structure {
  const indexOf = new Map(nodes.map((node, at) => [node.id, at]));
  const from = Int32Array.from(edges, (edge) => indexOf.get(edge.from) ?? -1);
  const to = Int32Array.from(edges, (edge) => indexOf.get(edge.to) ?? -1);
  return { nodes, edges, indexOf, from, to, memory: new Map() };
}

export function remember<Value>({ memory }: Structure, key: string, work: () => Value): Value {
  const value = memory.has(key) ? (memory.get(key) as Value) : work();
  memory.delete(key);
  memory.set(key, value);
  if (memory.size > KEPT_PER_STRUCTURE) memory.delete(memory.keys().next().value ?? key);
  return value;
}

/** Every link between two different nodes, once for each edge. */
export function linksOf({ from, to }: Structure): [number, number][] {
  const links = Array.from(from, (source, at): [number, number] => [source, to[at]]);
  return links.filter(([source, target]) => source >= 0 && target >= 0 && source !== target);
}

/** The given depths or, without them, the fewest links from the first node that leads there. */
export function depthsOf(structure: Structure): number[] {
  const { nodes } = structure;
  if (nodes.every((node) => node.depth !== undefined)) return nodes.map((node) => node.depth ?? 0);
  const targets = Map.groupBy(linksOf(structure), ([source]) => source);
  const depths = nodes.map(() => -1);
  for (const root of nodes.keys()) {
    if (depths[root] >= 0) continue;
    depths[root] = 0;
    const queue = [root];
    for (const node of queue) {
      for (const [, target] of targets.get(node) ?? []) {
        if (depths[target] >= 0) continue;
        depths[target] = depths[node] + 1;
        queue.push(target);
      }
    }
  }
  return depths;
}
