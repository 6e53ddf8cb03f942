import type { ReactNode } from 'react';
import { useLanguage } from '../../locales/language.ts';
import { Pickable, usePicking } from '../pickable.tsx';
import { TONES } from '../tone.ts';
import { chooseBend, curveBetween, PAIR_BEND, pathOf, type Outline } from './curves.ts';
import { dotOf, HEADING_HEIGHT, PANEL_PADDING, type Folding, type Panel } from './fold.ts';
import { fitLabel, textWidth } from './labels.ts';
import { Links, type DrawnLink } from './link.tsx';
import { clamp, isLit, overlaps, type Box, type GraphEdge, type GraphNode, type Point, type Size } from './model.ts';
import { describeNode } from './node.tsx';
import type { Structure } from './structure.ts';
import { dotScale, foldTitle, WORDS } from './words.ts';

/** Past this many nodes, dots are drawn a tone at a time, and are picked by opening their panel. */
const MAX_PICKABLE_DOTS = 400;
const MAX_LIT_LINKS = 8;
const MAX_CALLOUTS = 8;
const CALLOUT_WIDTH = 170;
const BUNDLES_PER_PANEL = 2;

interface FoldedGraphProps extends Size {
  nodes: readonly GraphNode[];
  edges: readonly GraphEdge[];
  structure: Structure;
  folding: Folding;
  open?: (panel: number) => void;
}

function dotRadius({ pitch }: Panel, size: number | undefined): number {
  return (pitch / 2) * (size === undefined ? 0.7 : 0.35 + 0.6 * Math.sqrt(clamp(size, 0, 1)));
}

function BulkDots({ panel, nodes }: { panel: Panel; nodes: readonly GraphNode[] }): ReactNode {
  const paths = TONES.map(() => '');
  for (let first = 0; first < panel.members.length; first += panel.perDot) {
    const counts = TONES.map(() => 0);
    let size: number | undefined;
    for (const member of panel.members.slice(first, first + panel.perDot)) {
      const node = nodes[member];
      if (node.hidden) continue;
      counts[TONES.indexOf(node.tone)]++;
      if (node.size !== undefined) size = Math.max(size ?? 0, node.size);
    }
    // A dot that stands for several pages takes their commonest tone.
    const tone = counts.indexOf(Math.max(...counts));
    if (counts[tone] === 0) continue;
    const { x, y } = dotOf(panel, first);
    const radius = dotRadius(panel, size);
    paths[tone] += `${pathOf('M', { x, y: y - radius })}a${radius.toFixed(1)} ${radius.toFixed(1)} 0 1 0 .01 0Z`;
  }
  return paths.map((path, at) => path && <path key={at} className={`graph-dot tone-${TONES[at]}`} d={path} />);
}

function PickableDots({ panel, nodes }: { panel: Panel; nodes: readonly GraphNode[] }): ReactNode {
  return panel.members.map((member, place) => {
    const node = nodes[member];
    if (node.hidden) return null;
    const { x, y } = dotOf(panel, place);
    return (
      <Pickable key={node.id} as="g" id={node.id} label={describeNode(node)} className={`tone-${node.tone}`}>
        <title>{describeNode(node)}</title>
        <circle className="graph-dot" cx={x} cy={y} r={dotRadius(panel, node.size)} />
      </Pickable>
    );
  });
}

function PanelFrame({ panel, count, open }: { panel: Panel; count: number; open?: () => void }): ReactNode {
  const language = useLanguage();
  const { x, y, width, height } = panel.box;
  const title = foldTitle(panel.name)[language];
  const button = open && {
    role: 'button',
    tabIndex: 0,
    'aria-label': `${WORDS.open[language]} ${title}`,
    onClick: open,
  };
  return (
    <g
      className="graph-panel"
      transform={`translate(${x - width / 2} ${y - height / 2})`}
      onKeyDown={(event) => event.key === 'Enter' && open?.()}
      {...button}
    >
      <title>{button?.['aria-label'] ?? title}</title>
      <rect width={width} height={height} rx={8} />
      <text className="graph-heading" x={PANEL_PADDING} y={HEADING_HEIGHT / 2}>
        {fitLabel(title, width - 2 * PANEL_PADDING - textWidth(` ${count}`))[0]}
      </text>
      <text className="graph-count" x={width - PANEL_PADDING} y={HEADING_HEIGHT / 2}>
        {count}
      </text>
    </g>
  );
}

