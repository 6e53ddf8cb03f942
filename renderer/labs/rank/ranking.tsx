import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../shared/csv.ts';
import type { GraphScene } from '../../../shared/labs/rank/graph.ts';
import { Button } from '../../controls/button.tsx';
import { BarList, type Bar } from '../../figures/bar-list.tsx';
import { DataTable, type Column } from '../../figures/data-table.tsx';
import { Pane, PANE_TITLE_HEIGHT } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { useWords } from '../../locales/language.ts';
import { saveAs } from '../../shell/save-as.ts';
import { showFailure } from '../../shell/toasts.tsx';
import { selectedPage } from './links.ts';
import { listedScore, placesOf, ranked } from './scores.ts';
import { rankWords } from './words.ts';

const BAR_HEIGHT = 26;
export const SCORE_COLUMN = 58;

interface RankingProps {
  /** With `plain`, each page's rise or fall against it is shown. */
  scene: GraphScene & { plain?: number[] };
  scores: readonly number[];
}

function shiftsOf({ scene: { plain }, scores }: RankingProps): ((page: number) => string) | undefined {
  if (!plain) return undefined;
  const [before, after] = [placesOf(plain), placesOf(scores)];
  return (page) => {
    const rise = before[page] - after[page];
    return rise === 0 ? '＝' : `${rise > 0 ? '↑' : '↓'}${Math.abs(rise)}`;
  };
}

/** As many of the top pages as fit, as bars. */
export function Leaders({
  title,
  height,
  current,
  ...props
}: RankingProps & { title: string; height: number; current?: number }): ReactNode {
  const { scene, scores } = props;
  const shift = shiftsOf(props);
  const bars = ranked(scores)
    .filter((page) => scores[page] > 0)
    .slice(0, Math.floor((height - PANE_TITLE_HEIGHT) / BAR_HEIGHT))
    .map((page): Bar => {
      const { id, label } = scene.pages[page];
      const value = scores[page];
      return {
        id,
        label: shift ? `${shift(page)} ${label}` : label,
        value,
        text: listedScore(value),
        tone: page === current ? 'current' : 'done',
      };
    });
  return (
    <Pane title={title} size="content">
      <BarList bars={bars} pickable />
    </Pane>
  );
}

/** A table's first column: a click on a page's name selects it. */
export function pageColumn(title: string, { pages }: GraphScene): Column<number> {
  return {
    title,
    cell: (page) => (
      <Pickable id={pages[page].id} label={pages[page].label}>
        <span title={pages[page].id}>{pages[page].label}</span>
      </Pickable>
    ),
  };
}

export function scoreColumn(title: string, scores: readonly (number | undefined)[]): Column<number> {
  return {
    title,
    width: SCORE_COLUMN,
    numeric: true,
    cell: (page) => (scores[page] === undefined ? '' : listedScore(scores[page])),
  };
}

interface ResultProps {
  scene: RankingProps['scene'];
  result: { scores: number[] };
  selected: string | undefined;
  /** One more column of scores, with its title. */
  extra?: [title: string, scores: number[]];
}

/** Every page, best first, for the 结果 tab. */
export function RankingTable({ scene, result: { scores }, selected, ...props }: ResultProps): ReactNode {
  const words = useWords(rankWords);
  const order = ranked(scores);
  const places = placesOf(scores);
  const shift = shiftsOf({ scene, scores });
  const extra = props.extra ?? (scene.plain && [words.plain, scene.plain]);
  const columns: Column<number>[] = [
    { title: '#', width: 20 + 8 * String(order.length).length, cell: (page) => places[page] },
    pageColumn(words.page, scene),
    scoreColumn(words.score, scores),
    ...(extra ? [scoreColumn(...extra)] : []),
    ...(shift ? [{ title: words.shift, width: 44, numeric: true, cell: shift }] : []),
  ];
  const save = (): void => {
    const rows = order.map((page) => [
      places[page],
      scene.pages[page].label,
      scene.pages[page].id,
      scores[page],
      extra?.[1][page],
    ]);
    saveAs(words.tableFile, toCsv([[words.place, words.page, words.address, words.score, extra?.[0]], ...rows])).catch(
      showFailure,
    );
  };
  const chosen = selectedPage(scene, selected);
  return (
    <>
      <DataTable
        label={words.ranking}
        columns={columns}
        rows={order}
        tone={(page) => (page === chosen ? 'current' : undefined)}
      />
      <Button icon={Download} onClick={save}>
        {words.exportTable}
      </Button>
    </>
  );
}
