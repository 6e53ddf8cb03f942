import { Fragment, type ReactNode } from 'react';
import { pairConcepts, SIDES, type Both, type Concept, type Side } from '../../../../shared/labs/dedup/pair.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Drawing, Scroll } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { fitText } from '../../../figures/text-width.ts';
import type { Tone } from '../../../figures/tone.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { dedupWords } from '../words.ts';
import { conceptsWords } from './concepts-words.ts';
import { pairSummary } from './summary.ts';
import { pairWords } from './words.ts';

interface State extends Both<Concept[]> {
  /** For each of the first page's concepts so far, its place among the second's, or −1. */
  places: number[];
}

type Frame = FrameOf<typeof pairConcepts, State>;

const FACTORS = ['tf', 'idf', 'tag', 'length', 'speech'] as const;
const FACTORS_HEIGHT = 58;
const HEAD = 24;
const ROW = { least: 24, most: 40 };
const WORD_WIDTH = 92;
const VALUE_WIDTH = 44;
const FONT = 14;
const SCROLLBAR = 16;

const rounded = (value: number): number => Number(value.toFixed(2));

function Factors({ concept }: { concept: Concept | undefined }): ReactNode {
  const words = useWords(pairWords);
  return (
    <div className="dedup-factors">
      {concept && (
        <>
          <b>{concept.word}</b>
          {FACTORS.map((factor, index) => (
            <Fragment key={factor}>
              {index > 0 && '×'}
              <span>
                {rounded(concept[factor])}
                <small>{words.factors[factor]}</small>
              </span>
            </Fragment>
          ))}
          =
          <span>
            <b>{concept.weight.toFixed(1)}</b>
            <small>{words.weight}</small>
          </span>
        </>
      )}
    </div>
  );
}

function Picture({ state, step, params, selected, index, width: room, height }: PictureProps<Frame>): ReactNode {
  const words = useWords(pairWords);
  const { sides } = useWords(dedupWords);
  const { picked, matched } = step.change;
  const width = room - SCROLLBAR;
  const row = Math.max(ROW.least, Math.min(ROW.most, Math.floor((height - FACTORS_HEIGHT - HEAD) / params.count)));
  const [middle, reach] = [width / 2, width / 10];
  const barRoom = middle - reach - WORD_WIDTH - VALUE_WIDTH;
  const heaviest = Math.max(...SIDES.map((side) => state[side][0]?.weight ?? 0));
  const yOf = (rank: number): number => HEAD + (rank + 0.5) * row;
  const toneOf = (side: Side, rank: number): Tone => {
    if (picked?.side === side && rank === state[side].length - 1) return 'current';
    if (matched?.[SIDES.indexOf(side)] === rank) return 'current';
    if (side === 'a' ? state.places[rank] >= 0 : state.places.includes(rank)) return 'marked';
    return state.places.length > (side === 'a' ? rank : state.a.length - 1) ? 'idle' : 'waiting';
  };
  const chosen = SIDES.flatMap((side) => state[side].filter((_, rank) => `${side}:${rank}` === selected))[0];
  return (
    <>
      <Factors concept={picked?.concept ?? chosen ?? state.a[matched?.[0] ?? 0]} />
      <Scroll label={words.concepts} follow={index}>
        <Drawing label={words.concepts} width={width} height={HEAD + params.count * row}>
          {state.places.length > 0 && (
            <text x={middle} y={16} textAnchor="middle" fontWeight={600}>
              {words.sharedCount(state.places.filter((place) => place >= 0).length)}
            </text>
          )}
          {state.places.map(
            (place, rank) =>
              place >= 0 && (
                <path
                  key={rank}
                  className={`dedup-wire tone-${toneOf('a', rank)}`}
                  d={`M${middle - reach} ${yOf(rank)}C${middle} ${yOf(rank)} ${middle} ${yOf(place)} ${middle + reach} ${yOf(place)}`}
                />
              ),
          )}
          {SIDES.map((side) => {
            // The two columns mirror each other, so each is measured outwards from the middle.
            const xOf = (out: number): number => middle + (side === 'a' ? -1 : 1) * (reach + out);
            const across = (out: number, size: number): object => ({
              x: Math.min(xOf(out), xOf(out + size)),
              width: size,
            });
            return (
              <g key={side}>
                <text x={xOf(WORD_WIDTH / 2)} y={16} textAnchor="middle">
                  {sides[side]}
                </text>
                {Array.from({ length: params.count }, (_, rank) => {
                  const box = (
                    <rect
                      className="shape"
                      {...across(0, WORD_WIDTH)}
                      y={yOf(rank) - row / 2 + 2}
                      height={row - 4}
                      rx={6}
                    />
                  );
                  if (!state[side][rank])
                    return (
                      <g key={rank} className="tone-idle">
                        {box}
                      </g>
                    );
                  const { word, weight } = state[side][rank];
                  const bar = (weight / heaviest) * barRoom;
                  return (
                    <Pickable
                      key={rank}
                      as="g"
                      id={`${side}:${rank}`}
                      label={word}
                      className={`tone-${toneOf(side, rank)}`}
                    >
                      {box}
                      <text x={xOf(WORD_WIDTH / 2)} y={yOf(rank) + 5} textAnchor="middle" fontSize={FONT}>
                        {fitText(word, FONT, WORD_WIDTH - 6)}
                      </text>
                      <rect
                        {...across(WORD_WIDTH + 4, bar)}
                        y={yOf(rank) - 5}
                        height={10}
                        rx={3}
                        fill="var(--tone)"
                        opacity={0.55}
                      />
                      <text x={xOf(WORD_WIDTH + bar + 8)} y={yOf(rank) + 4} textAnchor={side === 'a' ? 'end' : 'start'}>
                        {weight.toFixed(1)}
                      </text>
                    </Pickable>
                  );
                })}
              </g>
            );
          })}
        </Drawing>
      </Scroll>
    </>
  );
}

function StatePanel({ state }: Frame): ReactNode {
  const words = useWords(pairWords);
  const rows = SIDES.flatMap((side) => state[side].map((concept) => ({ ...concept, side })));
  const titles = ['tf', 'idf', 'C', 'L', 'P'];
  return (
    <DataTable
      label={words.concepts}
      rows={rows}
      follow={rows.length - 1}
      columns={[
        { title: words.word, cell: ({ side, word }) => `${words.letters[side]} ${word}` },
        ...FACTORS.map((factor, index) => ({
          title: titles[index],
          cell: (concept: Concept) => Number(concept[factor].toFixed(1)),
          width: factor === 'idf' ? 42 : 34,
          numeric: true,
        })),
      ]}
    />
  );
}

export const conceptsView = defineView(pairConcepts, {
  words: conceptsWords,
  basis: 'reconstruction',
  references: [REFERENCES.gao],
  initial: (): State => ({ a: [], b: [], places: [] }),
  apply(state, { picked, matched }) {
    if (picked) state[picked.side].push(picked.concept);
    if (matched) state.places.push(matched[1]);
  },
  Picture,
  StatePanel,
  summary: (result) => pairSummary('concepts', result),
});
