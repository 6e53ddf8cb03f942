import type { ReactNode } from 'react';
import { between, pathOf, type Curve } from './curves.ts';
import { textWidth } from './labels.ts';
import { clamp, isLit, type Box, type GraphEdge, type Point, type Size } from './model.ts';

/** With more links than this, the idle ones fade, so that the rest can still be followed. */
const CROWD = 45;
/** How near the picture's edge a link's label may be centred. */
const TAG_ROOM = { x: 24, y: 10 };
const TAG_HEIGHT = 17;

function arrowhead(tip: Point, behind: Point, length: number): string {
  const base = between(tip, behind, length / (Math.hypot(tip.x - behind.x, tip.y - behind.y) || 1));
  const [dx, dy] = [(tip.y - base.y) * 0.42, (base.x - tip.x) * 0.42];
  return `${pathOf('M', tip, { x: base.x + dx, y: base.y + dy }, { x: base.x - dx, y: base.y - dy })}Z`;
}

export interface DrawnLink {
  key: string;
  edge: GraphEdge;
  curve: Curve;
  /** One line stands for both directions. */
  twoWay?: boolean;
  /** Set while the pointer is on a node: its own links stand out, and the rest fade. */
  focus?: 'near' | 'far';
}

function Link({ edge, curve, twoWay, focus }: Omit<DrawnLink, 'key'>): ReactNode {
  const { tone = 'idle', width = tone === 'idle' ? 1 : isLit(edge) ? 2.5 : 1.6 } = edge;
  const length = 6.5 + width * 1.4;
  const heads =
    arrowhead(curve.end, curve.beforeEnd, length) + (twoWay ? arrowhead(curve.start, curve.afterStart, length) : '');
  return (
    <g className={`graph-link tone-${tone} ${focus ?? ''}`}>
      <path className="graph-line" d={curve.path} strokeWidth={width} />
      {edge.flow && <path className="graph-flow" d={curve.path} strokeWidth={width + 3} />}
      <path className="graph-arrow" d={heads} />
    </g>
  );
}

function salience({ edge, focus }: DrawnLink): number {
  return focus === 'near' || isLit(edge) ? 2 : Number((edge.tone ?? 'idle') !== 'idle');
}

export function Links({ links }: { links: DrawnLink[] }): ReactNode {
  return (
    <g aria-hidden className={links.length > CROWD ? 'graph-crowd' : undefined}>
      {links
        .toSorted((a, b) => salience(a) - salience(b))
        .map(({ key, ...link }) => (
          <Link key={key} {...link} />
        ))}
    </g>
  );
}

export function tagBox(at: Point, text: string): Box {
  return { ...at, width: Math.max(TAG_HEIGHT, textWidth(text) + 8), height: TAG_HEIGHT };
}

function sharedArea(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return clamp(across, 0, Math.min(a.width, b.width)) * clamp(down, 0, Math.min(a.height, b.height));
}

/** Drawn after the nodes. Each slides along its link to where it covers least of `obstacles` and earlier labels. */
export function LinkLabels(props: Size & { links: DrawnLink[]; obstacles: Box[] }): ReactNode {
  const { links, obstacles, width, height } = props;
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, TAG_ROOM.x, width - TAG_ROOM.x),
    y: clamp(y, TAG_ROOM.y, height - TAG_ROOM.y),
  });
  const taken = [...obstacles];
  const covered = (box: Box): number => taken.reduce((sum, other) => sum + sharedArea(box, other), 0);
  return links.map(({ key, edge: { label, tone = 'idle' }, curve, focus }) => {
    if (label === undefined) return null;
    const box = curve.labelSpots
      .map((spot) => tagBox(inside(spot), label))
      .reduce((best, next) => (covered(next) < covered(best) ? next : best));
    taken.push(box);
    return focus !== 'far' && <Tag key={key} at={box} text={label} className={`tone-${tone}`} />;
  });
}

/** A few characters on a small plate. */
export function Tag({ at, text, className }: { at: Point; text: string; className: string }): ReactNode {
  const { width, height } = tagBox(at, text);
  return (
    <g className={`graph-tag ${className}`} transform={`translate(${at.x} ${at.y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <text>{text}</text>
    </g>
  );
}