/** A line for each of the most strongly linked pairs of panels, and the widest lit links from dot to dot. */
function foldLinks(
  props: FoldedGraphProps,
  dot: (node: number) => Outline,
): { bundles: DrawnLink[]; lit: DrawnLink[] } {
  const { nodes, edges, structure, folding } = props;
  const { panels, panelOf } = folding;
  const counts = new Int32Array(panels.length ** 2);
  const lit: number[] = [];
  for (let at = 0; at < edges.length; at++) {
    const [edge, from, to] = [edges[at], structure.from[at], structure.to[at]];
    if (edge.hidden || from < 0 || to < 0 || nodes[from].hidden || nodes[to].hidden) continue;
    counts[panelOf[from] * panels.length + panelOf[to]]++;
    if (from !== to && isLit(edge)) lit.push(at);
  }
  const heaviest = 2 * Math.max(...counts.filter((_, at) => at % (panels.length + 1) !== 0));
  const bundles = panels.flatMap(({ box }, from) =>
    panels.flatMap((target, to) => {
      const [there, back] = [counts[from * panels.length + to], counts[to * panels.length + from]];
      if (from === to || there === 0 || (back > 0 && from > to)) return [];
      const others = panels.map((panel) => panel.box).filter((other) => other !== box && other !== target.box);
      const curve = curveBetween(box, target.box, chooseBend(box, target.box, others, props, false));
      const edge = { from: '', to: '', width: 1 + (1.5 * (there + back)) / heaviest };
      return { key: `${from} ${to}`, edge, curve, twoWay: back > 0 };
    }),
  );
  return {
    bundles: bundles.sort((a, b) => b.edge.width - a.edge.width).slice(0, BUNDLES_PER_PANEL * panels.length),
    lit: lit
      .sort((a, b) => (edges[b].width ?? 0) - (edges[a].width ?? 0))
      .slice(0, MAX_LIT_LINKS)
      .map((at) => ({
        key: String(at),
        edge: { ...edges[at], width: 1.2 },
        curve: curveBetween(dot(structure.from[at]), dot(structure.to[at]), PAIR_BEND),
      })),
  };
}

/** The nearest place above or below a dot that no earlier callout has taken. */
function placeCallout(dot: Point, width: number, taken: Box[], room: Size): Box {
  const x = clamp(dot.x, width / 2 + 2, room.width - width / 2 - 2);
  const boxes = [26, -26, 54, -54, 82, -82, 110, -110].map((offset) => ({ x, y: dot.y + offset, width, height: 24 }));
  const inside = boxes.filter(({ y }) => y > 14 && y < room.height - 14);
  return inside.find((box) => !taken.some((other) => overlaps(box, other))) ?? boxes[0];
}

/** The current node, the selected one and an exercise's candidates keep their labels. */
function Callouts({ dot, ...props }: FoldedGraphProps & { dot: (node: number) => Outline }): ReactNode {
  const { selected, candidates } = usePicking();
  const { nodes, structure, folding } = props;
  const wanted = [selected, ...(candidates ?? [])].map((id) => structure.indexOf.get(id ?? '') ?? -1);
  const named = new Set([nodes.findIndex((node) => node.tone === 'current' && !node.hidden), ...wanted]);
  const taken: Box[] = folding.panels.map(({ box }) => ({
    ...box,
    y: box.y - (box.height - HEADING_HEIGHT) / 2,
    height: HEADING_HEIGHT - 8,
  }));
  const shown = [...named].filter((at) => at >= 0 && !nodes[at].hidden).slice(0, MAX_CALLOUTS);
  return shown.map((at) => {
    const node = nodes[at];
    const text = [fitLabel(node.label, CALLOUT_WIDTH)[0], node.value, node.badge].filter(Boolean).join(' · ');
    const point = dot(at);
    const box = placeCallout(point, textWidth(text) + 16, taken, props);
    taken.push(box);
    return (
      <Pickable key={node.id} as="g" id={node.id} label={describeNode(node)} className={`graph-node tone-${node.tone}`}>
        <path className="graph-leader" d={pathOf('M', point, { x: point.x, y: box.y })} />
        <circle className="graph-pin" cx={point.x} cy={point.y} r={4} />
        <rect
          className="shape"
          x={box.x - box.width / 2}
          y={box.y - box.height / 2}
          width={box.width}
          height={box.height}
          rx={7}
        />
        <text x={box.x} y={box.y}>
          {text}
        </text>
      </Pickable>
    );
  });
}

/** A large graph as a few panels of dots. Its cost on screen does not grow with the graph. */
export function FoldedGraph(props: FoldedGraphProps): ReactNode {
  const { nodes, folding, open, height } = props;
  const { panels, panelOf, placeOf } = folding;
  const language = useLanguage();
  const dot = (node: number): Outline => ({
    ...dotOf(panels[panelOf[node]], placeOf[node]),
    width: 5,
    height: 5,
    round: true,
  });
  const { bundles, lit } = foldLinks(props, dot);
  const Dots = nodes.length <= MAX_PICKABLE_DOTS && panels[0].perDot === 1 ? PickableDots : BulkDots;
  return (
    <>
      <Links links={bundles} />
      {panels.map((panel, at) => {
        const count = panel.members.reduce((sum, member) => sum + (nodes[member].hidden ? 0 : 1), 0);
        return (
          count > 0 && (
            <g key={at}>
              <PanelFrame panel={panel} count={count} open={open && (() => open(at))} />
              <Dots panel={panel} nodes={nodes} />
            </g>
          )
        );
      })}
      <Links links={lit} />
      <text className="graph-note" x={6} y={height - 8}>
        {dotScale(panels[0].perDot)[language]}
      </text>
      <Callouts {...props} dot={dot} />
    </>
  );
}
