import { FONT_SIZE, LINE_HEIGHT, textWidth } from './labels.ts';
import { clamp, overlaps, type Arrangement, type Box, type GraphNode, type Point, type Size } from './model.ts';
import { sketchForces, sketchLayers } from './sketch.ts';
import { depthsOf, remember, type Structure } from './structure.ts';

/** Room at the picture's edge for badges and outlines. */
export const MARGIN = 12;
export const CARD_PADDING = 7;
export const MIN_RADIUS = { circle: 19, letter: 22 };
const MAX_RADIUS = 44;
const GAP = 8;
const MAX_CARD_WIDTH = 10 * FONT_SIZE + 2 * CARD_PADDING;
const MIN_CARD_WIDTH = 4 * FONT_SIZE + 2 * CARD_PADDING;
const ROOMY_COLUMN = 104;
const SEPARATION_ROUNDS = 300;

/** A `letter` is a circle that holds both label and value; a `circle` holds its value, with the label below. */
export type NodeStyle = 'card' | 'circle' | 'letter';

/** The room that every node gets. A circle sits at the top of it. */
export interface Cell extends Size {
  style: NodeStyle;
  lines: number;
  radius: number;
}

export interface Layout {
  cell: Cell;
  /** The centre of each node's cell. */
  points: Point[];
  /** The radii of the rings, where there are any. */
  rings: Point[];
}

export function styleOf(nodes: readonly GraphNode[]): NodeStyle {
  if (nodes.every((node) => textWidth(node.label) <= 2 * FONT_SIZE + 2)) return 'letter';
  return nodes.some((node) => node.size !== undefined) ? 'circle' : 'card';
}

/** The most nodes that are drawn one by one. A larger graph folds. */
export function capacityOf({ width, height }: Size, hasSizes: boolean): number {
  return clamp(Math.floor((width * height) / (hasSizes ? 10_000 : 7000)), 12, 48);
}

function cellOf(style: NodeStyle, width: number, height: number): Cell {
  if (style === 'card') {
    const lines = height >= 2 * LINE_HEIGHT + 8 ? 2 : 1;
    return {
      style,
      lines,
      radius: 0,
      width: clamp(width, MIN_CARD_WIDTH, MAX_CARD_WIDTH),
      height: lines * LINE_HEIGHT + 8,
    };
  }
  const caption =
    style === 'letter'
      ? { width: 0, height: 0 }
      : { width: clamp(width, MIN_CARD_WIDTH, 9 * FONT_SIZE), height: LINE_HEIGHT + 2 };
  const radius = clamp((height - caption.height) / 2, MIN_RADIUS[style] + 2, MAX_RADIUS);
  return { style, lines: 1, radius, width: Math.max(2 * radius, caption.width), height: 2 * radius + caption.height };
}

function evenCell(style: NodeStyle, count: number, room: Size): Cell {
  const side = Math.sqrt((room.width * room.height) / Math.max(count, 4));
  return cellOf(style, side * 0.72, side * { card: 0.42, letter: 0.56, circle: 0.66 }[style]);
}

/** Maps 0 to 1 across and down onto the centres that keep a whole cell inside the picture. */
export function toPixels({ x, y }: Point, cell: Size, room: Size): Point {
  return {
    x: MARGIN + cell.width / 2 + x * (room.width - cell.width - 2 * MARGIN),
    y: MARGIN + cell.height / 2 + y * (room.height - cell.height - 2 * MARGIN),
  };
}

export function toFractions(point: Point, cell: Size, room: Size): Point {
  const [low, high] = [toPixels({ x: 0, y: 0 }, cell, room), toPixels({ x: 1, y: 1 }, cell, room)];
  return { x: clamp((point.x - low.x) / (high.x - low.x), 0, 1), y: clamp((point.y - low.y) / (high.y - low.y), 0, 1) };
}

/** Each node takes the nearest free square of a grid: plain, but sure to leave no overlap. */
function snapToGrid(points: Point[], cell: Size, room: Size): Point[] {
  const columns = Math.max(1, Math.floor((room.width - 2 * MARGIN + 2) / (cell.width + 2)));
  const rows = Math.max(Math.ceil(points.length / columns), Math.floor((room.height - 2 * MARGIN) / (cell.height + 2)));
  const free = Array.from({ length: columns * rows }, (_, at) => {
    const square = {
      x: (at % columns) / Math.max(1, columns - 1),
      y: Math.floor(at / columns) / Math.max(1, rows - 1),
    };
    return toPixels(square, cell, room);
  });
  return points.map((point) => {
    const distances = free.map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
    return free.splice(distances.indexOf(Math.min(...distances)), 1)[0];
  });
}

/** Pushes cells apart until there is `gap` between them, or as near to that as the room allows. */
function separate(points: Point[], cell: Size, room: Size, gap: number): Point[] {
  const boxes: Box[] = points.map((point) => ({ ...point, width: cell.width, height: cell.height }));
  // Sorted by place, so that the outcome does not depend on the order of the nodes.
  const sorted = boxes.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const pairs = sorted.flatMap((a, at) => sorted.slice(at + 1).map((b) => [a, b]));
  for (let round = 0, moved = true; moved && round < SEPARATION_ROUNDS; round++) {
    moved = false;
    for (const [a, b] of pairs) {
      const [x, y] = [(b.x - a.x || 0.1) / (cell.width + gap), (b.y - a.y || 0.1) / (cell.height + gap)];
      const nearness = Math.max(Math.abs(x), Math.abs(y));
      if (nearness > 0.99) continue;
      const push = (1 - nearness) / Math.hypot(x, y) / 2;
      const [dx, dy] = [x * push * (cell.width + gap), y * push * (cell.height + gap)];
      Object.assign(a, { x: a.x - dx, y: a.y - dy });
      Object.assign(b, { x: b.x + dx, y: b.y + dy });
      moved = true;
    }
    for (const box of boxes) Object.assign(box, toPixels(toFractions(box, cell, room), cell, room));
  }
  if (!pairs.some(([a, b]) => overlaps(a, b))) return boxes.map(({ x, y }) => ({ x, y }));
  const snapped = snapToGrid(sorted, cell, room);
  return boxes.map((box) => snapped[sorted.indexOf(box)]);
}

