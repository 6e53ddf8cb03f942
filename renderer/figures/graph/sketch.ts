import cytoscape from 'cytoscape';
import dagre from 'cytoscape-dagre';
import fcose from 'cytoscape-fcose';
import { seededRandom } from '../../../shared/random.ts';
import type { Point } from './model.ts';
import { linksOf, type Structure } from './structure.ts';

cytoscape.use(dagre);
cytoscape.use(fcose);

type Link = [number, number];

const FORCE_STARTS = 6;
const START_SPREAD = 400;

/** Runs a Cytoscape layout. Nodes and links go in sorted by id, so the order of discovery makes no difference. */
function runLayout({ nodes }: Structure, links: Link[], layout: object, seed = 0): Point[] {
  const order = [...nodes.keys()].sort((a, b) => (nodes[a].id < nodes[b].id ? -1 : 1));
  const nameOf = (node: number): string => `n${order.indexOf(node)}`;
  const pairs = new Set(links.map((link) => link.map(nameOf).join(' ')));
  const random = seededRandom(seed);
  const graph = cytoscape({
    headless: true,
    layout: { name: 'preset' },
    elements: {
      nodes: order.map((node) => ({
        data: { id: nameOf(node) },
        position: { x: random() * START_SPREAD, y: random() * START_SPREAD },
      })),
      edges: [...pairs].sort().map((id) => ({ data: { id, source: id.split(' ')[0], target: id.split(' ')[1] } })),
    },
  });
  graph.layout({ animate: false, fit: false, ...layout } as cytoscape.LayoutOptions).run();
  const points = nodes.map((_, node) => ({ ...graph.getElementById(nameOf(node)).position() }));
  graph.destroy();
  return points;
}

/** The nodes of each depth, in the order that dagre finds crosses fewest links. */
export function sketchLayers(structure: Structure, depths: number[]): number[][] {
  const forward = linksOf(structure).filter(([from, to]) => depths[to] === depths[from] + 1);
  const points = runLayout(structure, forward, { name: 'dagre', rankDir: 'LR' });
  const order = [...depths.keys()].sort((a, b) => depths[a] - depths[b] || points[a].y - points[b].y);
  return [...Map.groupBy(order, (node) => depths[node]).values()];
}

function countCrossings(points: Point[], links: Link[]): number {
  const side = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const segments = links.map(([from, to]) => [points[from], points[to]]);
  let crossings = 0;
  for (const [a, b] of segments) {
    for (const [c, d] of segments) if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) crossings++;
  }
  return crossings;
}

/** Turns the points so that they spread most from left to right, as the picture does. */
function layFlat(points: Point[]): Point[] {
  const mean = (of: (point: Point) => number): number => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => (x - meanX) * (y - meanY));
  const angle = Math.atan2(2 * skew, mean(({ x, y }) => (x - meanX) ** 2 - (y - meanY) ** 2)) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** fcose from a few seeded starts, keeping the one with fewest crossings. Its own random start is not repeatable. */
export function sketchForces(structure: Structure): Point[] {
  const { nodes } = structure;
  const pairs = linksOf(structure).map(([a, b]): Link => (nodes[a].id < nodes[b].id ? [a, b] : [b, a]));
  const links = [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
  const options = {
    name: 'fcose',
    quality: 'proof',
    randomize: false,
    packComponents: false,
    tile: false,
    initialEnergyOnIncremental: 1,
    numIter: 600,
    idealEdgeLength: 90,
    nodeRepulsion: 30_000,
  };
  const sketches = Array.from({ length: FORCE_STARTS }, (_, seed) => runLayout(structure, links, options, seed));
  const crossings = sketches.map((points) => countCrossings(points, links));
  return layFlat(sketches[crossings.indexOf(Math.min(...crossings))]);
}
