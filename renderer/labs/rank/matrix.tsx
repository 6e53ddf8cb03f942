import type { ReactNode } from 'react';
import { fitText } from '../../figures/text-width.ts';

export interface Entry {
  row: number;
  column: number;
  /** From 0 to 1. */
  value: number;
}

interface MatrixProps {
  x: number;
  y: number;
  width: number;
  height: number;
  rows: number;
  columns: number;
  entries: Entry[];
  /** Printed in each cell that has room for it. */
  text?: (entry: Entry) => string;
  litRow?: number;
}

export const MIN_CELL = { width: 24, height: 15 };
/** With more entries than this, near ones share a mark, so a matrix of any size costs the same to show. */
const MAX_CELLS = 1500;
const MIN_MARK = 3;

function Marks({ width, height, rows, columns, entries }: MatrixProps): ReactNode {
  const [across, down] = [Math.max(MIN_MARK, width / columns), Math.max(MIN_MARK, height / rows)];
  const marks = new Set<string>();
  for (const { row, column } of entries) {
    const [x, y] = [
      Math.floor((column * width) / columns / across) * across,
      Math.floor((row * height) / rows / down) * down,
    ];
    marks.add(`M${x.toFixed(1)} ${y.toFixed(1)}h${across.toFixed(1)}v${down.toFixed(1)}h${-across.toFixed(1)}z`);
  }
  return <path className="rank-cell" d={[...marks].join('')} />;
}

/** A sparse matrix inside a `Drawing`: the larger an entry, the bluer its cell. */
export function Matrix(props: MatrixProps): ReactNode {
  const { x, y, width, height, rows, columns, entries, text, litRow } = props;
  const cell = { width: width / columns, height: height / rows };
  const hasText = text && cell.width >= MIN_CELL.width && cell.height >= MIN_CELL.height;
  return (
    <g transform={`translate(${x} ${y})`}>
      {entries.length > MAX_CELLS ? (
        <Marks {...props} />
      ) : (
        entries.map((entry, at) => (
          <g key={at} transform={`translate(${entry.column * cell.width} ${entry.row * cell.height})`}>
            <rect
              className="rank-cell"
              width={Math.max(1.5, cell.width)}
              height={Math.max(1.5, cell.height)}
              opacity={hasText ? 0.08 + 0.3 * entry.value : 0.25 + 0.75 * Math.sqrt(entry.value)}
            />
            {hasText && (
              <text x={cell.width / 2} y={cell.height / 2}>
                {text(entry)}
              </text>
            )}
          </g>
        ))
      )}
      <rect className="rank-frame" width={width} height={height} />
      {litRow !== undefined && (
        <rect
          className="rank-band tone-current"
          y={litRow * cell.height}
          width={width}
          height={Math.max(2, cell.height)}
        />
      )}
    </g>
  );
}

/** The names of a matrix's rows, ending at `x`. They are left out when the rows are too close. */
export function RowNames({
  names,
  x,
  y,
  height,
}: {
  names: string[];
  x: number;
  y: number;
  height: number;
}): ReactNode {
  const pitch = height / names.length;
  if (pitch < MIN_CELL.height - 2) return null;
  return names.map((name, row) => (
    <text key={row} className="rank-name" x={x - 5} y={y + (row + 0.5) * pitch}>
      {fitText(name, 12, x - 6)}
    </text>
  ));
}
