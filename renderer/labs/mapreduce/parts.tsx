import type { CSSProperties, ReactNode } from 'react';
import { fitText, textWidth } from '../../figures/text-width.ts';
import { seriesColour, type Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { FONT_SIZE, PADDING, TAB_WIDTH, type Box, type Point } from './layout.ts';
import { pictureWords } from './picture-words.ts';
import type { Status } from './state.ts';

const CHIP_INSET = 5;
const TITLE_MIDDLE = 12;
/** A key may take this much of a chip that is too narrow for both key and value. */
const KEY_SHARE = 0.62;

interface ChipProps {
  box: Box;
  tone: Tone;
  name?: string;
  value?: string;
  reducer?: number;
  /** Where it flies in from, as it first appears. */
  from?: Point;
  /** Its place in a volley, so that chips leave one after another. */
  turn?: number;
}

/** A record, a pair or a value. */
export function Chip({ box, tone, name = '', value = '', reducer, from, turn = 0 }: ChipProps): ReactNode {
  const { x, y, width, height } = box;
  const inner = width - 2 * CHIP_INSET - (reducer === undefined ? 0 : TAB_WIDTH);
  const key =
    name && fitText(name, FONT_SIZE, Math.max(inner * KEY_SHARE, inner - textWidth(value, FONT_SIZE) - CHIP_INSET) + 1);
  const keyWidth = key ? textWidth(key, FONT_SIZE) + CHIP_INSET : 0;
  const flight = from && ({ '--dx': `${from.x - x}px`, '--dy': `${from.y - y}px`, '--turn': turn } as CSSProperties);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g className={`tone-${tone} ${from ? 'mapreduce-flying' : ''}`} style={flight}>
        <title>{`${name} ${value}`}</title>
        <rect className="shape" width={width} height={height} rx={5} />
        <text x={key ? CHIP_INSET : width / 2} y={height / 2} textAnchor={key ? 'start' : 'middle'}>
          <tspan fontWeight={600}>{key}</tspan>
          <tspan dx={key ? CHIP_INSET : 0}>{fitText(value, FONT_SIZE, inner - keyWidth + CHIP_INSET)}</tspan>
        </text>
        {reducer !== undefined && <ReducerTab reducer={reducer} x={width - TAB_WIDTH} y={0} height={height} />}
      </g>
    </g>
  );
}

export function ReducerTab({ reducer, x, y, height }: Point & { reducer: number; height: number }): ReactNode {
  return (
    <>
      <rect x={x} y={y} width={TAB_WIDTH} height={height} rx={4} fill={seriesColour(reducer)} />
      <text className="mapreduce-tab" x={x + TAB_WIDTH / 2} y={y + height / 2}>
        R{reducer}
      </text>
    </>
  );
}

interface LaneProps {
  box: Box;
  name: string;
  status: Status;
  isBackup: boolean;
  isActive: boolean;
  children: ReactNode;
}

/** One machine. What a failed one held fades away. */
export function Lane({ box, name, status, isBackup, isActive, children }: LaneProps): ReactNode {
  const words = useWords(pictureWords);
  const note =
    status === 'failed'
      ? ` ✕ ${words.failed}`
      : `${isBackup ? ` ${words.backup}` : ''}${status === 'done' ? ' ✓' : ''}`;
  return (
    <>
      <g
        className={`mapreduce-lane tone-${status === 'failed' ? 'rejected' : isBackup ? 'marked' : 'idle'}`}
        data-active={isActive}
      >
        <rect className="shape" {...box} rx={10} />
        <text x={box.x + PADDING} y={box.y + TITLE_MIDDLE}>
          {name + note}
        </text>
      </g>
      <g opacity={status === 'failed' ? 0.3 : 1}>{children}</g>
    </>
  );
}

/** How many things a cell stands for, when it does not show them all. */
export function Tally({ cell, shown, total }: { cell: Box; shown: number; total: number }): ReactNode {
  if (shown >= total) return null;
  return (
    <text className="mapreduce-note" x={cell.x + cell.width} y={cell.y - 10} textAnchor="end">
      {shown} / {total}
    </text>
  );
}
