import type { ReactNode } from 'react';
import { DataTable } from '../../../figures/data-table.tsx';
import { useWords } from '../../../locales/language.ts';
import { pageColumn, scoreColumn } from '../ranking.tsx';
import { rankWords } from '../words.ts';
import { pageInFocus, type PageRankFrame } from './picture.tsx';

const ROUNDS_IN_TABLE = 3;

export function PageRankPanel(frame: PageRankFrame): ReactNode {
  const words = useWords(rankWords);
  const { scene, state, step } = frame;
  const { history, changes, fresh } = state;
  const first = changes.length + 1 - history.length;
  const rounds = step.change.type === 'page' ? [...history, scene.pages.map((_, page) => fresh.get(page))] : history;
  const columns = rounds.map((scores, at) => scoreColumn(words.nthRound(first + at), scores)).slice(-ROUNDS_IN_TABLE);
  const focus = pageInFocus(frame);
  return (
    <DataTable
      label={words.iterations}
      columns={[pageColumn(words.page, scene), ...columns.map((column) => ({ ...column, width: 66 }))]}
      rows={[...scene.pages.keys()]}
      tone={(page) => (page === focus ? 'current' : undefined)}
      follow={focus}
      maxHeight={340}
    />
  );
}
