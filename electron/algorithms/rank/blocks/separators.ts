import type { Separator } from '../../../../shared/labs/rank/blocks.ts';
import { enclose, type VisualNode } from './visual-tree.ts';

const PIXELS_PER_POINT = 10;
const WEIGHTS = { widest: 4, background: 5, rule: 2, heading: 2, column: 3, alike: -1 };
/** Boxes that overlap by less than this only touch. */
const SLACK = 2;
/** A separator with more than this share of the heaviest one's weight divides at the same level. */
const NEARLY = 0.75;

const ACROSS = { start: 'top', size: 'height' } as const;
const DOWN = { start: 'left', size: 'width' } as const;
type Axis = typeof ACROSS | typeof DOWN;

/** Pieces in bands, with the separator between each band and the next. */
export interface Banding {
  bands: VisualNode[][];
  separators: (Separator & { gap: number; background: boolean; rule: boolean })[];
  heaviest: number;
}

function bandsOf(pieces: VisualNode[], { start, size }: Axis): VisualNode[][] {
  const bands: VisualNode[][] = [];
  let end = -Infinity;
  for (const piece of pieces.toSorted((a, b) => a[start] - b[start])) {
    if (piece[start] >= end - SLACK) bands.push([]);
    bands[bands.length - 1].push(piece);
    end = Math.max(end, piece[start] + piece[size]);
  }
  return bands;
}

function bandAlong(pieces: VisualNode[], axis: Axis): Banding {
  const { start, size } = axis;
  const bands = bandsOf(pieces, axis);
  const whole = enclose(pieces);
  const separators = bands.slice(1).map((after, at) => {
    const end = (piece: VisualNode): number => piece[start] + piece[size];
    const last = bands[at].reduce((a, b) => (end(b) > end(a) ? b : a));
    const [first] = after;
    const gap = Math.max(0, Math.round(first[start] - end(last)));
    const background = last.surface !== first.surface;
    const rule = last.ruled || first.ruled;
    const clues = {
      background,
      rule,
      heading: axis === ACROSS && first.fontSize > last.fontSize,
      column: axis === DOWN && (after.length > 1 || bands[at].length > 1),
      alike: !background && first.tag === last.tag && first.fontSize === last.fontSize,
    };
    let weight = Math.min(WEIGHTS.widest, Math.round(gap / PIXELS_PER_POINT));
    for (const clue of Object.keys(clues) as (keyof typeof clues)[]) if (clues[clue]) weight += WEIGHTS[clue];
    return { ...whole, [start]: end(last), [size]: gap, gap, background, rule, weight: Math.max(1, weight) };
  });
  const heaviest = separators.reduce((most, { weight }) => Math.max(most, weight), 0);
  return {
    bands,
    heaviest,
    separators: separators.map((separator) => ({ ...separator, divides: separator.weight > NEARLY * heaviest })),
  };
}

/** The separators that cross the whole of `pieces`, in the direction that has the heaviest. */
export function findSeparators(pieces: VisualNode[]): Banding {
  const [across, down] = [bandAlong(pieces, ACROSS), bandAlong(pieces, DOWN)];
  return down.heaviest > across.heaviest ? down : across;
}

/** Merges the bands across the lighter separators. */
export function mergeBands({ bands, separators }: Banding): VisualNode[][] {
  const groups: VisualNode[][] = [];
  for (const [at, band] of bands.entries()) {
    if (at === 0 || separators[at - 1].divides) groups.push([]);
    for (const piece of band) groups[groups.length - 1].push(piece);
  }
  return groups;
}
