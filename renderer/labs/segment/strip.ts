import { textWidth } from '../../figures/text-width.ts';

/** A long number or URL gets this many cells at most. */
const MAX_CELLS = 3;
/** How many characters' worth of a long unit fit in one cell. */
const EMS_A_CELL = 2;
/** How far something that runs off the strip is still drawn. */
const OVERHANG = 14;

/** The units of a sentence that are on show, side by side. */
export interface Strip {
  /** The gaps at its two ends. */
  first: number;
  last: number;
  /** The width of one character. */
  cell: number;
  /** Where a gap is. A fraction is a place inside a unit. */
  x: (gap: number) => number;
  middle: (unit: number) => number;
  /** The units on show, and the gaps between them. */
  units: number[];
  gaps: number[];
  shows: (span: Span) => boolean;
}

export interface Span {
  start: number;
  end: number;
}

export interface Room {
  left: number;
  width: number;
  minCell: number;
  maxCell: number;
}

function cellsOf(unit: string): number {
  return Math.min(MAX_CELLS, Math.max(1, textWidth(unit.slice(0, 40), 1) / EMS_A_CELL));
}

/** The farthest gap that fits, going from `from` by `sign`. */
function reach(units: string[], from: number, sign: 1 | -1, room: Room): number {
  let gap = from;
  for (let free = room.width / room.minCell; units[sign > 0 ? gap : gap - 1] !== undefined; gap += sign) {
    free -= cellsOf(units[sign > 0 ? gap : gap - 1]);
    if (free < 0 && gap !== from) break;
  }
  return gap;
}

function stripOf(units: string[], first: number, last: number, room: Room, isWhole: boolean): Strip {
  const edges = [0];
  for (let unit = first; unit < last; unit++) edges.push(edges.at(-1)! + cellsOf(units[unit]));
  const cells = edges.at(-1)!;
  const cell = isWhole ? Math.min(room.maxCell, room.width / cells) : Math.min(room.minCell, room.width / cells);
  const left = room.left + (isWhole ? (room.width - cell * cells) / 2 : 0);
  const x = (gap: number): number => {
    if (gap < first) return left - OVERHANG;
    if (gap > last) return left + cell * cells + OVERHANG;
    const [from, to = from] = edges.slice(Math.floor(gap) - first);
    return left + cell * (from + (to - from) * (gap % 1));
  };
  const shown = Array.from({ length: last - first }, (_, index) => first + index);
  return {
    first,
    last,
    cell,
    x,
    middle: (unit) => x(unit + 0.5),
    units: shown,
    gaps: [...shown, last].filter((gap) => gap > 0 && gap < units.length),
    shows: ({ start, end }) => end > first && start < last,
  };
}

/** The whole sentence if it fits; otherwise a stretch around `focus`, which moves in strides so that it seldom moves. */
export function stripAround(units: string[], focus: Span, room: Room): Strip {
  if (reach(units, 0, 1, room) === units.length) return stripOf(units, 0, units.length, room, true);
  const stride = Math.max(1, Math.floor(room.width / room.minCell / 3));
  const preferred = Math.max(0, Math.floor((focus.start - 2) / stride) * stride);
  const needed = Math.min(focus.start, reach(units, Math.min(units.length, focus.end), -1, room));
  const first = Math.min(Math.max(preferred, needed), reach(units, units.length, -1, room));
  return stripOf(units, first, reach(units, first, 1, room), room, false);
}

/** For paper: the sentence wrapped into strips, at most `limit` of them, among them the one with the focus. */
export function wrapStrips(units: string[], focus: Span, room: Room, limit: number): Strip[] {
  const starts = [0];
  while (starts.at(-1)! < units.length) starts.push(reach(units, starts.at(-1)!, 1, room));
  const count = starts.length - 1;
  const from = Math.max(0, Math.min(count, starts.findLastIndex((start) => start <= focus.start) + 1) - limit);
  return starts
    .slice(from, Math.min(count, from + limit))
    .map((start, index) => stripOf(units, start, starts[from + index + 1], room, count === 1));
}
