import type { ReactNode } from 'react';
import { blockMatrices, type LinkedBlock } from '../../../../shared/labs/rank/blocks.ts';
import { SCREEN } from '../../../../shared/labs/rank/boxes.ts';
import { BarList, type Bar } from '../../../figures/bar-list.tsx';
import { DataTable, type Column } from '../../../figures/data-table.tsx';
import { PageFrame, type Region } from '../../../figures/page-frame.tsx';
import { Drawing, Pane, Scroll } from '../../../figures/panes.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { linksOf, weightOf } from '../links.ts';
import { Matrix, RowNames } from '../matrix.tsx';
import { BLOCK_LEVEL } from '../references.ts';
import { blockLabels } from './vips-words.ts';
import { matricesWords } from './words.ts';

type MatricesFrame = FrameOf<typeof blockMatrices, null>;

const TOP = 24;
const SIGN_WIDTH = 28;

function Product({ scene, lit, width, height }: PictureProps<MatricesFrame> & { lit: 'x' | 'z' | 'xz' }): ReactNode {
  const words = useWords(blockLabels);
  const { pages, blocks } = scene.web;
  const names = Math.min(110, width / 6);
  const room = width - names - 2 * SIGN_WIDTH - 2;
  const tall = height - TOP - 4;
  const short = Math.min(tall, pages.length * 20);
  const byPage = { y: TOP + (tall - short) / 2, height: short, rows: pages.length };
  const matrices = [
    {
      id: 'x',
      sign: '',
      ...byPage,
      x: names,
      width: room * 0.46,
      columns: blocks.length,
      entries: blocks.map(({ page, importance }, column) => ({ row: page, column, value: importance })),
    },
    {
      id: 'z',
      sign: '×',
      x: names + room * 0.46 + SIGN_WIDTH,
      y: TOP,
      width: room * 0.22,
      height: tall,
      rows: blocks.length,
      columns: pages.length,
      entries: blocks.flatMap(({ targets }, row) =>
        targets.map((column) => ({ row, column, value: 1 / targets.length })),
      ),
    },
    {
      id: 'xz',
      sign: '→',
      ...byPage,
      x: names + room * 0.68 + 2 * SIGN_WIDTH,
      width: room * 0.32,
      columns: pages.length,
      entries: scene.from.map((row, link) => ({ row, column: scene.to[link], value: weightOf(scene, link) })),
    },
  ] as const;
  const reached = matrices.findIndex(({ id }) => id === lit);
  return (
    <Drawing label={words[lit]} width={width} height={height} className="rank-matrix">
      <RowNames names={pages.map(({ label }) => label)} x={names} {...byPage} />
      {matrices.slice(0, reached + 1).map(({ id, sign, ...matrix }) => (
        <g key={id} className={id === lit ? 'tone-current' : undefined}>
          <text className="rank-sign" x={matrix.x - SIGN_WIDTH / 2} y={TOP + tall / 2}>
            {sign}
          </text>
          <text className="rank-title" x={matrix.x + matrix.width / 2} y={matrix.y - 12}>
            {words[id]}
          </text>
          <Matrix {...matrix} />
        </g>
      ))}
    </Drawing>
  );
}

function blockTone({ scene, step: { change } }: MatricesFrame, block: LinkedBlock): Tone {
  const isLit =
    change.type === 'links'
      ? block.page === change.page && block.targets.includes(scene.to[change.link])
      : change.type === 'blocks' && scene.web.blocks[change.block] === block;
  return isLit ? 'current' : block.targets.length > 0 ? 'done' : 'idle';
}

function Picture(props: PictureProps<MatricesFrame>): ReactNode {
  const words = useWords(blockLabels);
  const {
    scene,
    step: { change },
    width,
    height,
    paper,
  } = props;
  if (change.type === 'matrix') return <Product {...props} lit={change.matrix} />;
  const blocks = scene.web.blocks.filter(({ page }) => page === change.page);
  const regions = blocks.map((block): Region => ({
    ...block,
    tone: blockTone(props, block),
    badge: formatPercent(block.importance),
  }));
  const links = linksOf(scene).outOf[change.page];
  const linkBar = (link: number): Bar => {
    const value = weightOf(scene, link);
    const loses = value < 1 / links.length;
    const { id, label } = scene.pages[scene.to[link]];
    return {
      id,
      value,
      label: `${loses ? '↓' : '↑'} ${label}`,
      tone: change.type === 'links' && link === change.link ? 'current' : loses ? 'rejected' : 'done',
    };
  };
  const bars =
    change.type === 'links'
      ? links.map(linkBar)
      : blocks.map((block): Bar => ({
          id: block.id,
          label: block.label,
          value: block.importance,
          tone: blockTone(props, block),
        }));
  const title = change.type === 'links' ? words.shares(formatPercent(1 / links.length)) : words.importance;
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <PageFrame
          {...room}
          html={scene.previews[change.page]}
          label={words.page}
          viewport={SCREEN.width}
          {...{ paper, regions }}
          follow={regions.find(({ tone }) => tone === 'current')?.id}
        />
      )}
      aside={(room) => (
        <Pane title={title} size={paper ? 'content' : room.height}>
          <Scroll label={title}>
            <BarList
              bars={bars
                .toSorted((a, b) => b.value - a.value)
                .map((bar) => ({ ...bar, text: formatPercent(bar.value) }))}
            />
          </Scroll>
        </Pane>
      )}
    />
  );
}

function StatePanel(frame: MatricesFrame): ReactNode {
  const words = useWords(blockLabels);
  const { change } = frame.step;
  const rows = frame.scene.web.blocks.filter(({ page }) => change.type === 'matrix' || page === change.page);
  const columns: Column<LinkedBlock>[] = [
    { title: words.block, cell: ({ label }) => label },
    { title: 'X', width: 58, numeric: true, cell: ({ importance }) => importance.toFixed(3) },
    {
      title: 'Z',
      width: 48,
      numeric: true,
      cell: ({ targets }) => (targets.length > 1 ? `1/${targets.length}` : targets.length),
    },
  ];
  return (
    <DataTable
      label={words.importance}
      columns={columns}
      rows={rows}
      tone={(block) => (blockTone(frame, block) === 'current' ? 'current' : undefined)}
      maxHeight={340}
    />
  );
}

export const matricesView = defineView(blockMatrices, {
  words: matricesWords,
  basis: 'published',
  references: [BLOCK_LEVEL],
  topic: 'block-pagerank',
  initial: () => null,
  apply: () => undefined,
  Picture,
  StatePanel,
  summary: ({ pages, blocks, links }) => [
    { label: { zh: '页面数', en: 'Pages' }, value: String(pages) },
    { label: { zh: '块数', en: 'Blocks' }, value: String(blocks) },
    { label: { zh: '链接数', en: 'Links' }, value: String(links) },
  ],
});
