import type { ReactNode } from 'react';
import type { FrontierEntry } from '../../../shared/labs/crawl/steps.ts';
import { BarList } from '../../figures/bar-list.tsx';
import { Pickable, usePicking } from '../../figures/pickable.tsx';
import { useWords } from '../../locales/language.ts';
import { MAX_ALL_DRAWN } from './crawl-graph.tsx';
import { nameOf, toneOf, type CrawlState } from './state.ts';
import { crawlWords } from './words.ts';
import './crawl.css';

const CARD_PITCH = 30;
const BAR_PITCH = 26;
const NOTE_HEIGHT = 20;
const CHIP_WIDTH = 84;

interface ListProps {
  state: CrawlState;
  height: number;
}

interface CardsProps extends ListProps {
  kind: 'queue' | 'stack';
  /** Shown on each card in place of its depth. */
  measure?: (entry: FrontierEntry) => number;
}

/** A queue hangs from its front and a stack stands on its bottom. Either way, the top card goes next. */
export function WaitingCards({ state, height, kind, measure }: CardsProps): ReactNode {
  const words = useWords(crawlWords);
  const { head, size } = state.frontier;
  const { candidates } = usePicking();
  const [first, last] = kind === 'queue' ? words.queueEnds : words.stackEnds;
  const room = Math.floor((height - 2 * NOTE_HEIGHT) / CARD_PITCH);
  const shown = head.slice(0, room);
  const top = kind === 'stack' ? height - NOTE_HEIGHT - shown.length * CARD_PITCH : NOTE_HEIGHT;
  const rest = size - shown.length;
  // In an exercise the list would give the answer away, and a small graph is enough to work it out.
  if (candidates && state.urls.length <= MAX_ALL_DRAWN) return <p className="hint">{words.hiddenForNow}</p>;
  return (
    <div className={`crawl-waiting crawl-${kind}`} style={{ height }}>
      <div className="crawl-end" style={{ top: top - NOTE_HEIGHT }}>
        {size > 0 ? `↑ ${first}` : words.empty}
      </div>
      {shown.map((entry, place) => {
        const { node, deferred } = entry;
        const known = state.urls[node];
        return (
          <Pickable
            key={node}
            as="div"
            id={known.url}
            label={nameOf(known)}
            className="crawl-card box tone-waiting"
            style={{ top: top + place * CARD_PITCH }}
          >
            <span className="ellipsis">{nameOf(known)}</span>
            <small>
              {deferred ? words.deferred : measure ? Number(measure(entry).toPrecision(2)) : words.depthOf(known.depth)}
            </small>
          </Pickable>
        );
      })}
      {size > 0 && (
        <div className="crawl-end" style={{ top: top + shown.length * CARD_PITCH - 2 }}>
          {rest > 0 ? `⋮ ${words.more(rest)}` : last}
        </div>
      )}
    </div>
  );
}

/** The head of a priority queue. Its bars slide as they are reordered. */
export function WaitingBars({
  state,
  height,
  measure,
  describe,
}: ListProps & { measure: (entry: FrontierEntry) => number; describe?: (entry: FrontierEntry) => string }): ReactNode {
  const words = useWords(crawlWords);
  const { head, size } = state.frontier;
  const { candidates } = usePicking();
  const shown = head.slice(0, Math.floor((height - NOTE_HEIGHT) / BAR_PITCH));
  // In an exercise the student picks by the numbers, so the order is that of finding.
  if (candidates) shown.sort((a, b) => a.node - b.node);
  const bars = shown.map((entry) => {
    const known = state.urls[entry.node];
    return {
      id: known.url,
      label: nameOf(known),
      value: measure(entry),
      tone: 'waiting',
      text: entry.deferred ? words.deferred : candidates ? undefined : describe?.(entry),
    } as const;
  });
  return (
    <div className="crawl-bars" style={{ height }}>
      <BarList bars={bars} pickable />
      <div className="crawl-note">
        {size === 0 ? words.empty : size > shown.length && `⋮ ${words.more(size - shown.length)}`}
      </div>
    </div>
  );
}

/** The visited set on one line, the latest last. */
export function VisitedStrip({ state, width }: { state: CrawlState; width: number }): ReactNode {
  const words = useWords(crawlWords);
  const { visited, urls } = state;
  const shown = visited.slice(-Math.max(1, Math.floor(width / CHIP_WIDTH) + 4));
  return (
    <div className="crawl-visited">
      <span className="crawl-visited-title">{words.visited(visited.length)}</span>
      <div className="crawl-visited-chips">
        {shown.toReversed().map((node) => (
          <span key={node} className={`chip box ellipsis tone-${toneOf(urls[node])}`} title={urls[node].url}>
            {nameOf(urls[node])}
          </span>
        ))}
      </div>
    </div>
  );
}
