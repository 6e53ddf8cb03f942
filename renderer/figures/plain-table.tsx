import type { ReactNode } from 'react';

/** A short table whose cells wrap. Unlike `DataTable`, it is whole on paper. */
export function PlainTable({ header, rows }: { header: ReactNode[]; rows: ReactNode[][] }): ReactNode {
  return (
    <table className="plain-table">
      <thead>
        <tr>
          {header.map((title, column) => (
            <th key={column} scope="col">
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
