import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3-scale';
import { curveLinear, curveStepAfter, line } from 'd3-shape';
import type { ReactNode } from 'react';
import { formatNumber } from '../locales/format.ts';
import { Drawing } from './panes.tsx';
import { textWidth } from './text-width.ts';
import { seriesColour, seriesDash } from './tone.ts';

export type Point = readonly [x: number, y: number];

export interface Series {
  label: string;
  points: readonly Point[];
  /** Picks the colour and dash. By default, the series' position. */
  style?: number;
  stepped?: boolean;
  /** Drawn heavier than the rest. */
  strong?: boolean;
}

export interface Axis {
  label: string;
  /** Fix this to keep the chart still while its lines grow. */
  domain?: [number, number];
  log?: boolean;
  /** Ticks only at whole numbers. */
  whole?: boolean;
  format?: (value: number) => string;
}

export interface Scales {
  x: (value: number) => number;
  y: (value: number) => number;
}

interface LineChartProps {
  width: number;
  height: number;
  x: Axis;
  y: Axis;
  series: Series[];
  /** Marks the current place on the x axis. */
  cursor?: number;
  /** Drawn under the lines, such as a band, bars or a threshold. */
  under?: (scales: Scales) => ReactNode;
}

const FONT = 12;
const KEY_ROW = 18;
const KEY_LINE = 22;
const RIGHT = 16;
const BOTTOM = 36;

function extent(values: number[], log: boolean): [number, number] {
  const usable = values.filter((value) => Number.isFinite(value) && (!log || value > 0));
  if (usable.length === 0) return log ? [0.1, 1] : [0, 1];
  const low = usable.reduce((a, b) => Math.min(a, b), log ? Infinity : 0);
  const high = usable.reduce((a, b) => Math.max(a, b));
  return high > low ? [low, high] : [low, log ? low * 10 : low + 1];
}

interface ScaledAxis {
  scale: ScaleContinuousNumeric<number, number>;
  ticks: number[];
  format: (value: number) => string;
}

function makeAxis(axis: Axis, values: number[], room: number, spacing: number): ScaledAxis {
  const count = Math.max(2, Math.floor(room / spacing));
  const scale: ScaledAxis['scale'] = axis.log ? scaleLog() : scaleLinear();
  scale.domain(axis.domain ?? extent(values, Boolean(axis.log)));
  if (!axis.domain) scale.nice(count);
  const isPower = (tick: number): boolean => Math.abs(Math.log10(tick) - Math.round(Math.log10(tick))) < 1e-9;
  const ticks = scale.ticks(count).filter((tick) => (axis.log ? isPower(tick) : !axis.whole || Number.isInteger(tick)));
  return { scale: scale.clamp(true), ticks, format: axis.format ?? formatNumber };
}

/** Where each series' name goes in the rows above the plot. */
function placeKeys(series: Series[], start: number, width: number): Point[] {
  let [left, row] = [start, 0];
  return series.map(({ label }) => {
    const size = KEY_LINE + textWidth(label, FONT) + 18;
    if (left + size > width + 14 && left > 0) [left, row] = [0, row + 1];
    left += size;
    return [left - size, row * KEY_ROW + FONT];
  });
}

/** Lines over two axes. Each series has its own dash as well as its own colour. */
export function LineChart({ width, height, x, y, series, cursor, under }: LineChartProps): ReactNode {
  const keys = series.length > 1 ? placeKeys(series, textWidth(y.label, FONT) + 20, width) : [];
  const top = (keys.at(-1)?.[1] ?? FONT) + 14;
  const bottom = height - BOTTOM;
  const points = series.flatMap((one) => one.points);
  const up = makeAxis(
    y,
    points.map((point) => point[1]),
    bottom - top,
    44,
  );
  const left = Math.max(16, ...up.ticks.map((tick) => textWidth(up.format(tick), FONT))) + 10;
  const across = makeAxis(
    x,
    points.map((point) => point[0]),
    width - left - RIGHT,
    72,
  );
  const scales = { x: across.scale.range([left, width - RIGHT]), y: up.scale.range([bottom, top]) };
  const isDrawn = (point: Point): boolean => Number.isFinite(point[1]) && (!y.log || point[1] > 0);
  const path = line<Point>()
.x((point) => scales.x(point[0])).y((point) => scales.y(point[1])).defined(isDrawn);

  return (
    <Drawing label={`${y.label} / ${x.label}`} width={width} height={height} className="chart">
      <text y={FONT}>{y.label}</text>
      <text x={width - RIGHT} y={height - 4} textAnchor="end">
        {x.label}
      </text>
      {up.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${scales.y(tick)})`}>
          <line className="chart-grid" x1={left} x2={width - RIGHT} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {up.format(tick)}
          </text>
        </g>
      ))}
      {across.ticks.map((tick) => (
        <text key={tick} x={scales.x(tick)} y={bottom + 16} textAnchor="middle">
          {across.format(tick)}
        </text>
      ))}
      {under?.(scales)}
      <line className="chart-axis" x1={left} x2={width - RIGHT} y1={bottom} y2={bottom} />
      {cursor !== undefined && (
        <line className="chart-cursor tone-current" x1={scales.x(cursor)} x2={scales.x(cursor)} y1={top} y2={bottom} />
      )}
      {series.map((one, index) => {
        const [colour, dash] = [seriesColour(one.style ?? index), seriesDash(one.style ?? index)];
        const stroke = { stroke: colour, strokeDasharray: dash, strokeWidth: one.strong ? 3 : 2 };
        const last = one.points.findLast(isDrawn);
        return (
          <g key={index}>
            <path
              d={path.curve(one.stepped ? curveStepAfter : curveLinear)(one.points) ?? ''}
              fill="none"
              style={stroke}
            />
            {last && <circle cx={scales.x(last[0])} cy={scales.y(last[1])} r={3} style={{ fill: colour }} />}
            {keys[index] && (
              <g transform={`translate(${keys[index].join(' ')})`}>
                <line x2={KEY_LINE} y1={-4} y2={-4} style={stroke} />
                <text x={KEY_LINE + 4}>{one.label}</text>
              </g>
            )}
          </g>
        );
      })}
    </Drawing>
  );
}
