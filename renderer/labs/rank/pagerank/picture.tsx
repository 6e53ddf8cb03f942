import { useState, type ReactNode } from 'react';
import type { PageRankScene, PageRankShapes } from '../../../../shared/labs/rank/algorithms.ts';
import type { GraphInput } from '../../../../shared/labs/rank/graph.ts';
import { Formula } from '../../../figures/formula.tsx';
import type { GraphNode, GraphProps } from '../../../figures/graph/graph.tsx';
import type { Size } from '../../../figures/graph/model.ts';
import { LineChart } from '../../../figures/line-chart.tsx';
import { fitText } from '../../../figures/text-width.ts';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import type { Frame, PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { ChangeChart } from '../change-chart.tsx';
import { linksOf, outWeightOf, selectedPage, weightOf } from '../links.ts';
import { Leaders } from '../ranking.tsx';
import { flowsOf, moveIn, ScoreGraph, type LinkLook } from '../score-graph.tsx';
import { ranked, shortScore, texNumber } from '../scores.ts';
import { rankWords } from '../words.ts';
import { withFresh, type PageRankState } from './state.ts';
import { DEAD_END_TERM, generalTex, workingOf, workingTex, type Working } from './working.ts';

export type PageRankFrame<Input = unknown> = Frame<Input, unknown, PageRankShapes, PageRankState>;

const MAX_PAGES_FOR_LINES = 30;
const LINES = 4;
const CHANGE_CHART_SHARE = 0.38;
/** The formula needs this much width for its fixed parts, and this much for each character of a term. */
const [FORMULA_WIDTH, RESCALING_WIDTH, CHARACTER_WIDTH] = [400, 100, 11];
const SHORTEST_TERM = '0.123'.length;

/** The page being worked on or, between those steps, the one that the student chose, or else the best. */
export function pageInFocus({ scene, state, step: { change }, selected }: PageRankFrame): number | undefined {
  if ('page' in change) return change.page;
  return selectedPage(scene, selected) ?? (state.changes.length > 0 ? ranked(withFresh(state))[0] : undefined);
}

export function WorkingFormula(props: {
  scene: PageRankScene;
  working?: Working;
  width: number;
  onPoint?: (term?: number) => void;
}): ReactNode {
  const { scene, working, width, onPoint } = props;
  const characters = Math.max(SHORTEST_TERM, texNumber(working?.score ?? 0).length) + 1;
  const room = width - FORMULA_WIDTH - (scene.atOnce ? RESCALING_WIDTH : 0);
  const terms = Math.max(2, Math.floor(room / (characters * CHARACTER_WIDTH * (scene.weights ? 2 : 1))));
  return <Formula tex={working ? workingTex(scene, working, terms) : generalTex(scene)} onPoint={onPoint} />;
}

function ScoreLines({
  scene,
  state,
  focus,
  ...room
}: Size & Pick<PageRankFrame, 'scene' | 'state'> & { focus?: number }): ReactNode {
  const words = useWords(rankWords);
  const { history } = state;
  const leaders = ranked(history.at(-1) ?? []).slice(0, LINES);
  const pages = focus === undefined || leaders.includes(focus) ? leaders : [...leaders.slice(0, -1), focus];
  const series = pages
    .toSorted((a, b) => a - b)
    .map((page) => ({
      label: fitText(scene.pages[page].label, 12, 64),
      strong: page === focus,
      points: history.map((scores, round) => [round, scores[page]] as const),
    }));
  return (
    <LineChart
      {...room}
      x={{ label: words.round, whole: true, domain: [0, Math.max(4, history.length - 1)] }}
      y={{ label: words.score }}
      series={series}
    />
  );
}

function Aside({
  frame: { scene, state },
  focus,
  ...room
}: Size & { frame: PageRankFrame; focus?: number }): ReactNode {
  const words = useWords(rankWords);
  if (scene.powerChanges) return <ChangeChart {...room} changes={state.changes} powerChanges={scene.powerChanges} />;
  const chart = { width: room.width, height: Math.round(room.height * CHANGE_CHART_SHARE) };
  const rest = { width: room.width, height: room.height - chart.height };
  if (!scene.plain) {
    return (
      <>
        {scene.pages.length <= MAX_PAGES_FOR_LINES ? (
          <ScoreLines {...rest} {...{ scene, state, focus }} />
        ) : (
          <Leaders title={words.leaders} scene={scene} scores={withFresh(state)} height={rest.height} current={focus} />
        )}
        <ChangeChart {...chart} changes={state.changes} />
      </>
    );
  }
  const plain = state.changes.length > 0 ? scene.plain : undefined;
  const scores = state.history.length > 0 ? withFresh(state) : scene.plain;
  const title = plain ? words.againstPlain : state.history.length > 0 ? words.leaders : words.plain;
  return <Leaders title={title} scene={{ ...scene, plain }} scores={scores} height={room.height} current={focus} />;
}

function litLinks(
  { scene, state, step: { change } }: PageRankFrame,
  working: Working | undefined,
  pointed?: number,
): Map<number, LinkLook> {
  const { into, outOf } = linksOf(scene);
  if (change.type === 'weigh') {
    const total = change.page === undefined ? 0 : outWeightOf(scene, change.page);
    const shares = (outOf[change.page ?? -1] ?? []).map((link) => [link, weightOf(scene, link) / total] as const);
    return flowsOf(new Map(shares), (share) => formatPercent(share, 0));
  }
  const cut = [...state.removed].filter((page) => !state.fresh.has(page)).flatMap((page) => into[page]);
  const terms = (working?.terms ?? []).filter(({ link }) => pointed === undefined || link === pointed);
  return new Map([
    ...cut.map((link): [number, LinkLook] => [link, { tone: 'rejected' }]),
    ...flowsOf(new Map(terms.map(({ link, amount }) => [link, amount]))),
  ]);
}

interface FlowProps extends Size, Pick<GraphProps, 'paper' | 'onMove'> {
  frame: PageRankFrame;
  /** Goes above the chart. */
  tools?: ReactNode;
}

const TOOLS_HEIGHT = 38;

/** Rank flowing along the links into one page, with the formula that adds it up. */
export function RankFlow({ frame, width, height, paper, onMove, tools }: FlowProps): ReactNode {
  const { scene, state, step } = frame;
  const [pointed, setPointed] = useState<number>();
  const focus = pageInFocus(frame);
  const working = focus === undefined ? undefined : workingOf(scene, state, step.change, focus);
  // Power iteration needs the old scores until the round ends, so the new ones wait in badges.
  const waitsInBadges = step.change.type === 'page' && !scene.atOnce;
  const scores =
    state.history.length === 0
      ? scene.pages.map(() => scene.total / scene.pages.length)
      : waitsInBadges
        ? state.history[state.history.length - 1]
        : withFresh(state);
  const topic = new Set(scene.topic);
  const { outOf } = linksOf(scene);

  const node = (page: number): Partial<GraphNode> | undefined => {
    const fresh = state.fresh.get(page);
    const badge = waitsInBadges && fresh !== undefined ? shortScore(fresh) : undefined;
    if (state.removed.has(page) && fresh === undefined) return { tone: 'rejected', value: undefined, size: 0 };
    const isDeadEnd = outOf[page].length === 0;
    const isPointedAt = pointed === DEAD_END_TERM ? isDeadEnd : pointed !== undefined && scene.from[pointed] === page;
    if (page === focus || isPointedAt) return { tone: 'current', badge };
    if (topic.has(page)) return { tone: 'marked', badge };
    return { tone: fresh !== undefined ? 'done' : isDeadEnd ? 'rejected' : 'idle', badge };
  };
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <ScoreGraph {...room} {...{ scene, scores, node, paper, onMove }} links={litLinks(frame, working, pointed)} />
      )}
      aside={(room) => (
        <>
          {tools && <div style={{ height: TOOLS_HEIGHT }}>{tools}</div>}
          <Aside width={room.width} height={room.height - (tools ? TOOLS_HEIGHT : 0)} frame={frame} focus={focus} />
        </>
      )}
      foot={<WorkingFormula scene={scene} working={working} width={width} onPoint={setPointed} />}
    />
  );
}

export function PageRankPicture<Input extends GraphInput>({
  width,
  height,
  paper,
  edit,
  ...frame
}: PictureProps<PageRankFrame<Input>>): ReactNode {
  return <RankFlow {...{ frame, width, height, paper }} onMove={moveIn(frame.input, edit)} />;
}
