import type { ReactNode } from 'react';
import { siteRank } from '../../../../shared/labs/rank/algorithms.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Formula } from '../../../figures/formula.tsx';
import type { GraphNode } from '../../../figures/graph/graph.tsx';
import { Pane, PANE_TITLE_HEIGHT } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { selectedPage } from '../links.ts';
import { texName } from '../pagerank/working.ts';
import { Leaders, pageColumn, RankingTable, SCORE_COLUMN, scoreColumn } from '../ranking.tsx';
import { WU_ABERER } from '../references.ts';
import { ScoreGraph, type LinkLook } from '../score-graph.tsx';
import { ranked, summarise, texNumber } from '../scores.ts';
import { paneWords, siteWords } from './words.ts';

interface SiteState {
  siteScores: number[];
  site?: number;
  local: number[];
  scores?: number[];
}

type SiteFrame = FrameOf<typeof siteRank, SiteState>;

const GENERAL_TEX = 'DocRank(A)=SiteRank(S)\\times PR_S(A)';

function Picture({
  scene,
  state,
  step: { change },
  selected,
  width,
  height,
  paper,
}: PictureProps<SiteFrame>): ReactNode {
  const words = useWords(paneWords);
  const { sites, pages } = scene;
  const { siteScores, scores } = state;
  // Once all is done, a click on a site shows its inside again.
  const opened = scores ? selectedPage(sites, selected) : state.site;
  const members = [...pages.keys()].filter((page) => pages[page].site === sites.pages[opened ?? -1]?.id);
  const local = scores && opened !== undefined ? members.map((page) => scores[page] / siteScores[opened]) : state.local;
  const page =
    change.type === 'page'
      ? change.page
      : scores && opened === undefined
        ? (selectedPage(scene, selected) ?? ranked(scores)[0])
        : undefined;
  const site = opened ?? (page === undefined ? undefined : selectedPage(sites, pages[page].site));
  const score = page === undefined ? 0 : change.type === 'page' ? change.score : (scores?.[page] ?? 0);
  const tex =
    page === undefined || site === undefined
      ? GENERAL_TEX
      : `DocRank(${texName(pages[page].label)})=${texNumber(siteScores[site])}\\times ${texNumber(score / siteScores[site] || 0)}=${texNumber(score)}`;

  const node = (at: number): Partial<GraphNode> => ({
    tone: at === site ? 'current' : scores || at < (state.site ?? 0) ? 'done' : 'idle',
    ...(change.type === 'group' && { value: undefined }),
  });
  const links = new Map(
    sites.weights?.map((weight, link): [number, LinkLook] => {
      const width = Math.min(4, 1 + Math.log2(weight) / 2);
      const isLoop = sites.from[link] === sites.to[link];
      return [
        link,
        sites.from[link] === site
          ? { tone: 'current', width, label: String(weight) }
          : { width: weight > 1 ? width : undefined, hidden: isLoop && sites.pages.length > 6 },
      ];
    }),
  );
  const inside = { pages: members.map((member) => pages[member]), from: [], to: [] };
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <Pane title={sites.pages.length === 1 && !paper ? words.oneSite : words.sites}>
          <ScoreGraph
            width={room.width}
            height={room.height - PANE_TITLE_HEIGHT}
            {...{ node, links, paper }}
            scene={sites}
            scores={siteScores}
          />
        </Pane>
      )}
      aside={({ height: room }) => {
        if (opened !== undefined)
          return (
            <Leaders
              title={words.inside(sites.pages[opened].label)}
              scene={inside}
              scores={local}
              height={room}
              current={members.indexOf(page ?? -1)}
            />
          );
        if (scores) return <Leaders title={words.pages} scene={scene} scores={scores} height={room} current={page} />;
        return change.type === 'sites' && <Leaders title="SiteRank" scene={sites} scores={siteScores} height={room} />;
      }}
      foot={<Formula tex={tex} />}
    />
  );
}

function StatePanel({ scene: { sites, pages }, state, step }: SiteFrame): ReactNode {
  const words = useWords(paneWords);
  const members = Map.groupBy(pages, (page) => page.site);
  const columns = [
    pageColumn(words.site, sites),
    {
      title: words.size,
      width: SCORE_COLUMN,
      numeric: true,
      cell: (site: number) => members.get(sites.pages[site].id)?.length,
    },
    { ...scoreColumn('SiteRank', step.change.type === 'group' ? [] : state.siteScores), width: 76 },
  ];
  return (
    <DataTable
      label={words.sites}
      columns={columns}
      rows={[...sites.pages.keys()]}
      tone={(site) => (site === state.site ? 'current' : undefined)}
      follow={state.site}
      maxHeight={340}
    />
  );
}

export const siteView = defineView(siteRank, {
  words: siteWords,
  basis: 'published',
  references: [WU_ABERER],
  initial: ({ sites }): SiteState => ({ siteScores: sites.pages.map(() => 1), local: [] }),
  apply(state, change) {
    if (change.type === 'sites') state.siteScores = change.scores;
    if (change.type === 'local') Object.assign(state, { site: change.site, local: change.scores });
    if (change.type === 'done') Object.assign(state, { site: undefined, scores: change.scores });
  },
  Picture,
  StatePanel,
  ResultPanel: RankingTable,
  summary: (result) => [...summarise(result), { label: { zh: '站点数', en: 'Sites' }, value: String(result.sites) }],
});
