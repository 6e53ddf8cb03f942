import type { ReactNode } from 'react';
import { urlMd5, type Md5Change } from '../../../../shared/labs/dedup/urls.ts';
import { Pane, Scroll } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { md5Words } from './md5-words.ts';
import { applyUrlChange, comparingView, shortUrl, startUrls, UrlInHand, type UrlState } from './parts.tsx';
import { urlWords } from './words.ts';

interface State extends UrlState<Md5Change> {
  /** The comparisons made for the URL in hand. */
  comparisons: NonNullable<Md5Change['compared']>[];
}

const HEX_DIGITS = 16;
const ROOM_FOR_URLS = 620;

function Picture({ scene, state, index, width }: PictureProps<FrameOf<typeof urlMd5, State>>): ReactNode {
  const words = useWords(urlWords);
  const stored = [...state.verdicts.keys()].filter((at) => state.verdicts[at] === 'new');
  const followed = state.work.verdict === 'new' ? state.at : state.comparisons.at(-1)?.against;
  const rowClass = `dedup-digest ${width < ROOM_FOR_URLS ? 'narrow' : ''}`;
  return (
    <>
      <UrlInHand scene={scene} state={state} />
      <div className={`${rowClass} large`} style={{ visibility: state.work.digested ? undefined : 'hidden' }}>
        <b>MD5</b>
        {scene.halves[state.at].map((number, half) => (
          <div key={half}>
            <small>{words.halves[half]}</small>
            <code>{number.toString(16).padStart(HEX_DIGITS, '0')}</code>
            <span aria-hidden>↓</span>
            <code className="box tone-current">{String(number)}</code>
          </div>
        ))}
      </div>
      <Pane title={words.stored}>
        <Scroll label={words.stored} follow={index}>
          {stored.length === 0 && <p className="hint">{words.nothingStored}</p>}
          {stored.map((at) => (
            <div key={at} className={rowClass} data-follow={at === followed || undefined}>
              <span className="ellipsis">
                #{at + 1} {width >= ROOM_FOR_URLS && shortUrl(scene.urls[at].normal)}
              </span>
              {scene.halves[at].map((number, half) => {
                const compared = state.comparisons.find((one) => one.against === at && one.half === half);
                return (
                  <code
                    key={half}
                    className={`box tone-${!compared ? 'done' : compared.isEqual ? 'rejected' : 'marked'}`}
                  >
                    {compared && <b>{compared.isEqual ? '= ' : '≠ '}</b>}
                    {String(number)}
                  </code>
                );
              })}
            </div>
          ))}
        </Scroll>
      </Pane>
    </>
  );
}

export const md5View = defineView(urlMd5, {
  ...comparingView,
  words: md5Words,
  references: [REFERENCES.zhang, REFERENCES.md5],
  initial: (): State => ({ ...startUrls(), comparisons: [] }),
  apply(state, change) {
    applyUrlChange(state, change);
    if (change.at !== undefined) state.comparisons = [];
    if (change.compared) state.comparisons.push(change.compared);
  },
  Picture,
  summary: (result) => [
    ...comparingView.summary(result),
    { label: { zh: '存网址要用的字节', en: 'Bytes as text' }, value: String(result.textBytes) },
    { label: { zh: '存摘要用的字节', en: 'Bytes as digests' }, value: String(result.digestBytes) },
  ],
});
