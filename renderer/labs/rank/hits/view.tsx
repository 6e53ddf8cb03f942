import { useState, type ReactNode } from 'react';
import { hubsAndAuthorities, type HitsShapes } from '../../../../shared/labs/rank/algorithms.ts';
import type { HitsRole } from '../../../../shared/labs/rank/changes.ts';
import type { GraphInput } from '../../../../shared/labs/rank/graph.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Section } from '../../../figures/facts.tsx';
import { Formula } from '../../../figures/formula.tsx';
import type { GraphNode, GraphProps } from '../../../figures/graph/graph.tsx';
import type { Size } from '../../../figures/graph/model.ts';
import { Pane, PANE_TITLE_HEIGHT } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type Figure, type Frame, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { ChangeChart, PANEL_CHART } from '../change-chart.tsx';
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
const TERM_WIDTH = 110;

function focusOf({ scene, state, step: { change }, selected }: HitsFrame): { role: HitsRole; page?: number } {
  if (change.type === 'page') return change;
  if (change.type === 'start') return { role: 'hub' };
  const role = change.type === 'scale' ? change.role : 'authority';
  return { role, page: selectedPage(scene, selected) ?? ranked(state[role])[0] };
}

/** Circles show the scores being added up while a half round is under way, and its outcome once it is over. */
export function HitsFlow({
  frame,
  width,
  height,
  ...rest
}: Size & Pick<GraphProps, 'paper' | 'onMove'> & { frame: HitsFrame }): ReactNode {
  const words = useWords(roleWords);
  const [pointed, setPointed] = useState<number>();
  const { scene, state, step } = frame;
  const { role, page } = focusOf(frame);
  const shownRole = step.change.type === 'page' ? OTHER[role] : role;
  const { into, outOf } = linksOf(scene);
  const terms = (page === undefined ? [] : (role === 'authority' ? into : outOf)[page])
    .map((link) => {
      const other = (role === 'authority' ? scene.from : scene.to)[link];
      return { link, other, amount: state[OTHER[role]][other] * weightOf(scene, link) };
    })
    .sort((a, b) => b.amount - a.amount);
  const lit = terms.filter(({ link }) => pointed === undefined || link === pointed);
  const givers = new Set(lit.map(({ other }) => other));
  const node = (at: number): Partial<GraphNode> => {
    const fresh = state.fresh.get(at);
    const tone = at === page ? 'current' : givers.has(at) ? 'marked' : fresh === undefined ? 'idle' : 'done';
    return { tone, badge: fresh === undefined ? undefined : shortScore(fresh) };
  };
  const sum =
    texSum(terms, Math.max(2, Math.floor(width / TERM_WIDTH)), ({ amount }) => texNumber(amount)).join('+') || '0';
  const total = texNumber(terms.reduce((all, { amount }) => all + amount, 0));
  const scaled =
    step.change.type === 'page' || page === undefined ? '' : `\\;\\Rightarrow\\;${texNumber(state[role][page])}`;
  const tex =
    page === undefined ? GENERAL_TEX : `${role[0]}(${texName(scene.pages[page].label)})=${sum}=${total}${scaled}`;
  const links = flowsOf(new Map(lit.map(({ link, amount }) => [link, amount])));
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <Pane title={`○ ${words[shownRole]} ${shownRole[0]}`}>
          <ScoreGraph
            {...rest}
            width={room.width}
            height={room.height - PANE_TITLE_HEIGHT}
            {...{ scene, node, links }}
            scores={state[shownRole]}
          />
        </Pane>
      )}
      aside={(room) =>
        ROLES.map((one) => (
          <Leaders
            key={one}
            title={words[one]}
            scene={scene}
            scores={state[one]}
            height={room.height / 2}
            current={one === role ? page : undefined}
          />
        ))
      }
      foot={<Formula tex={tex} onPoint={setPointed} />}
    />
  );
}

function Picture({ width, height, paper, edit, ...frame }: PictureProps<HitsFrame<GraphInput>>): ReactNode {
  return <HitsFlow {...{ frame, width, height, paper }} onMove={moveIn(frame.input, edit)} />;
}

function StatePanel(frame: HitsFrame): ReactNode {
  const [words, shared] = [useWords(roleWords), useWords(rankWords)];
  const { scene, state } = frame;
  const { page: focus } = focusOf(frame);
  return (
    <>
      <DataTable
        label={shared.iterations}
        columns={[
          pageColumn(shared.page, scene),
          ...ROLES.map((role) => ({ ...scoreColumn(words[role], state[role]), width: 72 })),
        ]}
        rows={[...scene.pages.keys()]}
        tone={(page) => (page === focus ? 'current' : undefined)}
        follow={focus}
        maxHeight={210}
      />
      <Section title={shared.convergence}>
        <ChangeChart {...PANEL_CHART} changes={state.changes} />
      </Section>
    </>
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
