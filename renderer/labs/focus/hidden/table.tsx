import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv, type Cell } from '../../../../shared/csv.ts';
import type { Table } from '../../../../shared/labs/focus/hidden.ts';
import { defineWords } from '../../../../shared/words.ts';
import { Button } from '../../../controls/button.tsx';
import { Scroll } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { saveAs } from '../../../shell/save-as.ts';
import './hidden.css';

const WORDS = defineWords({
  zh: { field: (number: number) => `字段 ${number}`, export: '导出 CSV', file: '记录.csv', table: '记录表' },
  en: { field: (number) => `Field ${number}`, export: 'Export CSV', file: 'records.csv', table: 'Records' },
});
const SHOWN_ROWS = 60;

function useHeader({ header }: Table): string[] {
  const words = useWords(WORDS);
  return header.map((name, column) => name || words.field(column + 1));
}

/** The first `count` rows, of which the last is the current one if there are more to come. */
export function RecordTable({ table, count = table.rows.length }: { table: Table; count?: number }): ReactNode {
  const first = Math.max(0, count - SHOWN_ROWS);
  return (
    <Scroll label={useWords(WORDS).table} follow={count}>
      <table className="plain-table hidden-table">
        <thead>
          <tr>
            <th>#</th>
            {useHeader(table).map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.slice(first, count).map((row, index) => (
            <tr
              key={first + index}
              className={first + index === count - 1 && count < table.rows.length ? 'tone-current' : undefined}
            >
              {[first + index + 1, ...row].map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export function ExportButton({ rows, name }: { rows: Cell[][]; name?: string }): ReactNode {
  const words = useWords(WORDS);
  return (
    <div className="row">
      <Button icon={Download} onClick={() => void saveAs(name ?? words.file, toCsv(rows))}>
        {words.export}
      </Button>
    </div>
  );
}

export function ExportTable({ result: { table } }: { result: { table: Table } }): ReactNode {
  return <ExportButton rows={[useHeader(table), ...table.rows]} />;
}
