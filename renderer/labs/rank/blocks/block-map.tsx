import type { ReactNode } from 'react';
import type { BlockWeb } from '../../../../shared/labs/rank/blocks.ts';
import type { Size } from '../../../figures/graph/model.ts';
import { Drawing } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { fitText } from '../../../figures/text-width.ts';
import { useWords } from '../../../locales/language.ts';
import { largest, shortScore } from '../scores.ts';
import { blockLabels } from './vips-words.ts';

const GAP = 10;
const CAPTION_LINE = 16;
/** A page's square is about this much taller than wide. */
const TALLNESS = 1.5;

interface BlockMapProps extends Size {
  web: BlockWeb;
  scores: readonly number[];
  pageScores?: readonly number[];
  /** The id of a block or of a page. */
  current: string | undefined;
}

/** Every page in small, its blocks shaded by their scores. */
export function BlockMap({
  web: { pages, blocks },
  scores,
  pageScores,
  current,
  width,
  height,
}: BlockMapProps): ReactNode {
  const words = useWords(blockLabels);
  const rows = Math.max(1, Math.round(Math.sqrt((pages.length * height) / (TALLNESS * width))));
  const columns = Math.ceil(pages.length / rows);
  const square = { width: width / columns, height: height / rows };
  const sheet = { width: square.width - GAP, height: square.height - GAP - CAPTION_LINE * (pageScores ? 2 : 1) };
  const full = largest(scores) || 1;
  const blocksOf = Map.groupBy(blocks.keys(), (block) => blocks[block].page);
  return (
    <Drawing label={words.map} width={width} height={height} className="rank-matrix">
      {pages.map((page, at) => {
        const [across, down] = [sheet.width / page.width, sheet.height / (page.height || 1)];
        return (
          <g
            key={page.id}
            transform={`translate(${(at % columns) * square.width + 2} ${Math.floor(at / columns) * square.height + 2})`}
          >
            <Pickable
              as="g"
              id={page.id}
              label={page.label}
              className={page.id === current ? 'tone-current' : 'tone-idle'}
            >
              <title>{page.label}</title>
              <rect className="shape" {...sheet} rx={3} />
              {[fitText(page.label, 12, sheet.width + GAP / 2), pageScores && shortScore(pageScores[at])].map(
                (text, line) => (
                  <text key={line} x={sheet.width / 2} y={sheet.height + (line + 0.6) * CAPTION_LINE}>
                    {text}
                  </text>
                ),
              )}
            </Pickable>
            {blocksOf.get(at)?.map((block) => {
              const { id, label, ...rect } = blocks[block];
              const box = {
                x: rect.left * across,
                y: rect.top * down,
                width: rect.width * across,
                height: Math.max(2, rect.height * down),
              };
              const name = `${label} ${shortScore(scores[block])}`;
              return (
                <Pickable key={id} as="g" id={id} label={name}>
                  <title>{name}</title>
                  <rect className="rank-cell" {...box} opacity={0.1 + (0.9 * scores[block]) / full} />
                  {id === current && <rect className="rank-band tone-current" {...box} />}
                </Pickable>
              );
            })}
          </g>
        );
      })}
    </Drawing>
  );
}
