import type { ReactNode } from 'react';
import { describeProblem } from '../../../../shared/labs/crawl/fetching.ts';
import type {
  Recheck,
  RecheckOutcome,
  recrawlAlgorithm,
  TextChanges,
  Validators,
} from '../../../../shared/labs/crawl/recrawl.ts';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { Section } from '../../../figures/facts.tsx';
import { Pane, Panes, Scroll } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { useLanguage, useWords } from '../../../locales/language.ts';
import type { FrameOf, PictureProps } from '../../lab.ts';
import { recrawlLabels } from './recrawl-words.ts';
import './revisit.css';

export interface RecrawlState {
  outcomes: RecheckOutcome[];
}
export type RecrawlFrame = FrameOf<typeof recrawlAlgorithm, RecrawlState>;

const LOOKS: Record<RecheckOutcome, [tone: Tone, sign: string]> = {
  unmodified: ['done', '='],
  same: ['done', '≈'],
  changed: ['marked', '≠'],
  moved: ['rejected', '→'],
  gone: ['rejected', '×'],
  failed: ['rejected', '!'],
};
/** With more pages than this, a tile has no room for its title. */
const TITLED_PAGES = 36;

function headerLines(headers: [name: string, value: string | undefined][]): string {
  return headers.map(([name, value]) => (value ? `\n${name}: ${value}` : '')).join('');
}

function Changes({ added, removed, addedCount, removedCount }: TextChanges): ReactNode {
  const words = useWords(recrawlLabels);
  const hidden = addedCount + removedCount - added.length - removed.length;
  const lines = [...removed.map((line) => ['rejected', `− ${line}`]), ...added.map((line) => ['marked', `+ ${line}`])];
  return (
    <Section title={words.changes}>
      {lines.map(([tone, line], index) => (
        <div key={index} className={`recrawl-line box tone-${tone}`}>
          {line}
        </div>
      ))}
      {lines.length === 0 && <p className="hint">{words.reordered}</p>}
      {hidden > 0 && <p className="hint">{words.more(hidden)}</p>}
    </Section>
  );
}

function Conversation({ url, sent, recheck }: { url: string; sent: Validators; recheck?: Recheck }): ReactNode {
  const language = useLanguage();
  const words = recrawlLabels[language];
  return (
    <>
      <Section title={words.request}>
        <pre className="recrawl-message box tone-idle">
          GET {urlLabel(url)}
          {headerLines([
            ['If-None-Match', sent.etag],
            ['If-Modified-Since', sent.lastModified],
          ])}
        </pre>
      </Section>
      {recheck && (
        <Section title={words.response}>
          <pre className={`recrawl-message box tone-${LOOKS[recheck.outcome][0]}`}>
            {recheck.problem
              ? describeProblem(recheck.problem, recheck.status)[language]
              : `HTTP ${recheck.status} · ${words.outcomes[recheck.outcome]}`}
            {headerLines([
              ['ETag', recheck.received.etag],
              ['Last-Modified', recheck.received.lastModified],
            ])}
          </pre>
        </Section>
      )}
      {recheck?.changes && <Changes {...recheck.changes} />}
    </>
  );
}

/** The page whose exchange is on show: the one clicked, or this step's, or at the end the first that changed. */
function inFocus({
  state,
  step: { change },
  result,
  selected,
}: RecrawlFrame): { page: number; sent: Validators; recheck?: Recheck } | undefined {
  const firstChanged = change.kind === 'overview' ? Math.max(0, state.outcomes.indexOf('changed')) : -1;
  const page = Number(selected) < state.outcomes.length ? Number(selected) : firstChanged;
  const recheck = page < state.outcomes.length ? result?.rechecks[page] : undefined;
  if (recheck) return { page, sent: recheck.sent, recheck };
  if (change.kind === 'overview') return undefined;
  return change.kind === 'ask' ? change : { ...change, sent: change.recheck.sent };
}

export function RecrawlPicture(frame: PictureProps<RecrawlFrame>): ReactNode {
  const { scene, state, step, index, width } = frame;
  const words = useWords(recrawlLabels);
  const focus = inFocus(frame);
  const isTitled = scene.pages.length <= TITLED_PAGES;
  const title = words.pages(state.outcomes.length, scene.pages.length) + (frame.paper ? '' : words.click);
  return (
    <Panes>
      <Pane title={title} size={width / 2}>
        <Scroll label={title} follow={index}>
          <div
            className="recrawl-tiles"
            style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${isTitled ? 128 : 26}px, 1fr))` }}
          >
            {scene.pages.map(({ url, title: name }, page) => {
              const outcome = state.outcomes.at(page);
              const [tone, sign] = outcome ? LOOKS[outcome] : ['waiting', '?'];
              const isCurrent = step.change.kind !== 'overview' && step.change.page === page;
              return (
                <Pickable
                  key={url}
                  as="div"
                  id={String(page)}
                  label={name || url}
                  className={`recrawl-tile ellipsis box tone-${isCurrent ? 'current' : tone}`}
                  style={{ textAlign: isTitled ? undefined : 'center' }}
                >
                  {sign} {isTitled && (name || urlLabel(url))}
                </Pickable>
              );
            })}
          </div>
        </Scroll>
      </Pane>
      <Pane title={focus && scene.pages[focus.page].title}>
        <Scroll label={words.response} className="stack">
          {focus && <Conversation {...focus} url={scene.pages[focus.page].url} />}
        </Scroll>
      </Pane>
    </Panes>
  );
}
