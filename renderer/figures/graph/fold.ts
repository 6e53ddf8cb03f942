import { MARGIN } from './layout.ts';
import { clamp, type Box, type Point, type Size } from './model.ts';
import { depthsOf, remember, type Structure } from './structure.ts';

/** What a panel stands for: a site, the small sites together, one depth or all past it, or a run of pages. */
export type FoldName =
  | { kind: 'group'; group: string }
  | { kind: 'others' }
  | { kind: 'depth' | 'deeper'; depth: number }
  | { kind: 'range'; first: number; last: number };

export interface Fold {
  name: FoldName;
  members: number[];
}

/** A fold as drawn: a heading above a grid of dots, each of which stands for `perDot` members. */
export interface Panel extends Fold {
  box: Box;
  columns: number;
  pitch: number;
  perDot: number;
}

export const HEADING_HEIGHT = 24;
export const PANEL_PADDING = 7;
const MAX_FOLDS = 10;
/** When the small sites hold more of the pages than this, sites say too little to fold by. */
const MAX_OTHERS_SHARE = 0.7;
const MIN_PANEL_WIDTH = 96;
const [MIN_PITCH, MAX_PITCH] = [5, 20];

function byGroup({ nodes }: Structure, most: number): Fold[] {
  const groups = [...Map.groupBy(nodes.keys(), (node) => nodes[node].group ?? '')].sort(([a], [b]) => (a < b ? -1 : 1));
  const small = groups.length > most ? groups.toSorted(([, a], [, b]) => b.length - a.length).slice(most - 1) : [];
  const merged = new Set(small);
  const folds = groups
    .filter((entry) => !merged.has(entry))
    .map(([group, members]): Fold => ({ name: { kind: 'group', group }, members }));
  return small.length > 0
    ? [...folds, { name: { kind: 'others' }, members: small.flatMap(([, members]) => members) }]
    : folds;
}

function byDepth(structure: Structure, most: number): Fold[] {
  const depths = depthsOf(structure);
  const levels = [...new Set(depths)].sort((a, b) => a - b);
  const deepest = levels[most - 1] ?? Infinity;
  const layers = [...Map.groupBy(depths.keys(), (node) => Math.min(depths[node], deepest))].sort(([a], [b]) => a - b);
  return layers.map(([depth, members]) => ({
    name: { kind: depth === deepest && levels.length > most ? 'deeper' : 'depth', depth },
    members,
  }));
}

function byRange({ nodes }: Structure, most: number, capacity: number): Fold[] {
  const length = Math.ceil(nodes.length / Math.min(most, Math.ceil(nodes.length / capacity)));
  return [...Map.groupBy(nodes.keys(), (node) => Math.floor(node / length)).values()].map((members) => ({
    name: { kind: 'range', first: members[0] + 1, last: members[0] + members.length },
    members,
  }));
}

/** The squares round the edge of a grid, clockwise, which leaves the middle to the links. */
function ringOfSquares(count: number, room: Size): { squares: Point[]; columns: number; rows: number } {
  const widest = Math.max(2, Math.floor(room.width / (MIN_PANEL_WIDTH + 30)));
  const columns = Math.min(widest, count <= 4 ? 2 : count <= 8 ? 3 : 4);
  const rows = Math.max(2, Math.ceil((count - 2 * columns) / 2) + 2);
  const run = (length: number, square: (at: number) => Point): Point[] => Array.from({ length }, (_, at) => square(at));
  const squares = [
    ...run(columns - 1, (at) => ({ x: at, y: 0 })),
    ...run(rows - 1, (at) => ({ x: columns - 1, y: at })),
    ...run(columns - 1, (at) => ({ x: columns - 1 - at, y: rows - 1 })),
    ...run(rows - 1, (at) => ({ x: 0, y: rows - 1 - at })),
  ];
  return { squares, columns, rows };
}

function placePanels(folds: Fold[], room: Size): Panel[] {
  const inRow =
    folds.length <= 2 || (folds[0].name.kind !== 'group' && folds.length * (MIN_PANEL_WIDTH + 20) <= room.width);
  const { squares, columns, rows } = inRow
    ? { squares: folds.map((_, x) => ({ x, y: 0 })), columns: folds.length, rows: 1 }
    : ringOfSquares(folds.length, room);
  const square = { width: (room.width - MARGIN) / columns, height: (room.height - MARGIN) / rows };
  const width = clamp(square.width - 34, Math.min(MIN_PANEL_WIDTH, square.width - 8), 240);
  const inner = {
    width: width - 2 * PANEL_PADDING,
    height: Math.max(MIN_PITCH, square.height * 0.82 - HEADING_HEIGHT - PANEL_PADDING),
  };
  const dotsAt = (pitch: number): number => Math.floor(inner.width / pitch) * Math.floor(inner.height / pitch);
  // One pitch and one scale for all panels, so that their sizes can be compared.
  const largest = Math.max(...folds.map((fold) => fold.members.length));
  let pitch = MAX_PITCH;
  while (pitch > MIN_PITCH && dotsAt(pitch) < largest) pitch--;
  const perDot = Math.ceil(largest / Math.max(1, dotsAt(pitch)));
  const across = Math.max(1, Math.floor(inner.width / pitch));
  return folds.map((fold, at) => {
    const height = HEADING_HEIGHT + Math.ceil(fold.members.length / perDot / across) * pitch + PANEL_PADDING;
    const x = MARGIN / 2 + (squares[at].x + 0.5) * square.width;
    const y = MARGIN / 2 + (squares[at].y + 0.5) * square.height;
    return { ...fold, box: { x, y, width, height }, columns: across, pitch, perDot };
  });
}

export interface Folding {
  panels: Panel[];
  /** For each node, its panel and its place among that panel's members. */
  panelOf: Int32Array;
  placeOf: Int32Array;
}

/** Folds by site or, with only one, by depth or, with only one of those, into runs. There are always two or more. */
export function foldGraph(structure: Structure, room: Size, capacity: number): Folding {
  return remember(structure, `fold ${room.width} ${room.height} ${capacity}`, () => {
    const most = clamp(Math.floor((room.width * room.height) / 16_000), 4, MAX_FOLDS);
    let folds = byGroup(structure, most);
    const isScattered = folds.some(
      ({ name, members }) => name.kind === 'others' && members.length > MAX_OTHERS_SHARE * structure.nodes.length,
    );
    if (folds.length < 2 || isScattered) folds = byDepth(structure, most);
    if (folds.length < 2) folds = byRange(structure, most, capacity);
    const panelOf = new Int32Array(structure.nodes.length);
    const placeOf = panelOf.slice();
    for (const [panel, { members }] of folds.entries()) {
      for (const [place, node] of members.entries()) [panelOf[node], placeOf[node]] = [panel, place];
    }
    return { panels: placePanels(folds, room), panelOf, placeOf };
  });
}

/** The centre of the dot that stands for the member at `place`. */
export function dotOf({ box, columns, pitch, perDot }: Panel, place: number): Point {
  const dot = Math.floor(place / perDot);
  return {
    x: box.x + ((dot % columns) - (columns - 1) / 2) * pitch,
    y: box.y - box.height / 2 + HEADING_HEIGHT + (Math.floor(dot / columns) + 0.5) * pitch,
  };
}
