import type { ReactNode } from 'react';
import { pairSimhash, SIDES, type Both, type Side, type SimhashChange } from '../../../../shared/labs/dedup/pair.ts';
import { SIMHASH_BITS } from '../../../../shared/labs/dedup/settings.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Drawing } from '../../../figures/panes.tsx';
import { fitText } from '../../../figures/text-width.ts';
import type { Tone } from '../../../figures/tone.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { dedupWords } from '../words.ts';
import { simhashWords } from './simhash-words.ts';
import { pairSummary } from './summary.ts';
import { pairWords } from './words.ts';

interface State {
  side: Side;
  /** The words added so far, of the page in hand. */
  words: NonNullable<SimhashChange['word']>[];
  sums: number[];
  prints: Both<string>;
  compared: number;
}

type Frame = FrameOf<typeof pairSimhash, State>;

const LABEL_WIDTH = 96;
const ROW = 24;
const WORD_ROWS = 4;
const FONT = 13;
/** In a narrower cell a digit does not fit, and only the fill tells 1 from 0. */
const DIGIT_WIDTH = 9;

interface BitRowProps {
  label: string;
  bits: string;
  y: number;
  cell: number;
  toneAt?: (column: number) => Tone | undefined;
}

function BitRow({ label, bits, y, cell, toneAt }: BitRowProps): ReactNode {
  return (
    <g transform={`translate(${LABEL_WIDTH} ${y})`}>
      <text x={-8} y={15} textAnchor="end">
        {label}
      </text>
      <rect width={cell * SIMHASH_BITS} height={ROW - 4} fill="var(--surface-sunken)" />
      {[...bits].map((bit, column) => {
        const tone = toneAt?.(column) ?? (bit === '1' ? 'done' : 'idle');
        return (
          <g key={column} className={`dedup-digits tone-${tone}`}>
            <rect
              x={column * cell + 0.5}
              width={cell - 1}
              height={ROW - 4}
              rx={2}
              fill={cell < DIGIT_WIDTH && bit === '1' ? 'var(--tone)' : 'var(--tone-fill)'}
            />
            {cell >= DIGIT_WIDTH && (
              <text x={(column + 0.5) * cell} y={14}>
                {bit}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

function Picture({ state, step, width, height }: PictureProps<Frame>): ReactNode {
  const words = useWords(pairWords);
  const { sides } = useWords(dedupWords);
  const { side, sums, prints, compared } = state;
  const { column, word } = step.change;
  const cell = (width - LABEL_WIDTH - 2) / SIMHASH_BITS;
  const xOf = (at: number): number => LABEL_WIDTH + at * cell;
  const [sumsTop, printsTop] = [ROW * (WORD_ROWS + 1) + 8, height - 3 * ROW];
  const zero = (sumsTop + printsTop - 8) / 2;
  const largest = Math.max(1, ...sums.map(Math.abs));
  const differing = Array.from({ length: compared }, (_, at) => at).filter((at) => prints.a[at] !== prints.b[at]);
  const [frameTop, frameBottom] =
    compared > 0
      ? [printsTop, printsTop + 2 * ROW]
      : word
        ? [ROW, printsTop - 4]
        : [sumsTop, printsTop + ROW * (SIDES.indexOf(side) + 1)];
  return (
    <Drawing label="SimHash" width={width} height={height}>
      <text x={LABEL_WIDTH - 8} y={15} textAnchor="end" fontWeight={600}>
        {sides[side]}
      </text>
      {Array.from({ length: SIMHASH_BITS / 8 }, (_, byte) => (
        <text key={byte} className="dedup-small tone-idle" x={xOf(byte * 8 + 0.5)} y={15} textAnchor="middle">
          {byte * 8 + 1}
        </text>
      ))}
      {state.words.slice(-WORD_ROWS).map(({ text, weight, bits }, row) => (
        <g key={text} fontWeight={text === word?.text ? 700 : undefined} opacity={word && text !== word.text ? 0.7 : 1}>
          <BitRow
            label={`${fitText(text, FONT, LABEL_WIDTH - 40)} ×${weight}`}
            bits={bits}
            y={ROW * (row + 1)}
            cell={cell}
          />
        </g>
      ))}
      <text x={LABEL_WIDTH - 8} y={zero + 4} textAnchor="end">
        {words.sums}
      </text>
      <text className="dedup-small tone-idle" x={LABEL_WIDTH - 8} y={sumsTop + 10} textAnchor="end">
        +{largest}
      </text>
      <text className="dedup-small tone-idle" x={LABEL_WIDTH - 8} y={printsTop - 10} textAnchor="end">
        −{largest}
      </text>
      {sums.map((sum, at) => {
        const size = (Math.abs(sum) / largest) * (zero - sumsTop);
        return (
          <rect
            key={at}
            className={`tone-${sum > 0 ? 'done' : 'idle'}`}
            fill="var(--tone)"
            x={xOf(at) + 1}
            width={cell - 2}
            y={sum > 0 ? zero - size : zero}
            height={size}
          />
        );
      })}
      <line className="chart-axis" x1={LABEL_WIDTH} x2={width} y1={zero} y2={zero} />
      {SIDES.map((one, row) => (
        <BitRow
          key={one}
          label={words.prints[one]}
          bits={prints[one]}
          y={printsTop + row * ROW}
          cell={cell}
          toneAt={(at) => (differing.includes(at) ? 'rejected' : undefined)}
        />
      ))}
      {compared > 0 && (
        <g className="tone-rejected" fontWeight={700}>
          <text x={LABEL_WIDTH - 8} y={height - 8} textAnchor="end">
            {words.differing(differing.length)}
          </text>
          {differing.map((at) => (
            <text key={at} x={xOf(at + 0.5)} y={height - 8} textAnchor="middle">
              ×
            </text>
          ))}
        </g>
      )}
      {column !== undefined && (
        <rect
          className="dedup-wire tone-current"
          x={xOf(column) - 1}
          y={frameTop - 3}
          width={cell + 2}
          height={frameBottom - frameTop + 2}
          rx={3}
        />
      )}
    </Drawing>
  );
}

function StatePanel({ state }: Frame): ReactNode {
  const words = useWords(pairWords);
  return (
    <DataTable
      label={words.word}
      rows={state.words}
      follow={state.words.length - 1}
      columns={[
        { title: words.word, cell: ({ text }) => text },
        { title: words.weight, cell: ({ weight }) => weight, width: 60, numeric: true },
        { title: words.hash, cell: ({ bits }) => bits },
      ]}
    />
  );
}

export const simhashView = defineView(pairSimhash, {
  words: simhashWords,
  basis: 'published',
  references: [REFERENCES.charikar, REFERENCES.manku],
  initial: (): State => ({ side: 'a', words: [], sums: [], prints: { a: '', b: '' }, compared: 0 }),
  apply(state, { side = state.side, word, sums, bits, compared }) {
    if (side !== state.side) Object.assign(state, { side, words: [], sums: [] });
    if (word) state.words.push(word);
    if (sums) state.sums = sums;
    if (bits) state.prints[side] = bits;
    state.compared = compared ?? 0;
  },
  Picture,
  StatePanel,
  summary: (result) => pairSummary('simhash', result),
});
