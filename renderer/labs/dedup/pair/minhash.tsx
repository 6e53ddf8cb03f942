import type { ReactNode } from 'react';
import {
  pairMinhash,
  SIDES,
  type Both,
  type HashedShingle,
  type MinhashChange,
} from '../../../../shared/labs/dedup/pair.ts';
import { candidateChance } from '../../../../shared/labs/dedup/settings.ts';
import { Facts } from '../../../figures/facts.tsx';
import { LineChart, type Point } from '../../../figures/line-chart.tsx';
import { Pane, PANE_GAP, Panes, Scroll } from '../../../figures/panes.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { formatNumber } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { dedupWords } from '../words.ts';
import { minhashWords } from './minhash-words.ts';
import { pairSummary } from './summary.ts';
import { pairWords } from './words.ts';

interface State {
  cut: string[];
  sizes?: Both<number>;
  /** The latest hash function's order. */
  order?: MinhashChange['hashed'];
  /** For each hash function so far, the shingle that is each text's least. */
  signatures: (Both<string> & { isEqual: boolean })[];
  bands: boolean[];
  jaccard?: number;
}

type Frame = FrameOf<typeof pairMinhash, State>;

const TOP_HEIGHT = 142;
const CARD_WIDTH = 100;
const CHART_SHARE = 0.32;
const ROOM_FOR_CHART = 620;
const CURVE_POINTS = 50;
const CHARACTERS_SHOWN = 36;

function Cutting({ input, state, step }: Frame): ReactNode {
  const [start, end] = step.change.window?.span ?? [0, 0];
  return (
    <>
      <div className="dedup-cutting ellipsis">
        {input.a.slice(Math.max(0, start - CHARACTERS_SHOWN / 2), start)}
        {end > 0 && <mark className="box tone-current">{input.a.slice(start, end)}</mark>}
        {input.a.slice(end, end + CHARACTERS_SHOWN)}…
      </div>
      <div className="chips">
        {state.cut.map((shingle, index) => (
          <span key={index} className="chip box tone-waiting">
            {shingle}
          </span>
        ))}
      </div>
    </>
  );
}

function Order({ order, room }: { order: NonNullable<State['order']>; room: number }): ReactNode {
  const words = useWords(pairWords);
  const tone = ({ owner }: HashedShingle): Tone => (owner === 'both' ? 'marked' : 'waiting');
  return (
    <div className="dedup-order">
      {order.smallest.slice(0, Math.floor(room / CARD_WIDTH)).map((shingle) => (
        <div key={shingle.value}>
          <div className={`box tone-${tone(shingle)}`}>
            <small>{shingle.value.toFixed(4)}</small>
            <b title={shingle.text}>{shingle.text}</b>
            <small>{words.owners[shingle.owner]}</small>
          </div>
          {SIDES.map((side) => order.least[side].value === shingle.value && <p key={side}>{words.firstOf[side]}</p>)}
        </div>
      ))}
    </div>
  );
}

function Bands({ state, step, params: { bands, rows } }: Frame): ReactNode {
  const words = useWords(pairWords);
  const { hashed, band: judged } = step.change;
  const cellTone = (which: number): Tone => {
    if (which >= state.signatures.length) return 'idle';
    if (hashed && which === state.signatures.length - 1) return 'current';
    return state.signatures[which].isEqual ? 'marked' : 'waiting';
  };
  return (
    <div className="dedup-bands">
      {Array.from({ length: bands }, (_, band) => {
        const isEqual = state.bands.at(band);
        const tone = judged && band === state.bands.length - 1 ? 'current' : isEqual ? 'done' : 'idle';
        return (
          <div key={band}>
            <div className={`dedup-band box tone-${tone}`}>
              {Array.from({ length: rows }, (__, row) => band * rows + row).flatMap((which) =>
                SIDES.map((side) => (
                  <span
                    key={side + which}
                    className={`box ellipsis tone-${cellTone(which)}`}
                    title={state.signatures[which]?.[side]}
                  >
                    {state.signatures[which]?.[side]}
                  </span>
                )),
              )}
            </div>
            {words.band(band + 1)} <b>{isEqual !== undefined && (isEqual ? '=' : '≠')}</b>
          </div>
        );
      })}
    </div>
  );
}

function Picture(props: PictureProps<Frame>): ReactNode {
  const words = useWords(pairWords);
  const { measures } = useWords(dedupWords);
  const { state, params, index, width, height } = props;
  const chartWidth = Math.round(width * CHART_SHARE);
  const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, at): Point => {
    const similarity = at / CURVE_POINTS;
    return [similarity, candidateChance(similarity, params.bands, params.rows)];
  });
  return (
    <Panes direction="column">
      <Pane title={state.order ? words.order(state.signatures.length) : words.cutting} size={TOP_HEIGHT}>
        {state.order ? <Order order={state.order} room={width} /> : <Cutting {...props} />}
      </Pane>
      <Panes>
        <Pane title={words.signatures}>
          <Scroll label={words.signatures} follow={index}>
            <Bands {...props} />
          </Scroll>
        </Pane>
        {width >= ROOM_FOR_CHART && (
          <LineChart
            width={chartWidth}
            height={Math.min(chartWidth, height - TOP_HEIGHT - PANE_GAP)}
            x={{ label: measures.minhash, domain: [0, 1] }}
            y={{ label: words.chance, domain: [0, 1] }}
            series={[{ label: words.chance, points: curve }]}
            cursor={state.jaccard}
          />
        )}
      </Panes>
    </Panes>
  );
}

function StatePanel({ state: { sizes, signatures, bands, jaccard } }: Frame): ReactNode {
  const words = useWords(pairWords);
  const { measures } = useWords(dedupWords);
  return (
    <Facts
      facts={[
        [words.shingles.a, sizes?.a ?? '–'],
        [words.shingles.b, sizes?.b ?? '–'],
        [words.agreed, `${signatures.filter(({ isEqual }) => isEqual).length} / ${signatures.length}`],
        [words.equalBands, `${bands.filter(Boolean).length} / ${bands.length}`],
        [measures.minhash, jaccard ?? '–'],
      ]}
    />
  );
}

export const minhashView = defineView(pairMinhash, {
  words: minhashWords,
  basis: 'published',
  references: [REFERENCES.broder, REFERENCES.mmds],
  initial: (): State => ({ cut: [], signatures: [], bands: [] }),
  apply(state, { window, sizes, hashed, band, jaccard }) {
    if (window) state.cut.push(window.text);
    if (sizes) state.sizes = sizes;
    if (band) state.bands.push(band.isEqual);
    state.jaccard = jaccard;
    if (!hashed) return;
    const { a, b } = hashed.least;
    state.order = hashed;
    state.signatures.push({ a: a.text, b: b.text, isEqual: a.value === b.value });
  },
  Picture,
  StatePanel,
  summary: (result) => [
    ...pairSummary('minhash', result),
    { label: { zh: '由签名估计的相似度', en: 'Estimated from the signatures' }, value: formatNumber(result.estimate) },
  ],
});
