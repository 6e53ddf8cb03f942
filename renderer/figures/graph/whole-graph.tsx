import { useState, type PointerEvent, type ReactNode } from 'react';
import { chooseBend, curveBetween, loopAt, type Outline } from './curves.ts';
import { layOut, toFractions, type Layout } from './layout.ts';
import { LinkLabels, Links, type DrawnLink } from './link.tsx';
import type { Arrangement, GraphEdge, GraphNode, Point, Size } from './model.ts';
import { boxesOf, NodeShape, outlineOf } from './node.tsx';
import { structureOf, type Structure } from './structure.ts';
import { followDrag } from './viewport.tsx';

export interface WholeGraphProps extends Size {
  nodes: readonly GraphNode[];
  edges: readonly GraphEdge[];
  /** `layers` if every node has a depth, and otherwise `force`, unless given. */
  arrangement?: Arrangement;
  /** Makes nodes draggable. It gets the position of every node, so that storing them moves only the one dragged. */
  onMove?: (positions: Map<string, Point>) => void;
}

/** Bends depend on where the nodes are and not on their size, so a link keeps its route from step to step. */
const bendsByLayout = new WeakMap<Layout, Map<string, number>>();

function isQuiet({ tone = 'idle', label, flow, width }: GraphEdge): boolean {
  return tone === 'idle' && label === undefined && !flow && width === undefined;
}

function routeLinks(props: WholeGraphProps, structure: Structure, layout: Layout, outlines: Outline[]): DrawnLink[] {
  const { nodes, edges } = props;
  const visible = new Map<string, { edge: GraphEdge; from: number; to: number }>();
  for (const [at, edge] of edges.entries()) {
    const [from, to] = [structure.from[at], structure.to[at]];
    const key = `${from} ${to}`;
    if (edge.hidden || from < 0 || to < 0 || nodes[from].hidden || nodes[to].hidden) continue;
    if (!visible.has(key) || !isQuiet(edge)) visible.set(key, { edge, from, to });
  }
  const bends = bendsByLayout.get(layout) ?? new Map<string, number>();
  bendsByLayout.set(layout, bends);
  const cells = layout.points.map((point) => ({ ...point, width: layout.cell.width, height: layout.cell.height }));
  const bendOf = (from: number, to: number, paired: boolean): number => {
    const key = `${from} ${to} ${paired}`;
    const others = (): Outline[] => cells.filter((_, at) => at !== from && at !== to);
    const bend = bends.get(key) ?? chooseBend(outlines[from], outlines[to], others(), props, paired);
    bends.set(key, bend);
    return bend;
  };

  return [...visible].flatMap(([key, { edge, from, to }]) => {
    if (from === to) return { key, edge, curve: loopAt(outlines[from], props) };
    const back = visible.get(`${to} ${from}`)?.edge;
    const twoWay = back !== undefined && isQuiet(edge) && isQuiet(back);
    if (twoWay && edge.from > edge.to) return [];
    const bend = bendOf(from, to, back !== undefined && !twoWay);
    return { key, edge, twoWay, curve: curveBetween(outlines[from], outlines[to], bend) };
  });
}

/** A graph small enough for every node to carry its label. */
export function WholeGraph(props: WholeGraphProps): ReactNode {
  const { nodes, edges, width, height, onMove } = props;
  const [pointed, setPointed] = useState<string>();
  const [dragged, setDragged] = useState<{ id: string; point: Point }>();
  if (nodes.length === 0) return null;

  const structure = structureOf(nodes, edges);
  const arrangement = props.arrangement ?? (nodes.every((node) => node.depth !== undefined) ? 'layers' : 'force');
  const layout = layOut(structure, nodes, arrangement, { width, height });
  const { cell, points, rings } = layout;
  const outlines = nodes.map((node, at) => outlineOf(node, cell, node.id === dragged?.id ? dragged.point : points[at]));
  const links = routeLinks(props, structure, layout, outlines).map((link): DrawnLink => {
    if (pointed === undefined || !structure.indexOf.has(pointed)) return link;
    return { ...link, focus: link.edge.from === pointed || link.edge.to === pointed ? 'near' : 'far' };
  });

  const startDrag = (event: PointerEvent<SVGGElement>, index: number): void => {
    event.stopPropagation();
    const moved = (by: Point): Point => ({ x: points[index].x + by.x, y: points[index].y + by.y });
    followDrag(
      event,
      (by) => setDragged({ id: nodes[index].id, point: moved(by) }),
      (by) => {
        setDragged(undefined);
        onMove?.(
          new Map(nodes.map(({ id }, at) => [id, toFractions(at === index ? moved(by) : points[at], cell, props)])),
        );
      },
    );
  };

  return (
    <>
      {rings.map(({ x, y }, at) => (
        <ellipse key={at} className="graph-ring" cx={width / 2} cy={height / 2} rx={x} ry={y} />
      ))}
      <Links links={links} />
      {nodes.map(
        (node, at) =>
          !node.hidden && (
            <g
              key={node.id}
              onPointerEnter={() => setPointed(node.id)}
              onPointerLeave={() => setPointed(undefined)}
              onPointerDown={onMove && ((event) => startDrag(event, at))}
            >
              <NodeShape node={node} cell={cell} outline={outlines[at]} />
            </g>
          ),
      )}
      <LinkLabels {...{ links, width, height }} obstacles={nodes.flatMap((node, at) => boxesOf(node, outlines[at]))} />
    </>
  );
}
