import type { MouseEvent, ReactNode } from 'react';
import { lineStamp, stampedLine } from '../../../shared/stamps.ts';
import { usePicking } from '../../figures/pickable.tsx';
import { TONES, type Tone } from '../../figures/tone.ts';
import { pointerIn } from '../../figures/pointer.ts';

export const TRACK_HEIGHT = 34;
const CELL_HEIGHT = 12;
const CROWDED_LINES = 80;
const LABEL_SPACING = 44;

export type Span = readonly [left: number, right: number];

export function rectPath(x: number, y: number, width: number, height: number): string {
  return `M${x.toFixed(1)} ${y.toFixed(1)}h${width.toFixed(2)}v${height.toFixed(1)}h${(-width).toFixed(2)}z`;
}

/** A span with a little room on both sides, so that neighbours stay apart. */
export function inset([left, right]: Span): [x: number, width: number] {
  const gap = Math.min(1.5, (right - left) * 0.12);
  return [left + gap, Math.max(0.5, right - left - 2 * gap)];
}

/** One path for each tone, however many lines there are. */
export function TonedPaths({
  tones,
  pathOf,
}: {
  tones: (Tone | undefined)[];
  pathOf: (line: number) => string;
}): ReactNode {
  return TONES.toReversed().map((tone) => (
    <path
      key={tone}
      className={`extract-mark tone-${tone} ${tones.length > CROWDED_LINES ? 'crowded' : ''}`}
      d={tones.map((own, line) => ((own ?? 'idle') === tone ? pathOf(line) : '')).join('')}
    />
  ));
}

interface LineTrackProps {
  tones: (Tone | undefined)[];
  spans: Span[];
  /** The chart reaches from `top` down to the track, which starts at `y`. */
  top?: number;
  y: number;
  label: string;
}

/** The page's lines as a strip under a chart. A click on either picks the nearest line, and the pick shows on both. */
export function LineTrack({ tones, spans, top = 0, y, label }: LineTrackProps): ReactNode {
  const { selected, candidates, pick } = usePicking();
  if (spans.length === 0) return null;
  const [left, right] = [spans[0][0], spans[spans.length - 1][1]];
  const height = y + CELL_HEIGHT + 2 - top;
  const marked = [...(candidates ?? [selected])].flatMap((id) => {
    const span = spans[stampedLine(id) ?? -1];
    return span ? [span] : [];
  });

  const pickNearest = (event: MouseEvent<SVGElement>): void => {
    const x = left + pointerIn(event).x;
    const away = spans.map(([from, to]) => Math.max(from - x, x - to));
    const id = lineStamp(away.indexOf(Math.min(...away)));
    if (!candidates || candidates.has(id)) pick?.(id);
  };
  let lastLabel = -Infinity;
  const labels = [];
  for (const [line, [from, to]] of spans.entries()) {
    const x = (from + to) / 2;
    if (x - lastLabel < LABEL_SPACING || (line > 0 && (line + 1) % 5 !== 0) || x > right - 8) continue;
    lastLabel = x;
    labels.push(
      <text key={line} x={x} y={y + TRACK_HEIGHT - 6} textAnchor="middle">
        {line + 1}
      </text>,
    );
  }
  return (
    <g>
      <text y={y + CELL_HEIGHT - 1}>{label}</text>
      <TonedPaths
        tones={tones}
        pathOf={(line) => rectPath(inset(spans[line])[0], y, inset(spans[line])[1], CELL_HEIGHT)}
      />
      {labels}
      {marked.map(([from, to]) => (
        <rect key={from} className="extract-picked" x={from - 1} y={top} width={to - from + 2} height={height} rx={3} />
      ))}
      {pick && (
        <rect className="extract-hit" x={left} y={top} width={right - left} height={height} onClick={pickNearest} />
      )}
    </g>
  );
}

/** Lines side by side, all equally wide. */
export function evenSpans(count: number, left: number, right: number): Span[] {
  const width = (right - left) / count;
  return Array.from({ length: count }, (_, line) => [left + line * width, left + (line + 1) * width]);
}
