import type { ReactNode } from 'react';

interface PlainTableProps {
  caption?: string;
  header: ReactNode[];
  rows: ReactNode[][];
  /** Each column's share of the width. */
  widths?: number[];
}

/** A short table whose cells wrap. Unlike `DataTable`, it is whole on paper. */
export function PlainTable({ caption, header, rows, widths }: PlainTableProps): ReactNode {
  return (
    <table className="plain-table">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {header.map((title, column) => (
            <th key={column} scope="col" style={widths && { width: `${widths[column] * 100}%` }}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
