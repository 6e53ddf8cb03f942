import type { ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { formatNumber } from '../../locales/format.ts';

interface ValueAxisProps {
  scale: ScaleLinear<number, number>;
  left: number;
  right: number;
  ticks?: number[];
  format?: (value: number) => string;
}

export function ValueAxis({
  scale,
  left,
  right,
  ticks = scale.ticks(4),
  format = formatNumber,
}: ValueAxisProps): ReactNode {
  return ticks.map((tick) => (
    <g key={tick} transform={`translate(0 ${scale(tick)})`}>
      <line className={tick === 0 ? 'chart-axis' : 'chart-grid'} x1={left} x2={right} />
      <text x={left - 6} dy="0.35em" textAnchor="end">
        {format(tick)}
      </text>
    </g>
  ));
}

/** A labelled level across a chart. */
export function Threshold({
  y,
  left,
  right,
  label,
}: {
  y: number;
  left: number;
  right: number;
  label: string;
}): ReactNode {
  return (
    <g className="tone-marked" transform={`translate(0 ${y})`}>
      <line className="extract-threshold" x1={left} x2={right} />
      <text className="extract-note" x={right} y={-5} textAnchor="end">
        {label}
      </text>
    </g>
  );
}
