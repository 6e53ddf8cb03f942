import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';

interface PanesProps {
  direction?: 'row' | 'column';
  style?: CSSProperties;
  children: ReactNode;
}

/** The gap between panes, and the height of a pane's title, for pictures that divide their room by arithmetic. */
export const PANE_GAP = 12;
export const PANE_TITLE_HEIGHT = 24;

/** Divides the picture into panes. */
export function Panes({ direction = 'row', style, children }: PanesProps): ReactNode {
  return (
    <div className="panes" style={{ flexDirection: direction, gap: PANE_GAP, ...style }}>
      {children}
    </div>
  );
}

interface PaneProps {
  title?: ReactNode;
  /** Pixels along the panes' direction, or `content`. Without it the pane shares what is left. */
  size?: number | 'content';
  children: ReactNode;
}

export function Pane({ title, size, children }: PaneProps): ReactNode {
  const flex = size === undefined ? undefined : size === 'content' ? 'none' : `0 0 ${size}px`;
  return (
    <div className={size === undefined ? 'pane pane-flexible' : 'pane'} style={{ flex }}>
      {title !== undefined && (
        <div className="pane-title" style={{ height: PANE_TITLE_HEIGHT }}>
          {title}
        </div>
      )}
      {children}
    </div>
  );
}

interface ScrollProps {
  label: string;
  /** When this changes, the child that has `data-follow`, or else the current tone, is brought into view. */
  follow?: unknown;
  className?: string;
  children: ReactNode;
}

/** Scrolls on screen, and grows to its full height on paper. */
export function Scroll({ label, follow, className = '', children }: ScrollProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const target = box.current?.querySelector('[data-follow]') ?? box.current?.querySelector('.tone-current');
    if (follow !== undefined) target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [follow]);
  return (
    <div ref={box} className={`scroll ${className}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

interface DrawingProps {
  label: string;
  width: number;
  height: number;
  className?: string;
  children: ReactNode;
}

/** An SVG canvas in pixels. Its text takes the ink colour, or the ink of the tone around it. */
export function Drawing({ label, width, height, className = '', children }: DrawingProps): ReactNode {
  return (
    <svg
      className={`drawing ${className}`}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="group"
      aria-label={label}
    >
      {children}
    </svg>
  );
}
