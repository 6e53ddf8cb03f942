import type { ReactNode } from 'react';
import { cellId, HMM_STATES, type TrellisCell, type TrellisChange } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { twoPlaces, WordsSoFar } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, SentenceView } from './sentence-view.tsx';
import { cuttingFocus, reducer, type SentenceState } from './state.ts';
import type { Strip } from './strip.ts';

const WORDS = defineWords({
  zh: {
    states: ['词首', '词中', '词尾', '单字'],
    key: '格子里是走到这里的最大对数概率',
    column: (character: string) => `“${character}”这一列（自然对数）`,
    state: '状态',
    previous: '前一格',
    initial: '初始',
    transition: '转移',
    emission: '发射',
    score: '得分',
  },
  en: {
    states: ['begin', 'middle', 'end', 'single'],
    key: 'A cell holds the best log probability of reaching it',
    column: (character) => `The column of ${character} (natural logs)`,
    state: 'State',
    previous: 'Before',
    initial: 'Start',
    transition: 'Move',
    emission: 'Emit',
    score: 'Score',
  },
});

interface Trellis {
  columns: (TrellisCell | null)[][];
  /** The state of each unit that the way back has reached. */
  path: Record<number, number>;
  /** The unit worked on last. */
  at: number;
}
type State = Trellis & SentenceState;

export const trellisReducer = reducer<Trellis, TrellisChange>(
  () => ({ columns: [], path: {}, at: 0 }),
  (state, change) => {
    if (change.type === 'column') {
      state.at = state.columns.push(change.cells) - 1;
    } else {
      state.path[change.unit] = change.state;
      state.at = change.unit;
    }
  },
);

const WORKING_HEIGHT = 34;
const CHARACTERS = { y: CAPTION_HEIGHT + 4, height: 46 };
const NODE = { width: 42, height: 28 };
const NAME_WIDTH = 56;

function toneOf({ path, at, columns }: State, unit: number, state: number): Tone {
  if (path[unit] === state) return 'done';
  if (unit in path || unit >= columns.length) return 'idle';
  return unit === at ? 'current' : 'waiting';
}

function Cells({ state, strip, rowY }: { state: State; strip: Strip; rowY: (row: number) => number }): ReactNode {
  const { columns, units } = state;
  const cells = strip.units.flatMap((unit) =>
    HMM_STATES.map((_, row) => ({ unit, row, cell: columns[unit]?.[row], tone: toneOf(state, unit, row) })),
  );
  return (
    <>
      {cells.map(({ unit, row, cell, tone }) => {
        if (!cell || cell.from < 0) return null;
        const from = unit > strip.first ? strip.middle(unit - 1) + NODE.width / 2 : strip.x(-1);
        const to = strip.middle(unit) - NODE.width / 2;
        const bend = (from + to) / 2;
        return (
          <path
            key={cellId(unit, row)}
            className={`segment-line tone-${tone}`}
            d={`M${from} ${rowY(cell.from)}C${bend} ${rowY(cell.from)} ${bend} ${rowY(row)} ${to} ${rowY(row)}`}
          />
        );
      })}
      {cells.map(({ unit, row, cell, tone }) => {
        const place = `translate(${strip.middle(unit)} ${rowY(row)})`;
        if (!cell) {
          return (
            <text key={cellId(unit, row)} className="segment-note segment-faded" transform={place}>
              {cell === null ? '−∞' : '·'}
            </text>
          );
        }
        return (
          <Pickable
            key={cellId(unit, row)}
            as="g"
            id={cellId(unit, row)}
            label={`${units[unit]} ${HMM_STATES[row]}`}
            className={`tone-${tone}`}
            transform={place}
          >
            <rect className="shape" x={-NODE.width / 2} y={-NODE.height / 2} {...NODE} rx={NODE.height / 2} />
            <text className={tone === 'done' ? 'segment-strong' : undefined}>
              {cell.score.toFixed(cell.score > -100 ? 1 : 0)}
            </text>
          </Pickable>
        );
      })}
    </>
  );
}

