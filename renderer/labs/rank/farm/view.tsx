import type { ReactNode } from 'react';
import { linkFarm, type FarmScene } from '../../../../shared/labs/rank/algorithms.ts';
import { FARM_METHODS, type FarmChange, type FarmMethod } from '../../../../shared/labs/rank/changes.ts';
import { DataTable, type Column } from '../../../figures/data-table.tsx';
import { Graph, type GraphEdge, type GraphNode } from '../../../figures/graph/graph.tsx';
import { LineChart } from '../../../figures/line-chart.tsx';
import { PANE_GAP, Panes } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { MMDS, WU_ABERER } from '../references.ts';
import { largest, shortScore } from '../scores.ts';
import { farmLabels, farmWords, methodNames } from './words.ts';

interface FarmState {
  scores: number[];
  /** By the number of farm pages. */
  history: FarmChange['standings'][];
}

type FarmFrame = FrameOf<typeof linkFarm, FarmState>;

/** With more pages than this, the honest ones are drawn as one. */
const MAX_PAGES = 13;
const REST = ' rest';
const CHART_SHARE = 0.36;
const MIN_WIDTH_FOR_GRAPH = 600;

function drawFarm(
  scene: FarmScene,
  scores: number[],
  change: FarmChange,
  restLabel: (pages: number) => string,
): { nodes: GraphNode[]; edges: GraphEdge[] } {
  const { pages, target, members } = scene;
  const isDrawn = (page: number): boolean => pages.length <= MAX_PAGES || page === target || members.includes(page);
  const drawn = [...pages.keys()].filter(isDrawn);
  const full = largest(drawn.map((page) => scores[page])) || 1;
  const nodes = drawn.map((page): GraphNode => {
    const order = members.indexOf(page) + 1;
    const tone =
      page === target
        ? 'marked'
        : order === 0
          ? 'idle'
          : order === change.built && order < members.length
            ? 'current'
            : 'rejected';
    const label = order > 0 ? `F${order}` : pages[page].label;
    return {
      id: pages[page].id,
      label,
      tone,
      size: scores[page] / full,
      value: shortScore(scores[page]),
      hidden: order > change.built,
    };
  });
  const others = pages.length - drawn.length;
  const restScore = 1 - drawn.reduce((sum, page) => sum + scores[page], 0);
  if (others > 0)
    nodes.push({ id: REST, label: restLabel(others), tone: 'idle', size: 1, value: shortScore(restScore) });
  const idOf = (page: number): string => (isDrawn(page) ? pages[page].id : REST);
  const edges = scene.from.flatMap((from, link): GraphEdge[] => {
    const to = scene.to[link];
    if (!isDrawn(from) && !isDrawn(to)) return [];
    return [
      {
        from: idOf(from),
        to: idOf(to),
        ...(to === target && members.includes(from) && { tone: 'marked', width: 1.4 }),
      },
    ];
  });
  return { nodes, edges };
}

function Picture({ scene, state, step, width, height, paper }: PictureProps<FarmFrame>): ReactNode {
  const [words, names] = [useWords(farmLabels), useWords(methodNames)];
  const chartWidth = width < MIN_WIDTH_FOR_GRAPH ? width : Math.round(width * CHART_SHARE);
  const series = FARM_METHODS.map((method) => ({
    label: names[method],
    points: state.history.map((standings, built) => [built, standings[method].share] as const),
  }));
  return (
    <Panes>
      {chartWidth < width && (
        <Graph
          {...drawFarm(scene, state.scores, step.change, words.rest)}
          width={width - chartWidth - PANE_GAP}
          {...{ height, paper }}
        />
      )}
      <LineChart
        width={chartWidth}
        height={height}
        x={{ label: words.built, whole: true, domain: [0, scene.members.length] }}
        y={{ label: words.share }}
        series={series}
      />
    </Panes>
  );
}

function StatePanel({ state: { history }, step }: FarmFrame): ReactNode {
  const [words, names] = [useWords(farmLabels), useWords(methodNames)];
  const [before, now] = [history[0], step.change.standings];
  const columns: Column<FarmMethod>[] = [
    { title: words.method, cell: (method) => names[method] },
    {
      title: words.percent,
      width: 96,
      numeric: true,
      cell: (method) => `${before[method].share.toFixed(1)} → ${now[method].share.toFixed(1)}`,
    },
    {
      title: words.place,
      width: 84,
      numeric: true,
      cell: (method) => `${before[method].place} → ${now[method].place}`,
    },
  ];
  return <DataTable label={words.share} columns={columns} rows={FARM_METHODS} />;
}

export const farmView = defineView(linkFarm, {
  words: farmWords,
  basis: 'published',
  references: [MMDS, WU_ABERER],
  initial: (): FarmState => ({ scores: [], history: [] }),
  apply(state, { built, scores, standings }) {
    state.scores = scores;
    state.history[built] = standings;
  },
  Picture,
  StatePanel,
  summary: ({ before, after }) =>
    FARM_METHODS.map((method) => ({
      label: { zh: methodNames.zh[method], en: methodNames.en[method] },
      value: {
        zh: `第 ${before[method].place} 名 → 第 ${after[method].place} 名`,
        en: `place ${before[method].place} → ${after[method].place}`,
      },
    })),
});
