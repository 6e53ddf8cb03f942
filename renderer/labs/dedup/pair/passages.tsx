import type { ReactNode } from 'react';
import { pairPassages, SIDES, type PairResult, type Passage, type Side } from '../../../../shared/labs/dedup/pair.ts';
import {
  CONCEPT_COUNT,
  CONTENT_METHODS,
  SIMHASH_BITS,
  THRESHOLDS,
  type ContentMethod,
} from '../../../../shared/labs/dedup/settings.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Pane, Panes, Scroll } from '../../../figures/panes.tsx';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { dedupWords } from '../words.ts';
import { MarkedText, type Mark } from './marked-text.tsx';
import { passagesWords } from './passages-words.ts';
import { pairWords } from './words.ts';

type Frame = FrameOf<typeof pairPassages, { passages: Passage[] }>;

/** Every gauge is full for equal texts, and empty for unrelated ones, whose fingerprints differ in half their bits. */
const FULLNESS: Record<ContentMethod, (measure: number) => number> = {
  concepts: (shared) => shared / CONCEPT_COUNT.initial,
  simhash: (distance) => Math.max(0, 1 - (2 * distance) / SIMHASH_BITS),
  minhash: (similarity) => similarity,
};

function Gauge({ method, measure, isDuplicate }: PairResult & { method: ContentMethod }): ReactNode {
  const words = useWords(dedupWords);
  const threshold = THRESHOLDS[method].initial;
  return (
    <div
      className={`dedup-gauge tone-${isDuplicate ? 'marked' : 'waiting'}`}
      role="group"
      aria-label={words.methods[method]}
    >
      <p>
        <span>
          {words.measures[method]} <b>{Number(measure.toFixed(2))}</b>
        </span>
        <b>{isDuplicate ? words.duplicate : words.distinct}</b>
      </p>
      <div className="dedup-track">
        <div className="box" style={{ width: formatPercent(FULLNESS[method](measure)) }} />
        <small style={{ left: formatPercent(FULLNESS[method](threshold)) }}>
          {words.threshold} {threshold}
        </small>
      </div>
    </div>
  );
}

function Picture({ input, scene, state, step, index, result, edit }: PictureProps<Frame>): ReactNode {
  const { sides } = useWords(dedupWords);
  const words = useWords(pairWords);
  const { passage, own, isFinished } = step.change;
  const marksOf = (side: Side): Mark[] => {
    const current = passage?.[side] ?? (side === 'a' ? own : undefined);
    const marks = state.passages.map((found): Mark => ({ span: found[side], tone: 'marked' }));
    return current ? [...marks, { span: current, tone: 'current' }] : marks;
  };
  const titleOf = (side: Side): string =>
    [sides[side], isFinished && result && words.covered(formatPercent(result.share[side], 0)), edit && words.editable]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <Panes>
        {SIDES.map((side) => (
          <Pane key={side} title={titleOf(side)}>
            <Scroll label={words.letters[side]} follow={index} className="dedup-sheet">
              <MarkedText
                text={input[side]}
                marks={marksOf(side)}
                label={words.editText[side]}
                onChange={edit && ((text) => edit({ ...input, [side]: text }))}
              />
            </Scroll>
          </Pane>
        ))}
      </Panes>
      <div className="dedup-gauges">
        {CONTENT_METHODS.toReversed().map((method) => (
          <Gauge key={method} method={method} {...scene.scores[method]} />
        ))}
      </div>
    </>
  );
}

function StatePanel({ input, state: { passages } }: Frame): ReactNode {
  const words = useWords(pairWords);
  return (
    <DataTable
      label={words.passages}
      rows={passages}
      follow={passages.length - 1}
      columns={[
        { title: '#', cell: (_, at) => at + 1, width: 40, numeric: true },
        { title: words.passages, cell: ({ a }) => input.a.slice(...a).replaceAll('**', '') },
      ]}
    />
  );
}

export const passagesView = defineView(pairPassages, {
  words: passagesWords,
  basis: 'published',
  references: [REFERENCES.broder],
  initial: (): Frame['state'] => ({ passages: [] }),
  apply(state, { passage }) {
    if (passage) state.passages.push(passage);
  },
  Picture,
  StatePanel,
  summary: ({ passages, share }) => [
    { label: { zh: pairWords.zh.passages, en: pairWords.en.passages }, value: String(passages.length) },
    { label: { zh: '占甲的比例', en: 'Share of A' }, value: formatPercent(share.a) },
    { label: { zh: '占乙的比例', en: 'Share of B' }, value: formatPercent(share.b) },
  ],
});