/** The sum behind the cell that was clicked, or else the one on the path, or else the best of this column. */
function Working({ state, selected }: { state: State; selected: string | undefined }): ReactNode {
  const words = useWords(WORDS);
  const { columns, path, at, units } = state;
  const picked = columns.findIndex((_, unit) => HMM_STATES.some((_name, row) => cellId(unit, row) === selected));
  const unit = picked >= 0 ? picked : (state.words.at(-1)?.end ?? at + 1) - 1;
  const scores = (columns[unit] ?? []).map((cell) => cell?.score ?? -Infinity);
  const row =
    picked >= 0
      ? HMM_STATES.findIndex((_, index) => cellId(unit, index) === selected)
      : (path[unit] ?? scores.indexOf(Math.max(...scores)));
  const cell = columns[unit]?.[row];
  return (
    <div className="segment-working" style={{ minHeight: WORKING_HEIGHT }}>
      {cell && (
        <span>
          {cell.from < 0 ? (
            words.initial
          ) : (
            <>
              {words.previous} <b>{twoPlaces(cell.score - cell.transition - cell.emission)}</b> + {words.transition}
            </>
          )}{' '}
          ln P(
          {HMM_STATES[row]}
          {cell.from >= 0 && ` | ${HMM_STATES[cell.from]}`}) <b>{cell.transition.toFixed(2)}</b> + {words.emission} ln
          P({units[unit].slice(0, 12)} | {HMM_STATES[row]}) <b>{cell.emission.toFixed(2)}</b> ={' '}
          <b>{cell.score.toFixed(2)}</b>
        </span>
      )}
    </div>
  );
}

interface TrellisPictureProps {
  state: State;
  selected: string | undefined;
  width: number;
  height: number;
  paper: boolean;
}

export function TrellisPicture({ state, selected, width, height, paper }: TrellisPictureProps): ReactNode {
  const words = useWords(WORDS);
  const { units, at, columns, path } = state;
  const focus = cuttingFocus(state) ?? { start: Math.max(0, at - 1), end: at + 2 };
  const top = CHARACTERS.y + CHARACTERS.height + 22;
  const tall = (strip: Strip): number => (paper && strip.units.length < units.length ? 290 : height - WORKING_HEIGHT);
  const current = state.words.length === 0 && columns.length > 0 ? { start: at, end: at + 1 } : undefined;
  return (
    <>
      <SentenceView {...{ state, width, paper, focus }} cells={[62, 110]} gutters={[NAME_WIDTH, 0]} height={tall}>
        {(strip) => {
          const rowY = (row: number): number => top + ((row + 0.5) * (tall(strip) - top)) / HMM_STATES.length;
          return (
            <>
              <text className="segment-note segment-end" x={width} y={7}>
                {width > 560 && words.key}
              </text>
              {HMM_STATES.map((name, row) => (
                <text
                  key={name}
                  className="segment-start"
                  x={Math.max(0, strip.x(strip.first) - NAME_WIDTH - 16)}
                  y={rowY(row)}
                >
                  <tspan className="segment-strong" fontSize={16}>
                    {name}
                  </tspan>{' '}
                  <tspan className="segment-note">{words.states[row]}</tspan>
                </text>
              ))}
              <Characters strip={strip} {...CHARACTERS} units={units} words={state.words} current={current} />
              <g className="tone-done segment-strong" fontSize={16}>
                {strip.units.map((unit) => (
                  <text key={unit} x={strip.middle(unit)} y={top - 8}>
                    {HMM_STATES[path[unit]]}
                  </text>
                ))}
              </g>
              <Cells state={state} strip={strip} rowY={rowY} />
              <Gaps strip={strip} {...CHARACTERS} units={units} />
            </>
          );
        }}
      </SentenceView>
      <Working state={state} selected={selected} />
    </>
  );
}

export function TrellisPanel({ state }: { state: State }): ReactNode {
  const words = useWords(WORDS);
  const rows = (state.columns[state.at] ?? []).flatMap((cell, row) => (cell ? [{ ...cell, row }] : []));
  const title = words.column(state.units[state.at] ?? '');
  return (
    <>
      <WordsSoFar state={state} />
      <Section title={title}>
        <DataTable
          label={title}
          rows={rows}
          tone={({ row }) => (state.path[state.at] === row ? 'done' : undefined)}
          columns={[
            { title: words.state, cell: ({ from, row }) => `${HMM_STATES[from] ?? ''}→${HMM_STATES[row]}` },
            ...(['transition', 'emission', 'score'] as const).map((figure) => ({
              title: words[figure],
              cell: (cell: TrellisCell) => cell[figure].toFixed(2),
              numeric: true,
            })),
          ]}
        />
      </Section>
    </>
  );
}
