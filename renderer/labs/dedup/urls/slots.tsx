import type { ReactNode } from 'react';
import { urlHash, type SlotChange } from '../../../../shared/labs/dedup/urls.ts';
import { Scroll } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { applyUrlChange, comparingView, shortUrl, startUrls, UrlInHand, type UrlState } from './parts.tsx';
import { slotsWords } from './slots-words.ts';
import { urlWords } from './words.ts';

interface State extends UrlState<SlotChange> {
  /** The slot of each URL that was kept, and −1 for the others. */
  homes: number[];
}

const CODE_WIDTH = 28;
const LABEL_AND_SUM_WIDTH = 270;
const LEADING_CHARACTERS = 3;

/** The terms of the sum. URLs mostly differ at the end, so the middle is what gets left out. */
function Terms({ url, room }: { url: string; room: number }): ReactNode {
  const words = useWords(urlWords);
  const fitting = Math.max(LEADING_CHARACTERS + 2, Math.floor(room / CODE_WIDTH));
  const places = Array.from({ length: Math.min(url.length, fitting) }, (_, index) =>
    index < LEADING_CHARACTERS || url.length <= fitting
      ? index
      : index === LEADING_CHARACTERS
        ? -1
        : url.length - fitting + index,
  );
  return (
    <div className="dedup-terms">
      <small>{words.place}</small>
      <small>{words.character}</small>
      <small>{words.code}</small>
      {places.flatMap((at) =>
        (at < 0 ? ['', '…', ''] : [at + 1, url[at], url.charCodeAt(at)]).map((part, row) => (
          <code key={`${at} ${row}`} className={row === 1 && at >= 0 ? 'box tone-idle' : undefined}>
            {part}
          </code>
        )),
      )}
    </div>
  );
}

function Picture({ scene, state, params, width, index }: PictureProps<FrameOf<typeof urlHash, State>>): ReactNode {
  const words = useWords(urlWords);
  const { sum, slot, against, verdict } = state.work;
  const chains = Map.groupBy(state.homes.keys(), (at) => state.homes[at]);
  const toneOf = (at: number): string =>
    at !== against || verdict === 'new' ? 'done' : verdict ? 'rejected' : 'marked';
  return (
    <>
      <UrlInHand scene={scene} state={state} />
      <div className="dedup-sum" style={{ visibility: sum === undefined ? 'hidden' : undefined }}>
        <Terms url={scene.urls[state.at].normal} room={width - LABEL_AND_SUM_WIDTH} />
        <p>
          Σ k·Cₖ = {sum}
          <br />
          {sum} mod {params.slots} = <b>{slot ?? '?'}</b>
        </p>
      </div>
      <Scroll label={words.slots} follow={index}>
        {Array.from({ length: params.slots }, (_, number) => (
          <div key={number} className="dedup-chain">
            <b className={`box tone-${number === slot ? 'current' : 'idle'}`}>
              {words.slot} {number}
            </b>
            {chains.get(number)?.map((at) => (
              <span key={at} className="dedup-link">
                <span className={`chip box ellipsis tone-${toneOf(at)}`} title={scene.urls[at].normal}>
                  #{at + 1} {shortUrl(scene.urls[at].normal)}
                </span>
              </span>
            ))}
          </div>
        ))}
      </Scroll>
    </>
  );
}

export const slotsView = defineView(urlHash, {
  ...comparingView,
  words: slotsWords,
  references: [REFERENCES.gao],
  initial: (): State => ({ ...startUrls(), homes: [] }),
  apply(state, change) {
    applyUrlChange(state, change);
    if (change.verdict) state.homes[state.at] = change.verdict === 'new' ? state.work.slot! : -1;
  },
  Picture,
  summary: (result) => [
    ...comparingView.summary(result),
    { label: { zh: '冲突次数', en: 'Collisions' }, value: String(result.collisions) },
    { label: { zh: '最长的链', en: 'Longest chain' }, value: String(result.longestChain) },
  ],
});
