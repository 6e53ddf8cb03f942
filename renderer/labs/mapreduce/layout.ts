import type { ShownPair } from '../../../shared/labs/mapreduce/steps.ts';
import { textWidth } from '../../figures/text-width.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const FONT_SIZE = 13;
export const CHIP_HEIGHT = 22;
export const CHIP_GAP = 3;
const ROW_PITCH = CHIP_HEIGHT + CHIP_GAP;
export const HEADER_HEIGHT = 24;
const LANE_TITLE_HEIGHT = 22;
export const PADDING = 8;
/** The tab that names a pair's reducer. */
export const TAB_WIDTH = 22;

const LANE_GAP = 6;
/** Few chips grow, and spread out, to fill their lane. */
const ROOMY = { pitch: 38, chipHeight: 30 };
const LANE_MARGINS = LANE_TITLE_HEIGHT + CHIP_GAP;
const CHIP_PADDING = 16;
const MAX_CHIP_WIDTH = 190;
/** Below this width, as when comparing, a mapper shows only the stage that it has reached. */
const COMPACT_WIDTH = 640;

type Column = 'split' | 'map' | 'combine' | 'shuffle' | 'reduce';

/** Where each column starts and ends, as shares of the width. */
const WIDE: Record<Column, [number, number]> = {
  split: [0, 0.165],
  map: [0.165, 0.365],
  combine: [0.365, 0.585],
  shuffle: [0.585, 0.68],
  reduce: [0.68, 1],
};
const COMPACT: typeof WIDE = {
  split: [0, 0.42],
  map: [0, 0.42],
  combine: [0, 0.42],
  shuffle: [0.42, 0.54],
  reduce: [0.54, 1],
};

export interface Layout {
  isCompact: boolean;
  columns: Record<Column, { x: number; width: number }>;
  mappers: Box[];
  reducers: Box[];
}

/** The height at which each of `count` lanes holds `rows` rows. */
export function heightFor(count: number, rows: number): number {
  return HEADER_HEIGHT + count * (LANE_MARGINS + rows * ROW_PITCH + LANE_GAP) - LANE_GAP;
}

export function layOut(width: number, height: number, mappers: number, reducers: number): Layout {
  const isCompact = width < COMPACT_WIDTH;
  const spans = Object.entries(isCompact ? COMPACT : WIDE);
  const columns = Object.fromEntries(
    spans.map(([name, [from, to]]) => [name, { x: from * width, width: (to - from) * width }]),
  ) as Layout['columns'];
  const lanes = (count: number, x: number, laneWidth: number): Box[] => {
    const pitch = (height - HEADER_HEIGHT + LANE_GAP) / count;
    return Array.from({ length: count }, (_, lane) => ({
      x,
      y: HEADER_HEIGHT + lane * pitch,
      width: laneWidth,
      height: pitch - LANE_GAP,
    }));
  };
  return {
    isCompact,
    columns,
    mappers: lanes(mappers, 0, columns.shuffle.x),
    reducers: lanes(reducers, columns.reduce.x, columns.reduce.width),
  };
}

/** The room for chips where a lane crosses a column. */
export function cellOf(lane: Box, column: { x: number; width: number }): Box {
  return {
    x: column.x + PADDING,
    y: lane.y + LANE_TITLE_HEIGHT,
    width: column.width - 2 * PADDING,
    height: lane.height - LANE_MARGINS,
  };
}

export function chipWidthFor(pairs: readonly ShownPair[]): number {
  const widths = pairs.map(({ key, value }) => textWidth(key + value, FONT_SIZE));
  return Math.min(MAX_CHIP_WIDTH, Math.max(0, ...widths) + CHIP_PADDING);
}

/** Places `count` chips in rows. When they do not all fit, only the cellful that holds `focus` gets places. */
export function placeChips(cell: Box, count: number, chipWidth: number, focus: number): (Box | undefined)[] {
  const width = Math.min(chipWidth, cell.width);
  const across = Math.max(1, Math.floor((cell.width + CHIP_GAP) / (width + CHIP_GAP)));
  const room = across * Math.max(1, Math.floor(cell.height / ROW_PITCH + 0.01));
  const first = Math.floor(Math.max(0, focus) / room) * room;
  const rows = Math.ceil(Math.min(count, room) / across);
  const pitch = Math.max(ROW_PITCH, Math.min(ROOMY.pitch, cell.height / rows));
  const height = Math.min(ROOMY.chipHeight, pitch - CHIP_GAP);
  return Array.from({ length: count }, (_, index) => {
    const slot = index - first;
    if (slot < 0 || slot >= room) return undefined;
    return {
      x: cell.x + (slot % across) * (width + CHIP_GAP),
      y: cell.y + Math.floor(slot / across) * pitch,
      width,
      height,
    };
  });
}

export function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** Where the route to or from one of `count` other workers meets a lane's edge. */
export function portOf(lane: Box, side: 'left' | 'right', other: number, count: number): Point {
  const pitch = Math.min(16, lane.height / (count + 1));
  return {
    x: lane.x + (side === 'right' ? lane.width : 0),
    y: lane.y + lane.height / 2 + (other - (count - 1) / 2) * pitch,
  };
}
