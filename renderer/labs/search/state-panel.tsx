import type { ReactNode } from 'react';
import type { ExplainedResult } from '../../../shared/labs/search/explanation.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Facts, Section } from '../../figures/facts.tsx';
import { useWords } from '../../locales/language.ts';
import type { SearchFrame } from './frame.ts';
import { pictureWords } from './picture-words.ts';
import { TermName } from './query-view.tsx';

function resultInView({ scene, state, selected }: SearchFrame): ExplainedResult | undefined {
  if (state.stage === 'score') return scene.results[scene.rows[state.row]];
  if (state.stage !== 'results') return undefined;
  return scene.results.find((result) => result.url === selected) ?? scene.results[0];
}

/** Why one page scored as it did or, before any has been scored, the size of the index. */
export function SearchStatePanel(frame: SearchFrame): ReactNode {
  const words = useWords(pictureWords);
  const { story, terms } = frame.scene;
  const result = resultInView(frame);
  if (!result) {
    const sizes = ['crawled', 'duplicates', 'noindex', 'indexed', 'terms', 'postings', 'averageLength'] as const;
    return <Facts facts={sizes.map((size) => [words.sizes[size], story[size]])} />;
  }
  const rows = result.words.flatMap((word, index) =>
    word.terms.map((scored, at) => ({ ...scored, term: terms[index][at] })),
  );
  const current = frame.state.stage === 'score' ? terms[frame.state.word]?.[frame.state.term] : undefined;
  return (
    <Section title={`#${result.page} ${result.name}`}>
      <DataTable
        label={words.working}
        rows={rows}
        tone={(row) => (row.term === current ? 'current' : undefined)}
        follow={rows.findIndex((row) => row.term === current)}
        columns={[
          { title: words.term, cell: (row) => <TermName term={row.term} /> },
          { title: words.weight, cell: (row) => row.term.weight, numeric: true, width: 62 },
          { title: 'tf', cell: (row) => row.count, numeric: true, width: 48 },
          { title: words.score, cell: (row) => row.score, numeric: true, width: 62 },
        ]}
      />
      <Facts
        facts={[
          [words.length, result.length],
          [words.textScore, result.textScore],
          ['PageRank', result.pageRank],
          [words.linkScore, result.authority],
          [words.score, result.score],
        ]}
      />
    </Section>
  );
}
