import type { ReactNode } from 'react';
import { randomSurfer } from '../../../../shared/labs/rank/algorithms.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import type { GraphNode } from '../../../figures/graph/graph.tsx';
import { LineChart, type Point } from '../../../figures/line-chart.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { powerOfTen } from '../change-chart.tsx';
import { linksOf } from '../links.ts';
import { pageColumn, RankingTable, SCORE_COLUMN, scoreColumn } from '../ranking.tsx';
import { BRIN_PAGE, IIR } from '../references.ts';
import { moveIn, ScoreGraph, type LinkLook } from '../score-graph.tsx';
import { BEST_PAGE, BEST_SCORE, largest, ranked, shortScore } from '../scores.ts';
import { rankWords } from '../words.ts';
import { chartWords, surferWords } from './words.ts';

interface SurferState {
  visits: number[];
  moves: number;
  page?: number;
  previous?: number;
  errors: Point[];
}

type SurferFrame = FrameOf<typeof randomSurfer, SurferState>;

function sharesOf({ visits, moves }: SurferState): number[] {
  return visits.map((count) => count / moves);
}

function Picture({
  scene,
  state,
  step: { change },
  params,
  input,
  edit,
  width,
  height,
  paper,
}: PictureProps<SurferFrame>): ReactNode {
  const words = useWords(chartWords);
  const { outOf } = linksOf(scene);
  const followed =
    change.type === 'move' && change.followed
      ? outOf[state.previous ?? 0].filter((link) => scene.to[link] === state.page)
      : [];
  const links = new Map(followed.map((link): [number, LinkLook] => [link, { tone: 'current', flow: true }]));
  const node = (page: number): Partial<GraphNode> => ({
    tone:
      page === state.page
        ? 'current'
        : page === state.previous
          ? 'done'
          : outOf[page].length === 0
            ? 'rejected'
            : 'idle',
    badge: state.visits[page] > 0 ? String(state.visits[page]) : undefined,
  });
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <ScoreGraph
          {...room}
          {...{ scene, node, links, paper }}
          scores={sharesOf(state)}
          onMove={moveIn(input, edit)}
        />
      )}
      aside={(room) => (
        <LineChart
          {...room}
          x={{ label: words.moves, log: true, domain: [1, params.moves] }}
          y={{ label: words.error, log: true, format: powerOfTen }}
          series={[{ label: words.error, points: state.errors }]}
        />
      )}
    />
  );
}

function StatePanel({ scene, state }: SurferFrame): ReactNode {
  const [words, shared] = [useWords(chartWords), useWords(rankWords)];
  const columns = [
    pageColumn(shared.page, scene),
    { title: words.visits, width: SCORE_COLUMN, numeric: true, cell: (page: number) => state.visits[page] },
    scoreColumn(words.share, sharesOf(state)),
    scoreColumn('PR', scene.ranks),
  ];
  return (
    <DataTable
      label={words.visits}
      columns={columns}
      rows={ranked(scene.ranks)}
      tone={(page) => (page === state.page ? 'current' : undefined)}
      maxHeight={340}
    />
  );
}

export const surferView = defineView(randomSurfer, {
  words: surferWords,
  basis: 'published',
  references: [BRIN_PAGE, IIR],
  topic: 'pagerank',
  initial: ({ pages }): SurferState => ({ visits: pages.map(() => 0), moves: 0, errors: [] }),
  apply(state, change) {
    if (change.type === 'done') return;
    if (change.type === 'move') state.visits[change.page]++;
    else state.visits = [...change.visits];
    state.moves = change.type === 'move' ? state.moves + 1 : change.visits.reduce((sum, count) => sum + count);
    state.previous = change.type === 'move' ? state.page : undefined;
    state.page = change.page;
    state.errors.push([state.moves, change.error]);
  },
  Picture,
  StatePanel,
  ResultPanel: (frame) => <RankingTable {...frame} extra={['PR', frame.scene.ranks]} />,
  summary: ({ best, scores, moves, error }) => [
    { label: BEST_PAGE, value: best },
    { label: BEST_SCORE, value: shortScore(largest(scores)) },
    { label: { zh: chartWords.zh.moves, en: chartWords.en.moves }, value: String(moves) },
    { label: { zh: chartWords.zh.error, en: chartWords.en.error }, value: shortScore(error) },
  ],
});
