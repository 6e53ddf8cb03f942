import type { ReactNode } from 'react';
import type { Direction, LookUp, MatchingChange, Tally } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { TABLE_HEIGHT, WordsSoFar } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, Letters, SentenceView, SpanBox } from './sentence-view.tsx';
import { reducer, textOf, type SentenceState } from './state.ts';
import type { Span, Strip } from './strip.ts';

const WORDS = defineWords({
  zh: {
    forward: '正向 →',
    backward: '← 逆向',
    outcomes: { miss: '✗ 不在词典中', hit: '✓ 是词，切下', single: '✓ 单独成词', next: '? 查词典' },
    rules: { words: '① 词数少的胜', singles: '② 单字少的胜', tie: '③ 仍相同，取逆向' },
    same: '两个方向结果相同',
    lookUps: '查词典的记录',
    tried: '候选词',
    outcome: '结果',
  },
  en: {
    forward: 'Forward →',
    backward: '← Backward',
    outcomes: { miss: '✗ not a word', hit: '✓ a word: cut', single: '✓ single: cut', next: '? look it up' },
    rules: { words: '① Fewer words', singles: '② Fewer singles', tie: '③ Else backward' },
    same: 'Both directions agree',
    lookUps: 'Look-ups',
    tried: 'Tried',
    outcome: 'Outcome',
  },
});

interface Matching {
  direction: Direction;
  lookUps: Record<Direction, LookUp[]>;
  /** What will be looked up next. */
  window: Span | undefined;
  tally: Record<Direction, Tally> | undefined;
  choice: Extract<MatchingChange, { type: 'choose' }> | undefined;
}
type State = Matching & SentenceState;

export const matchingReducer = reducer<Matching, MatchingChange>(
  () => ({
    direction: 'forward',
    lookUps: { forward: [], backward: [] },
    window: undefined,
    tally: undefined,
    choice: undefined,
  }),
  (state, change) => {
    if (change.type === 'tally') return void (state.tally = change);
    state.direction = change.direction;
    if (change.type === 'choose') return void (state.choice = change);
    const { start, end, direction } = change;
    if (change.type === 'window') return void (state.window = { start, end });
    state.lookUps[direction].push(change);
    const shrunk = direction === 'forward' ? { start, end: end - 1 } : { start: start + 1, end };
    state.window = change.outcome === 'miss' ? shrunk : undefined;
  },
);

const DIRECTIONS = ['forward', 'backward'] as const;
const TONES: Record<LookUp['outcome'] | 'next', Tone> = {
  miss: 'rejected',
  hit: 'done',
  single: 'done',
  next: 'current',
};
const ROW = { min: 23, max: 34 };
const MAX_PAPER_ROWS = 80;
const LABEL_WIDTH = 96;
const NAME_WIDTH = 92;
const AHEAD = 8;

type Row = Span & { outcome: keyof typeof TONES };

function wordsIn({ lookUps }: State, direction: Direction): LookUp[] {
  return lookUps[direction].filter(({ outcome }) => outcome !== 'miss');
}

function rowsOf({ lookUps, direction, window }: State, strip: Strip): Row[] {
  const rows: Row[] = [...lookUps[direction], ...(window ? [{ ...window, outcome: 'next' as const }] : [])];
  return rows.filter(strip.shows);
}