function inLayers(layers: number[][], style: NodeStyle, room: Size): Layout | undefined {
  const usable = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN };
  const perColumn = Math.max(1, Math.floor(usable.height / (cellOf(style, 0, 0).height + GAP)));
  // A layer too tall for one column zigzags over several, so that links pass between its cards.
  const spans = layers.map((layer) => Math.ceil(layer.length / perColumn));
  const columns = spans.reduce((sum, span) => sum + span, 0);
  const pitch = usable.width / columns;
  if (pitch < ROOMY_COLUMN) return undefined;
  const rows = Math.max(...layers.map((layer, at) => Math.ceil(layer.length / spans[at]) + (spans[at] > 1 ? 0.5 : 0)));
  const cell = cellOf(style, pitch * 0.72, Math.min(usable.height / rows - GAP, 80));
  const points: Point[] = [];
  let first = 0;
  for (const [at, layer] of layers.entries()) {
    const height = Math.min(1, ((layer.length - 1) * 3 * cell.height) / usable.height);
    for (const [place, node] of layer.entries()) {
      const x = columns > 1 ? (first + (place % spans[at])) / (columns - 1) : 0.5;
      const y = layer.length > 1 ? 0.5 + (place / (layer.length - 1) - 0.5) * height : 0.5;
      points[node] = toPixels({ x, y }, cell, room);
    }
    first += spans[at];
  }
  return { cell, points: separate(points, cell, room, 2), rings: [] };
}

function inRings(layers: number[][], cell: Cell, room: Size): Layout {
  const points: Point[] = [];
  const centre = toPixels({ x: 0.5, y: 0.5 }, cell, room);
  const innermost = layers[0].length > 1 ? 0.6 : 0;
  const rings = layers.map((layer, at) => {
    const radius = (0.5 * (at + innermost)) / Math.max(1, layers.length - 1 + innermost);
    for (const [place, node] of layer.entries()) {
      const angle = (2 * Math.PI * (place + at / 2 + 0.25)) / layer.length;
      points[node] = toPixels({ x: 0.5 + radius * Math.cos(angle), y: 0.5 + radius * Math.sin(angle) }, cell, room);
    }
    const corner = toPixels({ x: 0.5 + radius, y: 0.5 + radius }, cell, room);
    return { x: corner.x - centre.x, y: corner.y - centre.y };
  });
  return { cell, points: separate(points, cell, room, GAP), rings };
}

function byForces(sketch: Point[], cell: Cell, room: Size): Layout {
  const spread = (axis: keyof Point): number[] => {
    const values = sketch.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    // A few nodes keep clear of the edge, where self-links need room.
    const extent = sketch.length <= 6 ? 0.75 : 1;
    return values.map((value) => (high - low < 20 ? 0.5 : 0.5 + ((value - low) / (high - low) - 0.5) * extent));
  };
  const [xs, ys] = [spread('x'), spread('y')];
  const points = xs.map((x, at) => toPixels({ x, y: ys[at] }, cell, room));
  const spare = Math.sqrt((room.width * room.height) / sketch.length) - Math.sqrt(cell.width * cell.height);
  return { cell, points: separate(points, cell, room, Math.max(GAP, spare * 0.55)), rings: [] };
}

function arrange(structure: Structure, style: NodeStyle, arrangement: Arrangement, room: Size): Layout {
  const cell = evenCell(style, structure.nodes.length, room);
  if (arrangement !== 'force') {
    const layers = remember(structure, 'layers', () => sketchLayers(structure, depthsOf(structure)));
    const layout = arrangement === 'rings' ? inRings(layers, cell, room) : inLayers(layers, style, room);
    if (layout) return layout;
  }
  const sketch = remember(structure, 'forces', () => sketchForces(structure));
  return byForces(sketch, cell, room);
}

/** Where every node goes. `nodes` are this step's, and matter only for their style and their given positions. */
export function layOut(
  structure: Structure,
  nodes: readonly GraphNode[],
  arrangement: Arrangement,
  room: Size,
): Layout {
  const style = styleOf(nodes);
  if (nodes.every((node) => node.position)) {
    const cell = evenCell(style, nodes.length, room);
    const points = nodes.flatMap(({ position }) => (position ? toPixels(position, cell, room) : []));
    return { cell, points: separate(points, cell, room, 0), rings: [] };
  }
  const key = [style, arrangement, room.width, room.height].join();
  const layout = remember(structure, key, () => arrange(structure, style, arrangement, room));
  if (!nodes.some((node) => node.position)) return layout;
  const points = nodes.map(({ position }, at) =>
    position ? toPixels(position, layout.cell, room) : layout.points[at],
  );
  return { ...layout, points };
}
