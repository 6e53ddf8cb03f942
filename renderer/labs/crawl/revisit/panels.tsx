import type { ReactNode } from 'react';
import { expectedFreshness, type RevisitPolicy, type RevisitResult } from '../../../../shared/labs/crawl/revisit.ts';
import { BarList } from '../../../figures/bar-list.tsx';
import { DataTable } from '../../../figures/data-table.tsx';
import { Section } from '../../../figures/facts.tsx';
import { Formula } from '../../../figures/formula.tsx';
import { formatNumber, formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import { historyOf, type RevisitFrame } from './state.ts';
import { revisitWords } from './words.ts';

function freshnessTex(rate: number, frequency: number): string {
  const ratio = formatNumber(Number((rate / frequency).toFixed(2)));
  const freshness = expectedFreshness(rate, frequency).toFixed(2);
  return `r=\\frac{${rate}}{${frequency.toFixed(2)}},\\; F=\\frac{1-e^{-${ratio}}}{${ratio}}=${freshness}`;
}

export function PagesPanel(frame: RevisitFrame): ReactNode {
  const words = useWords(revisitWords);
  const { input, state, step, selected } = frame;
  const rows = input.pages.map((page, index) => ({ ...page, ...historyOf(frame, index) }));
  const picked = rows.findIndex((_, page) => selected === `page-${page}`);
  const shown = picked >= 0 ? picked : (step.change.current ?? 0);
  const { name, rate } = rows[shown];
  return (
    <>
      <DataTable
        label={words.page}
        rows={rows}
        tone={(_, page) => (page === step.change.current ? 'current' : undefined)}
        columns={[
          { title: words.page, cell: (row) => row.name },
          { title: words.changed, cell: (row) => row.changes.length, width: 64, numeric: true },
          { title: words.fetched, cell: (row) => row.visits.length, width: 48, numeric: true },
          {
            title: words.wasted,
            cell: (row) => row.visits.filter((visit) => visit.staleSince === undefined).length,
            width: 56,
            numeric: true,
          },
        ]}
      />
      {rate > 0 && state.frequencies[shown] > 0 && (
        <Section title={words.formulaOf(name)}>
          <Formula tex={freshnessTex(rate, state.frequencies[shown])} />
        </Section>
      )}
    </>
  );
}

export function PoliciesPanel({ result }: { result: RevisitResult }): ReactNode {
  const words = useWords(revisitWords);
  const bars = Object.entries(result.policies).map(([id, value]) => ({
    id,
    label: words.policies[id as RevisitPolicy],
    value,
    text: formatPercent(value),
  }));
  return (
    <Section title={words.compared}>
      <BarList bars={bars} />
    </Section>
  );
}
