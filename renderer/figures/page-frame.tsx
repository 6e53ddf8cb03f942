import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { frameSource, layOut, unionOf, type Box, type PageLayout } from './page-frame-document.ts';
import './page-frame.css';
import { usePicking } from './pickable.tsx';
import type { Tone } from './tone.ts';

export interface Region {
  /** What a click on it picks. */
  id: string;
  /** The stamps that it encloses (`shared/stamps.ts`). By default, its id is its one stamp. */
  stamps?: string[];
  /** Without one it is clear, and can still be picked. */
  tone?: Tone;
  /** What a screen reader and the tooltip call it. */
  label: string;
  /** A few characters at its corner. */
  badge?: string;
  /** For regions that a click turns on and off. */
  pressed?: boolean;
}

interface PageFrameProps {
  /** From the engine's `buildPreview`. The frame loads again only when this changes. */
  html: string;
  label: string;
  width: number;
  height: number;
  /** Shows the whole page, however tall. */
  paper?: boolean;
  /** Later regions lie over earlier ones. They are picked through the `PickingContext`. */
  regions?: Region[];
  /** The id of a region to keep in view. */
  follow?: string;
  /** The width of the window that the page is laid out in. A page that needs more gets it. */
  viewport?: number;
}

const DEFAULT_VIEWPORT = 760;
const SCROLLBAR = 12;
/** A followed region that starts lower in the view than this is scrolled up. */
const LOWEST_FOLLOWED = 0.75;
const PADDING = 2;
/** How far a badge stands above its region. At the top of the page it goes inside. */
const BADGE_RISE = 12;
const MAX_PAPER_HEIGHT = 2400;

function boxOf({ boxes }: PageLayout, { id, stamps = [id] }: Region): Box | undefined {
  const found = stamps.flatMap((stamp) => boxes.get(stamp) ?? []);
  return found.length > 0 ? found.reduce(unionOf) : undefined;
}

/** ↑ and ↓ walk the regions, so that hundreds of them are one tab stop. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  const { currentTarget: view } = event;
  const buttons = [...view.querySelectorAll<HTMLElement>('button')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const firstInView = buttons.find((button) => button.offsetTop >= view.scrollTop);
  const next = at < 0 ? firstInView : buttons[at + (event.key === 'ArrowDown' ? 1 : -1)];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A web page, shown safely and scaled to fit, with regions painted over it. */
export function PageFrame(props: PageFrameProps): ReactNode {
  const { html, label, width, height, paper = false, regions = [], follow, viewport = DEFAULT_VIEWPORT } = props;
  const { selected, candidates, pick } = usePicking();
  const view = useRef<HTMLDivElement>(null);
  const source = useMemo(() => frameSource(html), [html]);
  const [loaded, setLoaded] = useState<{ source: string; layout: PageLayout }>();
  const [screenful, setScreenful] = useState(0);
  const layout = loaded?.source === source ? loaded.layout : undefined;

  const fit = (width - (paper ? 0 : SCROLLBAR)) / (layout?.width ?? viewport);
  const scale = Math.min(1, fit, paper && layout ? MAX_PAPER_HEIGHT / layout.height : 1);
  const placed = regions.flatMap((region) => {
    const box = layout && boxOf(layout, region);
    if (!box) return [];
    const corner = { left: box.left * scale - PADDING, top: box.top * scale - PADDING / 2 };
    return { region, box: { ...corner, width: box.width * scale + 2 * PADDING, height: box.height * scale + PADDING } };
  });
  // Only the regions near the view are drawn.
  const isNear = ({ top, height: tall }: Box): boolean =>
    top < (screenful + 3) * height && top + tall > (screenful - 1) * height;

  const bringIntoView = useEffectEvent((id: string | undefined) => {
    const box = placed.find(({ region }) => region.id === id)?.box;
    if (!box || !view.current || paper) return;
    const { scrollTop } = view.current;
    if (box.top >= scrollTop && box.top <= scrollTop + height * LOWEST_FOLLOWED) return;
    view.current.scrollTop = box.top - height / 4;
  });
  useLayoutEffect(() => bringIntoView(selected), [selected, layout]);
  useLayoutEffect(() => bringIntoView(follow), [follow, layout]);

  return (
    <div
      ref={view}
      className="page-frame"
      style={{ width, [paper ? 'minHeight' : 'height']: height }}
      role="group"
      aria-label={label}
      aria-busy={!layout}
      tabIndex={0}
      onKeyDown={moveFocus}
      onScroll={({ currentTarget }) => setScreenful(Math.floor(currentTarget.scrollTop / height))}
    >
      <div className="page-frame-page" style={layout && { width: layout.width * scale, height: layout.height * scale }}>
        <iframe
          key={viewport}
          inert
          title={label}
          sandbox="allow-same-origin"
          srcDoc={source}
          style={{ scale }}
          onLoad={({ currentTarget }) => setLoaded({ source, layout: layOut(currentTarget, viewport) })}
        />
        {placed.map(({ region: { id, tone, label: name, badge, pressed = id === selected }, box }) => {
          if (!paper && !isNear(box)) return null;
          const className = `page-region ${tone ? `tone-${tone}` : ''} ${id === selected ? 'selected' : ''}`;
          const content = badge && <b className={box.top < BADGE_RISE ? 'inside' : undefined}>{badge}</b>;
          if (!pick || (candidates && !candidates.has(id))) {
            return (
              <div key={id} className={className} style={box}>
                {content}
              </div>
            );
          }
          return (
            <button
              key={id}
              type="button"
              className={`${className} ${candidates ? 'candidate' : ''}`}
              style={box}
              tabIndex={candidates ? 0 : -1}
              title={name}
              aria-label={name}
              aria-pressed={candidates ? undefined : pressed}
              data-pick={id}
              onClick={() => pick(id)}
            >
              {content}
            </button>
          );
        })}
      </div>
    </div>
  );
}
