import type { ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';

export const AXIS_HEIGHT = 22;
const TICK_SPACING = 70;

interface TimeAxisProps {
  x: ScaleLinear<number, number>;
  top: number;
  bottom: number;
  now: number;
  label: string;
}

/** The grid behind a picture of lanes, and a line at the present. */
export function TimeAxis({ x, top, bottom, now, label }: TimeAxisProps): ReactNode {
  const [left, right] = x.range();
  return (
    <g className="chart">
      {x.ticks(Math.max(2, (right - left) / TICK_SPACING)).map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          <line className="chart-grid" y1={top} y2={bottom} />
          <text y={bottom + 16} textAnchor="middle">
            {tick}
          </text>
        </g>
      ))}
      <text x={left - 14} y={bottom + 16} textAnchor="end">
        {label}
      </text>
      <line className="chart-cursor tone-current" x1={x(now)} x2={x(now)} y1={top} y2={bottom} />
    </g>
  );
}
