import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type PointerEvent as ReactPointerEvent, type ReactNode, type WheelEvent } from 'react';
import { useLanguage } from '../../locales/language.ts';
import { pointerIn } from '../pointer.ts';
import { clamp, type Point, type Size } from './model.ts';
import { WORDS } from './words.ts';

const DRAG_THRESHOLD = 4;
const MAX_ZOOM = 5;
const ZOOM_STEP = 1.4;

/** Follows a press once it has moved far enough not to be a click. Distances are in the element's own units. */
export function followDrag(
  press: ReactPointerEvent<SVGGraphicsElement>,
  move: (by: Point) => void,
  drop?: (by: Point) => void,
): void {
  if (press.button !== 0) return;
  const target = press.currentTarget;
  const scale = target.getScreenCTM()?.a ?? 1;
  const listening = new AbortController();
  let by: Point | undefined;
  const onMove = (event: PointerEvent): void => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!by && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    // Capturing also keeps the release from counting as a click on the node.
    target.setPointerCapture(event.pointerId);
    by = { x: x / scale, y: y / scale };
    move(by);
  };
  const onEnd = (): void => {
    listening.abort();
    if (by) drop?.(by);
  };
  window.addEventListener('pointermove', onMove, listening);
  for (const ending of ['pointerup', 'pointercancel']) window.addEventListener(ending, onEnd, listening);
}

interface ViewportProps extends Size {
  paper: boolean;
  /** Controls for the top left corner. */
  tools?: ReactNode;
  children: ReactNode;
}

const WHOLE = { x: 0, y: 0, zoom: 1 };

/** An SVG that zooms and pans on screen, and is always whole on paper. */
export function Viewport({ width, height, paper, tools, children }: ViewportProps): ReactNode {
  const language = useLanguage();
  const [view, setView] = useState(WHOLE);
  const show = (x: number, y: number, zoom: number): void =>
    setView({ x: clamp(x, 0, width - width / zoom), y: clamp(y, 0, height - height / zoom), zoom });
  const zoomBy = (factor: number, at: Point = { x: width / 2, y: height / 2 }): void => {
    const zoom = clamp(view.zoom * factor, 1, MAX_ZOOM);
    show(view.x + at.x / view.zoom - at.x / zoom, view.y + at.y / view.zoom - at.y / zoom, zoom);
  };
  const onWheel = (event: WheelEvent<SVGSVGElement>): void => {
    zoomBy(ZOOM_STEP ** (-event.deltaY / 200), pointerIn(event));
  };
  const buttons = [
    { words: WORDS.zoomIn, Icon: ZoomIn, press: () => zoomBy(ZOOM_STEP) },
    { words: WORDS.zoomOut, Icon: ZoomOut, press: () => zoomBy(1 / ZOOM_STEP) },
    { words: WORDS.fit, Icon: Maximize, press: () => setView(WHOLE) },
  ];
  return (
    <div className={`graph ${view.zoom > 1 ? 'zoomed' : ''}`} style={{ width, height }}>
      <svg
        role="group"
        aria-label={WORDS.graph[language]}
        width={width}
        height={height}
        viewBox={`${view.x} ${view.y} ${width / view.zoom} ${height / view.zoom}`}
        onWheel={onWheel}
        onPointerDown={(event) =>
          view.zoom > 1 && followDrag(event, (by) => show(view.x - by.x, view.y - by.y, view.zoom))
        }
      >
        {children}
      </svg>
      {!paper && tools}
      {!paper && (
        <div className="graph-zoom">
          {buttons.map(({ words, Icon, press }) => (
            <button key={words.en} type="button" aria-label={words[language]} title={words[language]} onClick={press}>
              <Icon size={14} aria-hidden />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
