import type { Box, Point, Size } from './model.ts';

/** The outline that a link stops at: an ellipse if `round`, else a rectangle, together with any caption. */
export type Outline = Box & { round?: boolean; caption?: Box };

export interface Curve {
  path: string;
  start: Point;
  end: Point;
  /** The points that the curve heads for as it leaves each end; they aim the arrowheads. */
  afterStart: Point;
  beforeEnd: Point;
  /** Where a label may go, the best place first. */
  labelSpots: Point[];
}

/** How far a link's middle may swing aside, in pixels, in order of preference. */
const BENDS = [0, 14, -14, 28, -28, 44, -44, 62, -62, 84, -84, 108, -108];
export const PAIR_BEND = 14;
const LABEL_SHARES = [0.45, 0.58, 0.33, 0.7, 0.22, 0.8];
const SAMPLES = 16;
const CLEARANCE = 3;
const LOOP_REACH = 40;

function contains(outline: Outline, { x, y }: Point): boolean {
  if (outline.caption && contains(outline.caption, { x, y })) return true;
  const across = Math.abs(x - outline.x) / (outline.width / 2 + CLEARANCE);
  const down = Math.abs(y - outline.y) / (outline.height / 2 + CLEARANCE);
  return (outline.round ? Math.hypot(across, down) : Math.max(across, down)) < 1;
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** A quadratic curve by its blossom: `(t, t)` is the point at `t`, and `(s, t)` the control point of that stretch. */
function quadratic(from: Point, to: Point, bend: number): (s: number, t: number) => Point {
  const swing = (2 * bend) / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const middle = between(from, to, 0.5);
  const control = { x: middle.x + (to.y - from.y) * swing, y: middle.y - (to.x - from.x) * swing };
  return (s, t) => between(between(from, control, s), between(control, to, s), t);
}

/** The gentlest bend that passes behind fewest `obstacles` and stays in the picture. A two-way pair keeps left. */
export function chooseBend(from: Point, to: Point, obstacles: Outline[], room: Size, paired: boolean): number {
  const picture = {
    width: room.width - 4 * CLEARANCE,
    height: room.height - 4 * CLEARANCE,
    x: room.width / 2,
    y: room.height / 2,
  };
  let best = { bend: 0, cost: Infinity };
  for (const bend of paired ? BENDS.filter((candidate) => candidate > 0) : BENDS) {
    const at = quadratic(from, to, bend);
    let cost = Math.abs(bend) / 50;
    for (let sample = 1; sample < SAMPLES && cost < best.cost; sample++) {
      const point = at(sample / SAMPLES, sample / SAMPLES);
      if (!contains(picture, point)) cost += SAMPLES;
      else if (obstacles.some((obstacle) => contains(obstacle, point))) cost++;
    }
    if (cost < best.cost) best = { bend, cost };
  }
  return best.bend;
}

export function pathOf(command: string, ...points: Point[]): string {
  return command + points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ');
}

export function curveBetween(from: Outline, to: Outline, bend: number): Curve {
  const at = quadratic(from, to, bend);
  const leave = (outline: Outline, inside: number, outside: number): number => {
    if (Math.abs(inside - outside) < 0.002) return outside;
    const half = (inside + outside) / 2;
    return contains(outline, at(half, half)) ? leave(outline, half, outside) : leave(outline, inside, half);
  };
  const first = leave(from, 0, 0.7);
  const last = Math.max(first + 0.01, leave(to, 1, 0.3));
  const [start, control, end] = [at(first, first), at(first, last), at(last, last)];
  const labelSpots = LABEL_SHARES.map((share) => first + (last - first) * share).map((t) => at(t, t));
  const path = pathOf('M', start) + pathOf('Q', control, end);
  return { path, start, end, afterStart: control, beforeEnd: control, labelSpots };
}

/** A self-link: a loop above the node or, where the picture ends there, on its inner side. */
export function loopAt(outline: Outline, room: Size): Curve {
  const hasRoomAbove = outline.y - outline.height / 2 > LOOP_REACH * 0.8;
  const angle = hasRoomAbove ? -Math.PI / 2 : outline.x > room.width - outline.width - LOOP_REACH ? Math.PI : 0;
  const radius = (hasRoomAbove ? outline.height : outline.width) / 2 + CLEARANCE;
  const toward = (turn: number, distance: number): Point => ({
    x: outline.x + Math.cos(angle + turn / distance) * distance,
    y: outline.y + Math.sin(angle + turn / distance) * distance,
  });
  const [start, end] = [toward(-9, radius), toward(9, radius)];
  const [afterStart, beforeEnd] = [toward(-30, radius + LOOP_REACH), toward(30, radius + LOOP_REACH)];
  const path = pathOf('M', start) + pathOf('C', afterStart, beforeEnd, end);
  return { path, start, end, afterStart, beforeEnd, labelSpots: [toward(0, radius + LOOP_REACH * 0.62)] };
}
