import type { Tone } from '../tone.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, given by its centre. */
export type Box = Point & Size;

export interface GraphNode {
  id: string;
  label: string;
  tone: Tone;
  /** From 0 to 1. If any node has a size, all are circles whose area follows it; otherwise they are cards. */
  size?: number;
  /** A short figure, such as a score, shown in or under the circle. */
  value?: string;
  /** Up to about four characters at the node's corner, such as its place in a queue. */
  badge?: string;
  /** From 0 to 1: a bar along the foot of a card, such as relevance. */
  meter?: number;
  /** The site. Large graphs fold by it. */
  group?: string;
  /** The fewest links from the start. It places the node, so it must not change from step to step. */
  depth?: number;
  /** From 0 to 1 across and down the picture. */
  position?: Point;
  /** Not discovered yet: it keeps its place, but neither it nor its links are drawn. */
  hidden?: boolean;
}

export interface GraphEdge {
  from: string;
  to: string;
  tone?: Tone;
  /** In pixels. */
  width?: number;
  label?: string;
  /** Dots travel along it. */
  flow?: boolean;
  hidden?: boolean;
}

/** Columns by depth, rings by depth around depth 0, or linked nodes near each other. */
export type Arrangement = 'layers' | 'rings' | 'force';

/** Draws attention: it goes on top, and stays visible in a folded graph. */
export function isLit(edge: GraphEdge): boolean {
  return edge.flow === true || edge.tone === 'current' || edge.tone === 'marked';
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}
