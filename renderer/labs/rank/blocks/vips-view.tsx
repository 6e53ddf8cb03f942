import type { ReactNode } from 'react';
import { vips, type Piece, type VisualBlock } from '../../../../shared/labs/rank/blocks.ts';
import { SCREEN, type Rect } from '../../../../shared/labs/rank/boxes.ts';
import { DataTable, type Column } from '../../../figures/data-table.tsx';
import { Tag } from '../../../figures/graph/link.tsx';
import type { Size } from '../../../figures/graph/model.ts';
import { PageFrame, type Region } from '../../../figures/page-frame.tsx';
import { Drawing, Pane, PANE_TITLE_HEIGHT } from '../../../figures/panes.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { Board } from '../board.tsx';
import { VIPS_REPORT } from '../references.ts';
import { blockLabels, vipsWords } from './vips-words.ts';

interface VipsState {
  /** The tree so far, each block before its children. */
  blocks: (VisualBlock & { status: 'waiting' | 'done' | 'divided' })[];
  pieces: Piece[];
}

type VipsFrame = FrameOf<typeof vips, VipsState>;

const MIN_LABELLED_HEIGHT = 13;

function toneOf({ id, status }: VipsState['blocks'][number], { step: { change } }: VipsFrame): Tone {
  if ('id' in change && change.id === id) return 'current';
  return status === 'divided' ? 'idle' : status;
}

/** The whole page in small, as its blocks alone. */
function Outline({ frame, label, width, height }: Size & { frame: VipsFrame; label: string }): ReactNode {
  const { blocks, pieces } = frame.state;
  const { change } = frame.step;
  const [page] = blocks;
  const [across, down] = [(width - 4) / (page.width || 1), (height - 4) / (page.height || 1)];
  const place = (rect: Rect): { x: number; y: number; width: number; height: number } => ({
    x: 2 + (rect.left - page.left) * across,
    y: 2 + (rect.top - page.top) * down,
    width: Math.max(3, rect.width * across),
    height: Math.max(3, rect.height * down),
  });
  const separators = change.type === 'separate' ? change.separators : [];
  return (
    <Drawing label={label} width={width} height={height} className="graph">
      {blocks
        .filter(({ status }) => status !== 'divided')
        .map((block) => {
          const box = place(block);
          const tone = toneOf(block, frame);
          return (
            <g key={block.id} className={`tone-${tone}`}>
              <rect className="shape" {...box} rx={2} />
              {box.height >= MIN_LABELLED_HEIGHT &&
                separators.length === 0 &&
                (tone !== 'current' || pieces.length === 0) && (
                  <text x={box.x + box.width / 2} y={box.y + box.height / 2}>
                    {block.coherence}
                  </text>
                )}
            </g>
          );
        })}
      {pieces.map((piece, at) => (
        <rect key={at} className="rank-piece tone-marked" {...place(piece)} />
      ))}
      {separators.map((separator, at) => (
        <rect key={at} className="rank-separator" opacity={separator.divides ? 1 : 0.35} {...place(separator)} />
      ))}
      {separators.map((separator, at) => {
        const box = place(separator);
        // Neighbours take turns along the strip, so that their numbers do not cover each other.
        const along = 0.2 + 0.2 * (at % 4);
        const spot =
          box.width > box.height
            ? { x: box.x + box.width * along, y: box.y + box.height / 2 }
            : { x: box.x + box.width / 2, y: box.y + box.height * along };
        return (
          <Tag
            key={at}
            at={spot}
            text={String(separator.weight)}
            className={separator.divides ? 'graph-badge tone-current' : 'tone-idle'}
          />
        );
      })}
    </Drawing>
  );
}

function Picture({ width, height, paper, ...frame }: PictureProps<VipsFrame>): ReactNode {
  const words = useWords(blockLabels);
  const {
    scene,
    state,
    step: { change },
  } = frame;
  const regions: Region[] = [
    ...state.blocks
      .filter(({ id, status }) => status !== 'divided' || ('id' in change && change.id === id))
      .map((block) => ({
        id: block.id,
        stamps: block.stamps,
        label: `${block.id} ${block.label}`,
        tone: toneOf(block, frame),
      })),
    ...state.pieces.map(({ stamps }, at): Region => ({
      id: `piece ${at}`,
      stamps,
      label: String(at + 1),
      tone: 'marked',
    })),
  ];
  const title = change.type === 'separate' ? words.separators : words.outline;
  return (
    <Board
      width={width}
      height={height}
      main={(room) => (
        <PageFrame
          {...room}
          html={scene.preview}
          label={words.page}
          viewport={SCREEN.width}
          {...{ paper, regions }}
          follow={'id' in change ? change.id : undefined}
        />
      )}
      aside={(room) => (
        <Pane title={title}>
          <Outline frame={frame} label={title} width={room.width} height={room.height - PANE_TITLE_HEIGHT} />
        </Pane>
      )}
    />
  );
}

function StatePanel(frame: VipsFrame): ReactNode {
  const words = useWords(blockLabels);
  const { blocks } = frame.state;
  const columns: Column<VipsState['blocks'][number]>[] = [
    { title: words.block, cell: ({ id, label }) => `${id} ${label}` },
    { title: words.coherence, width: 76, numeric: true, cell: ({ coherence }) => coherence },
  ];
  const tone = (block: VipsState['blocks'][number]): Tone =>
    block.id === frame.selected ? 'current' : toneOf(block, frame);
  return (
    <DataTable
      label={words.tree}
      columns={columns}
      rows={blocks}
      tone={tone}
      follow={blocks.findIndex((block) => tone(block) === 'current')}
      maxHeight={340}
    />
  );
}

export const vipsView = defineView(vips, {
  words: vipsWords,
  basis: 'reconstruction',
  references: [VIPS_REPORT],
  initial: (): VipsState => ({ blocks: [], pieces: [] }),
  apply(state, change) {
    if (change.type === 'start') state.blocks = [{ ...change.block, status: 'waiting' }];
    if (change.type === 'pool') state.pieces = change.pieces;
    if (change.type !== 'keep' && change.type !== 'divide') return;
    const at = state.blocks.findIndex(({ id }) => id === change.id);
    state.blocks[at].status = change.type === 'keep' ? 'done' : 'divided';
    state.pieces = [];
    if (change.type === 'divide')
      state.blocks.splice(at + 1, 0, ...change.children.map((child) => ({ ...child, status: 'waiting' as const })));
  },
  Picture,
  StatePanel,
  summary: ({ blocks, levels }) => [
    { label: { zh: '块数', en: 'Blocks' }, value: String(blocks) },
    { label: { zh: '层数', en: 'Levels' }, value: String(levels) },
  ],
});
