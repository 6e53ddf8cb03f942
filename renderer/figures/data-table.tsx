import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatNumber } from '../locales/format.ts';
import type { Tone } from './tone.ts';

export interface Column<Row> {
  title: string;
  cell: (row: Row, index: number) => ReactNode;
  /** Pixels. Columns without a width share what is left. */
  width?: number;
  numeric?: boolean;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  tone?: (row: Row, index: number) => Tone | undefined;
  /** The index of a row to keep in view. */
  follow?: number;
  /** It scrolls past this height. */
  maxHeight?: number;
  rowHeight?: number;
}

/** A table of any length: only the rows in view are drawn. */
export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, tone, follow, maxHeight = 260, rowHeight = 26 } = props;
  const box = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    // The sticky header takes the first row's worth of room.
    scrollMargin: rowHeight,
    scrollPaddingStart: rowHeight,
    overscan: 6,
  });
  useEffect(() => {
    if (follow !== undefined && follow >= 0) virtual.scrollToIndex(follow);
  }, [follow, virtual]);

  const shown = virtual.getVirtualItems().map((item) => item.index);
  const gap = (count: number): ReactNode => count > 0 && <tr aria-hidden style={{ height: count * rowHeight }} />;
  return (
    <div ref={box} className="data-table" style={{ maxHeight }} role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr style={{ height: rowHeight }}>
            {columns.map(({ title, width, numeric }, column) => (
              <th key={column} scope="col" className={numeric ? 'numeric' : undefined} style={{ width }} title={title}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gap(shown[0] ?? rows.length)}
          {shown.map((index) => {
            const rowTone = tone?.(rows[index], index);
            return (
              <tr key={index} className={rowTone && `tone-${rowTone}`} style={{ height: rowHeight }}>
                {columns.map(({ cell, numeric }, column) => {
                  const content = cell(rows[index], index);
                  return (
                    <td
                      key={column}
                      className={numeric ? 'numeric' : undefined}
                      title={typeof content === 'string' ? content : undefined}
                    >
                      {typeof content === 'number' ? formatNumber(content) : content}
                    </td>
                  );
                })}
              </tr>
            );
          })}
          {gap(rows.length - 1 - (shown.at(-1) ?? rows.length))}
        </tbody>
      </table>
    </div>
  );
}