/** Every look-up, under the characters that it tried: each round is a staircase that ends in a word. */
function Staircase({ state, strip, top, room }: { state: State; strip: Strip; top: number; room: number }): ReactNode {
  const { outcomes } = useWords(WORDS);
  const all = rowsOf(state, strip);
  const rows = all.slice(-Math.floor(room / ROW.min));
  const pitch = Math.min(ROW.max, room / rows.length);
  const labelX = strip.x(strip.last) + 20;
  return (
    <>
      {[...strip.units, strip.last].map((gap) => (
        <path
          key={gap}
          className="segment-guide"
          d={`M${strip.x(gap)} ${top - 8}v${rows.length > 0 ? rows.length * pitch + 6 : 0}`}
        />
      ))}
      {rows.map((row, index) => {
        const place = { strip, y: top + index * pitch, height: pitch - 4 };
        return (
          <g key={all.length - rows.length + index} className={`tone-${TONES[row.outcome]}`}>
            <SpanBox {...place} span={row} tone={TONES[row.outcome]} />
            <Letters {...place} height={place.height + 4} y={place.y - 2} units={state.units} span={row} />
            <text
              className={`segment-start ${row.outcome === 'miss' ? '' : 'segment-strong'}`}
              x={labelX}
              y={place.y + place.height / 2}
            >
              {outcomes[row.outcome]}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** The three rules that choose between the directions, with the one that decided. */
function Verdict({ state: { tally, choice }, middle, top }: { state: State; middle: number; top: number }): ReactNode {
  const words = useWords(WORDS);
  const columns = { forward: middle + 24, backward: middle + 124 };
  return (
    <g fontSize={16}>
      {DIRECTIONS.map((direction) => (
        <text key={direction} className="segment-note" x={columns[direction]} y={top + 10}>
          {words[direction]}
        </text>
      ))}
      {(['words', 'singles', 'tie'] as const).map((rule, index) => {
        const y = top + 52 + index * 58;
        const decided = choice?.rule === rule;
        return (
          <g key={rule} className={decided ? 'tone-current' : 'tone-idle'}>
            <rect className="shape" x={middle - 190} y={y - 24} width={380} height={48} rx={8} />
            <text className="segment-start" x={middle - 176} y={y}>
              {words.rules[rule]}
            </text>
            {DIRECTIONS.map((direction) => (
              <text key={direction} className="segment-strong" x={columns[direction]} y={y} fontSize={20}>
                {rule !== 'tie' && tally![direction][rule]}
                {decided && choice.direction === direction && ' ✓'}
              </text>
            ))}
          </g>
        );
      })}
      {choice?.rule === 'same' && (
        <text className="segment-strong" x={middle} y={top + 216}>
          {words.same}
        </text>
      )}
    </g>
  );
}

interface MatchingPictureProps {
  state: State;
  width: number;
  height: number;
  paper: boolean;
  /** The directions that the method runs. */
  directions: Direction[];
}

export function MatchingPicture({ state, width, height, paper, directions }: MatchingPictureProps): ReactNode {
  const words = useWords(WORDS);
  const { units, window, choice } = state;
  const isBoth = directions.length > 1;
  const pitch = isBoth ? 50 : 60;
  const top = CAPTION_HEIGHT + 4;
  const below = top + directions.length * pitch + 6;
  const last = state.lookUps[state.direction].at(-1);
  const isBackward = last || window ? state.direction === 'backward' : directions[0] === 'backward';
  // Between rounds, the characters of the next window must be in view.
  const edge = isBackward ? (last?.start ?? units.length) : (last?.end ?? 0);
  const turns = isBoth && !isBackward && edge === units.length;
  const focus =
    window ??
    (isBackward || turns ? { start: Math.max(0, edge - AHEAD), end: edge } : { start: edge, end: edge + AHEAD });
  const room = (strip: Strip): number =>
    paper && !state.tally
      ? Math.max(
          strip.units.length === units.length ? height - below : 0,
          Math.min(MAX_PAPER_ROWS, rowsOf(state, strip).length) * (ROW.min + 3),
        )
      : height - below;

  return (
    <SentenceView
      {...{ state, width, paper, focus }}
      cells={[34, 72]}
      gutters={[isBoth ? NAME_WIDTH : 0, LABEL_WIDTH]}
      height={(strip) => below + room(strip)}
    >
      {(strip) => (
        <>
          {state.tally ? (
            <Verdict state={state} middle={width / 2} top={below} />
          ) : (
            <Staircase state={state} strip={strip} top={below} room={room(strip)} />
          )}
          {directions.map((direction, index) => {
            const row = { strip, y: top + index * pitch, height: pitch - 8 };
            const lost = choice && choice.rule !== 'same' && choice.direction !== direction;
            return (
              <g key={direction} className={lost ? 'segment-faded' : undefined}>
                <Characters
                  {...row}
                  units={units}
                  words={wordsIn(state, direction)}
                  current={direction === state.direction ? window : undefined}
                />
                {isBoth && (
                  <Pickable
                    as="g"
                    id={direction}
                    label={words[direction]}
                    className={direction === state.direction && (choice || !state.tally) ? 'tone-current' : 'tone-idle'}
                  >
                    <rect
                      className="shape"
                      x={strip.x(strip.first) - NAME_WIDTH - 16}
                      y={row.y + 7}
                      width={NAME_WIDTH}
                      height={row.height - 14}
                      rx={14}
                    />
                    <text x={strip.x(strip.first) - NAME_WIDTH / 2 - 16} y={row.y + row.height / 2}>
                      {words[direction]}
                    </text>
                  </Pickable>
                )}
              </g>
            );
          })}
          <Gaps strip={strip} y={top} height={directions.length * pitch - 8} units={units} />
        </>
      )}
    </SentenceView>
  );
}

export function MatchingPanel({ state }: { state: State }): ReactNode {
  const words = useWords(WORDS);
  const rows = state.lookUps[state.direction];
  return (
    <>
      <WordsSoFar state={{ ...state, words: wordsIn(state, state.direction).toSorted((a, b) => a.start - b.start) }} />
      <Section title={words.lookUps}>
        <DataTable
          label={words.lookUps}
          rows={rows}
          maxHeight={TABLE_HEIGHT}
          follow={rows.length - 1}
          tone={({ outcome }) => (outcome === 'miss' ? undefined : 'done')}
          columns={[
            { title: '#', cell: (_, index) => index + 1, width: 40 },
            { title: words.tried, cell: (row) => textOf(state, row) },
            { title: words.outcome, cell: ({ outcome }) => words.outcomes[outcome], width: 108 },
          ]}
        />
      </Section>
    </>
  );
}
