import { useState, type ReactNode } from 'react';
import { hubsAndAuthorities, type HitsShapes } from '../../../../shared/labs/rank/algorithms.ts';
import type { HitsRole } from '../../../../shared/labs/rank/changes.ts';
import type { GraphInput } from '../../../../shared/labs/rank/graph.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Formula, texText } from '../../../figures/formula.tsx';
import type { GraphNode } from '../../../figures/graph/graph.tsx';
import { Pane, PANE_TITLE_HEIGHT } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type Figure, type Frame, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { linksOf, selectedPage, weightOf } from '../links.ts';
import { texName, texSum } from '../pagerank/working.ts';
import { Leaders, pageColumn, RankingTable, scoreColumn } from '../ranking.tsx';
import { KLEINBERG, IIR } from '../references.ts';
import { flowsOf, moveIn, ScoreGraph } from '../score-graph.tsx';
import { ranked, shortScore, summarise, texNumber } from '../scores.ts';
import { rankWords } from '../words.ts';
import { apply, initial, type HitsState } from './state.ts';
import { hitsWords, roleWords } from './words.ts';

export type HitsFrame<Input = unknown> = Frame<Input, unknown, HitsShapes, HitsState>;

const ROLES = ['authority', 'hub'] as const;
const OTHER = { authority: 'hub', hub: 'authority' } as const;
const GENERAL_TEX = 'a(A)=\\sum\\nolimits_{T\\to A}h(T)\\qquad h(A)=\\sum\\nolimits_{A\\to T}a(T)';
const [FORMULA_WIDTH, TERM_WIDTH] = [380, 70];

export function focusOf({ scene, state, step: { change }, selected }: HitsFrame): { role: HitsRole; page?: number } {
  if (change.type === 'page') return change;
  if (change.type === 'start') return { role: 'hub' };
  const role = change.type === 'scale' ? change.role : 'authority';
  return { role, page: selectedPage(scene, selected) ?? ranked(state[role])[0] };
}

/** What each link brings to the page in focus, the heaviest first. */
function termsOf(frame: HitsFrame): { link: number; other: number; amount: number }[] {
  const { scene, state } = frame;
  const { role, page } = focusOf(frame);
  const { into, outOf } = linksOf(scene);
  return (page === undefined ? [] : (role === 'authority' ? into : outOf)[page])
    .map((link) => {
      const other = (role === 'authority' ? scene.from : scene.to)[link];
      return { link, other, amount: state[OTHER[role]][other] * weightOf(scene, link) };
    })
    .sort((a, b) => b.amount - a.amount);
}

export function HitsFormula({
  frame,
  width,
  onPoint,
}: {
  frame: HitsFrame;
  width: number;
  onPoint?: (link?: number) => void;
}): ReactNode {
  const words = useWords(roleWords);
  const { role, page } = focusOf(frame);
  if (page === undefined) return <Formula tex={GENERAL_TEX} />;
  const terms = termsOf(frame);
  const parts = texSum(terms, Math.max(2, Math.floor((width - FORMULA_WIDTH) / TERM_WIDTH)), ({ amount }) =>
    texNumber(amount),
  );
  const total = terms.length > 1 ? `=${texNumber(terms.reduce((sum, { amount }) => sum + amount, 0))}` : '';
  const scaled =
    frame.step.change.type === 'page' ? '' : `\\quad ${texText(words.scaled)}\\;${texNumber(frame.state[role][page])}`;
  return (
    <Formula
      tex={`${role[0]}(${texName(frame.scene.pages[page].label)})=${parts.join('+') || '0'}${total}${scaled}`}
      onPoint={onPoint}
    />
  );
}

export function HitsLeaders({ frame, height }: { frame: HitsFrame; height: number }): ReactNode {
  const words = useWords(roleWords);
  const { scene, state } = frame;
  const { role, page } = focusOf(frame);
  return ROLES.map((one) => {
    const scores =
      one === role && state.fresh.size > 0 ? scene.pages.map((_, at) => state.fresh.get(at) ?? 0) : state[one];
    return (
      <Leaders
        key={one}
        title={words[one]}
        scene={scene}
        scores={scores}
        height={height / 2}
        current={one === role ? page : undefined}
      />
    );
  });
}

/** Circles show the scores being added up while a half round is under way, and its outcome once it is over. */
function Picture({ width, height, paper, edit, ...frame }: PictureProps<HitsFrame<GraphInput>>): ReactNode {
  const words = useWords(roleWords);
  const [pointed, setPointed] = useState<number>();
  const { scene, state, step } = frame;
  const { role, page } = focusOf(frame);
  const shownRole = step.change.type === 'page' ? OTHER[role] : role;
  const lit = termsOf(frame).filter(({ link }) => pointed === undefined || link === pointed);
  const givers = new Set(lit.map(({ other }) => other));
  const node = (at: number): Partial<GraphNode> => {
    const fresh = state.fresh.get(at);
    const tone = at === page ? 'current' : givers.has(at) ? 'marked' : fresh === undefined ? 'idle' : 'done';
    return { tone, badge: fresh === undefined ? undefined : shortScore(fresh) };
  };
  const links = flowsOf(new Map(lit.map(({ link, amount }) => [link, amount])));
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <Pane title={words.inCircles(words[shownRole])}>
          <ScoreGraph
            width={room.width}
            height={room.height - PANE_TITLE_HEIGHT}
            {...{ scene, node, links, paper }}
            scores={state[shownRole]}
            onMove={moveIn(frame.input, edit)}
          />
        </Pane>
      )}
      aside={(room) => <HitsLeaders frame={frame} height={room.height} />}
      foot={<HitsFormula frame={frame} width={width} onPoint={setPointed} />}
    />
  );
}

function StatePanel(frame: HitsFrame): ReactNode {
  const [words, shared] = [useWords(roleWords), useWords(rankWords)];
  const { scene, state } = frame;
  const { page: focus } = focusOf(frame);
  return (
    <DataTable
      label={shared.iterations}
      columns={[
        pageColumn(shared.page, scene),
        ...ROLES.map((role) => ({ ...scoreColumn(words[role], state[role]), width: 72 })),
      ]}
      rows={[...scene.pages.keys()]}
      tone={(page) => (page === focus ? 'current' : undefined)}
      follow={focus}
      maxHeight={340}
    />
  );
}

function ResultPanel(frame: HitsFrame & { result: HitsShapes['result'] }): ReactNode {
  return <RankingTable {...frame} extra={[useWords(roleWords).hub, frame.result.hubs]} />;
}

function summary(result: HitsShapes['result']): Figure[] {
  return [...summarise(result), { label: { zh: '最好的枢纽', en: 'Best hub' }, value: result.bestHub }];
}

/** What every view of HITS has in common. */
export const hubbing = { basis: 'published', initial, apply, StatePanel, ResultPanel, summary } as const;

export const hitsView = defineView(hubsAndAuthorities, {
  ...hubbing,
  words: hitsWords,
  references: [KLEINBERG, IIR],
  Picture,
});
