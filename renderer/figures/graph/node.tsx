import type { ReactNode } from 'react';
import { Pickable } from '../pickable.tsx';
import type { Outline } from './curves.ts';
import { fitLabel, LINE_HEIGHT, textWidth } from './labels.ts';
import { CARD_PADDING, MIN_RADIUS, type Cell } from './layout.ts';
import { Tag, tagBox } from './link.tsx';
import { clamp, type Box, type GraphNode, type Point } from './model.ts';

function linesOf(node: GraphNode, cell: Cell): string[] {
  return fitLabel(node.label, cell.width - (cell.style === 'card' ? 2 * CARD_PADDING : 0), cell.lines);
}

/** The card or circle of a node whose cell is centred on `point`. */
export function outlineOf(node: GraphNode, cell: Cell, point: Point): Outline {
  if (cell.style === 'card') {
    const lines = linesOf(node, cell);
    const width = Math.max(44, Math.max(...lines.map(textWidth)) + 2 * CARD_PADDING);
    return { ...point, width, height: Math.min(cell.height, lines.length * LINE_HEIGHT + 12) };
  }
  const smallest = MIN_RADIUS[cell.style];
  const radius = Math.sqrt(smallest ** 2 + clamp(node.size ?? 0.1, 0, 1) * (cell.radius ** 2 - smallest ** 2));
  const circle = {
    x: point.x,
    y: point.y - cell.height / 2 + cell.radius,
    width: 2 * radius,
    height: 2 * radius,
    round: true,
  };
  if (cell.style === 'letter') return circle;
  const width = textWidth(linesOf(node, cell)[0]);
  return { ...circle, caption: { x: circle.x, y: circle.y + radius + LINE_HEIGHT / 2, width, height: LINE_HEIGHT } };
}

interface NodeProps {
  node: GraphNode;
  cell: Cell;
  outline: Outline;
}

function Card({ node, cell, outline: { width, height } }: NodeProps): ReactNode {
  const lines = linesOf(node, cell);
  return (
    <>
      <rect className="shape" x={-width / 2} y={-height / 2} width={width} height={height} rx={7} />
      {node.meter !== undefined && (
        <rect
          className="graph-meter"
          x={5 - width / 2}
          y={height / 2 - 4.5}
          width={(width - 10) * clamp(node.meter, 0, 1)}
          height={3}
          rx={1.5}
        />
      )}
      {lines.map((line, at) => (
        <text key={at} y={(at - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </>
  );
}

function Circle({ node, cell, outline }: NodeProps): ReactNode {
  const radius = outline.width / 2;
  const isLetter = cell.style === 'letter';
  return (
    <>
      <circle className="shape" r={radius} />
      <text y={isLetter ? LINE_HEIGHT / 2 : 0}>{node.value}</text>
      {isLetter ? (
        <text className="graph-letter" y={node.value === undefined ? 0 : -1 - LINE_HEIGHT / 2}>
          {node.label}
        </text>
      ) : (
        <text className="graph-caption" y={radius + 2 + LINE_HEIGHT / 2}>
          {linesOf(node, cell)[0]}
        </text>
      )}
    </>
  );
}

export function describeNode({ label, value, badge }: GraphNode): string {
  return [label, value, badge].filter(Boolean).join(' ');
}

/** From the node's centre. */
function badgeCorner({ width, height, round }: Outline): Point {
  return round ? { x: width * 0.4, y: -height * 0.42 - 6 } : { x: width / 2 - 4, y: -height / 2 - 2 };
}

/** All that is drawn of a node: its shape, its caption and its badge. */
export function boxesOf({ hidden, badge }: GraphNode, outline: Outline): Box[] {
  if (hidden) return [];
  const { x, y } = badgeCorner(outline);
  const plate = badge === undefined ? undefined : tagBox({ x: outline.x + x, y: outline.y + y }, badge);
  return [outline, outline.caption, plate].filter((box) => box !== undefined);
}

export function NodeShape(props: NodeProps): ReactNode {
  const { node, outline } = props;
  return (
    <Pickable
      as="g"
      id={node.id}
      label={describeNode(node)}
      className={`graph-node tone-${node.tone}`}
      transform={`translate(${outline.x} ${outline.y})`}
    >
      <title>{node.label === node.id ? node.label : `${node.label}\n${node.id}`}</title>
      {outline.round ? <Circle {...props} /> : <Card {...props} />}
      {node.badge !== undefined && <Tag at={badgeCorner(outline)} text={node.badge} className="graph-badge" />}
    </Pickable>
  );
}
