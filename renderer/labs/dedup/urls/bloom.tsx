import type { ReactNode } from 'react';
import { urlBloom, type BloomChange } from '../../../../shared/labs/dedup/urls.ts';
import { Drawing, Pane, Scroll } from '../../../figures/panes.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { bloomWords } from './bloom-words.ts';
import {
  applyUrlChange,
  shortUrl,
  startUrls,
  UrlInHand,
  urlSummary,
  UrlTable,
  Verdict,
  VERDICT_TONES,
  type UrlState,
} from './parts.tsx';
import { urlWords } from './words.ts';

interface State extends UrlState<BloomChange> {
  /** For each bit that is 1, the URL that set it. */
  setters: Record<number, number | undefined>;
}

type Props = PictureProps<FrameOf<typeof urlBloom, State>>;

const CELL = { least: 24, most: 44, height: 34 };
const HASH = { width: 84, height: 26 };
const FIRST_ROW = 104;
const ROW_HEIGHT = 72;
const SCROLLBAR = 16;
const HISTORY_SHOWN = 40;

function BitArray({ state: { work, setters }, params: { bits, hashes }, width: room }: Props): ReactNode {
  const words = useWords(urlWords);
  const width = room - SCROLLBAR;
  const rows = Math.ceil(bits / Math.floor(width / CELL.least));
  const columns = Math.ceil(bits / rows);
  const cell = Math.min(CELL.most, width / columns);
  const xOf = (bit: number): number => (width - columns * cell) / 2 + ((bit % columns) + 0.5) * cell;
  const yOf = (bit: number): number => FIRST_ROW + Math.floor(bit / columns) * ROW_HEIGHT;
  const spacing = Math.min(HASH.width + 40, width / hashes);
  const toneOf = (bit: number): Tone => {
    if (!work.positions?.includes(bit)) return setters[bit] === undefined ? 'idle' : 'done';
    return work.verdict && work.verdict !== 'new' ? VERDICT_TONES[work.verdict] : 'current';
  };
  return (
    <Drawing label={words.bits} width={width} height={FIRST_ROW + rows * ROW_HEIGHT - 14} className="dedup-bloom">
      {work.positions?.map((bit, which) => {
        const x = width / 2 + (which - (hashes - 1) / 2) * spacing;
        const boxWidth = Math.min(HASH.width, spacing - 4);
        const bend = (HASH.height + FIRST_ROW) / 2;
        return (
          <g key={which} className={`tone-${toneOf(bit)}`}>
            <path
              className="dedup-wire"
              d={`M${x} ${HASH.height + 4}C${x} ${bend} ${xOf(bit)} ${bend - 20} ${xOf(bit)} ${yOf(bit) - 18}`}
            />
            <rect className="shape" x={x - boxWidth / 2} y={4} width={boxWidth} height={HASH.height} rx={6} />
            <text x={x} y={22}>
              h{which + 1} = {bit}
            </text>
          </g>
        );
      })}
      {Array.from({ length: bits }, (_, bit) => (
        <g key={bit} className={`tone-${toneOf(bit)}`} transform={`translate(${xOf(bit)} ${yOf(bit)})`}>
          <text className="dedup-small" y={-5}>
            {bit}
          </text>
          <rect className="shape" x={1.5 - cell / 2} width={cell - 3} height={CELL.height} rx={4} />
          <text className="dedup-bit" y={23}>
            {setters[bit] === undefined ? 0 : 1}
          </text>
          {setters[bit] !== undefined && (
            <text className="dedup-small" y={CELL.height + 15}>
              #{setters[bit] + 1}
            </text>
          )}
        </g>
      ))}
    </Drawing>
  );
}

function Picture(props: Props): ReactNode {
  const words = useWords(urlWords);
  const { scene, state } = props;
  const { stranger, verdict } = state.work;
  return (
    <>
      {stranger ? (
        <div className="dedup-url">
          <span>{words.stranger}</span>
          <div>
            <code className="box tone-current">{stranger}</code>
            <Verdict verdict={verdict} />
          </div>
        </div>
      ) : (
        <UrlInHand scene={scene} state={state} />
      )}
      <Scroll label={words.bits}>
        <BitArray {...props} />
        <p className="hint dedup-note">{words.bitsHint}</p>
        <Pane title={words.history} size="content">
          <div className="chips">
            {[...state.verdicts.entries()].slice(-HISTORY_SHOWN).map(([at, given]) => (
              <span key={at} className={`chip box tone-${VERDICT_TONES[given]}`}>
                #{at + 1} {shortUrl(scene.urls[at].normal)}
              </span>
            ))}
          </div>
        </Pane>
      </Scroll>
    </>
  );
}

export const bloomView = defineView(urlBloom, {
  words: bloomWords,
  basis: 'published',
  references: [REFERENCES.bloom],
  initial: (): State => ({ ...startUrls(), setters: {} }),
  apply(state, change) {
    if (change.stranger) {
      state.work = change;
      return;
    }
    applyUrlChange(state, change);
    if (change.verdict) for (const bit of state.work.positions!) state.setters[bit] ??= state.at;
  },
  Picture,
  StatePanel: UrlTable,
  summary: (result) => [
    ...urlSummary(result),
    { label: { zh: '因误判而漏掉', en: 'Lost to false positives' }, value: String(result.mistaken) },
    { label: { zh: '置 1 的位', en: 'Bits set' }, value: formatPercent(result.fill) },
    {
      label: { zh: '误判率（公式）', en: 'False positives, by formula' },
      value: formatPercent(result.expectedRate, 2),
    },
    { label: { zh: '误判率（实测）', en: 'False positives, measured' }, value: formatPercent(result.measuredRate, 2) },
  ],
});
