import type { ReactNode } from 'react';
import { gapId } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { Placeholder } from '../../controls/placeholder.tsx';
import { Drawing } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { fitText, textWidth } from '../../figures/text-width.ts';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import type { SentenceState, Word } from './state.ts';
import { stripAround, wrapStrips, type Span, type Strip } from './strip.ts';
import './segment.css';

const WORDS = defineWords({
  zh: {
    sentence: (number: number) => `第 ${number} 句`,
    part: (first: number, last: number, size: number) => `第 ${first}–${last} 字，共 ${size} 字`,
    gap: (before: string, after: string) =>
      before && after ? `“${before}”与“${after}”之间` : before ? '句末' : '句首',
    tooLong: '这段文字没有标点，太长了，画不下',
    tooLongHint: '它已经切分完毕，请看右侧的“结果”。',
  },
  en: {
    sentence: (number) => `Sentence ${number}`,
    part: (first, last, size) => `characters ${first}–${last} of ${size}`,
    gap: (before, after) => (before && after ? `Between ${before} and ${after}` : before ? 'The end' : 'The start'),
    tooLong: 'This text has no punctuation, and is too long to draw',
    tooLongHint: 'It has been segmented: see Result.',
  },
});

export const CAPTION_HEIGHT = 20;
const MAX_PAPER_STRIPS = 4;
const EDGE = 16;
const BOX_INSET = 3;
const MIN_FONT = 12;
const GAP_TARGET = 24;

interface SentenceViewProps {
  state: SentenceState;
  width: number;
  paper: boolean;
  /** What must be in view. */
  focus: Span;
  /** The narrowest and widest that a character may be, and the room kept free on each side. */
  cells: [min: number, max: number];
  gutters?: [left: number, right: number];
  height: number | ((strip: Strip) => number);
  children: (strip: Strip) => ReactNode;
}

/** Lays out the sentence being worked on. On screen a long one slides; on paper it wraps. */
export function SentenceView({
  state,
  width,
  paper,
  focus,
  cells,
  gutters = [0, 0],
  height,
  children,
}: SentenceViewProps): ReactNode {
  const words = useWords(WORDS);
  const { units, number } = state;
  if (units.length === 0) return <Placeholder title={words.tooLong}>{words.tooLongHint}</Placeholder>;
  const room = {
    left: gutters[0] + EDGE,
    width: width - gutters[0] - gutters[1] - 2 * EDGE,
    minCell: cells[0],
    maxCell: cells[1],
  };
  const strips = paper ? wrapStrips(units, focus, room, MAX_PAPER_STRIPS) : [stripAround(units, focus, room)];
  return strips.map((strip, index) => {
    const isPart = strip.units.length < units.length;
    const caption = [
      words.sentence(number),
      ...(isPart ? [words.part(strip.first + 1, strip.last, units.length)] : []),
    ].join(' · ');
    return (
      <Drawing
        key={index}
        className="segment-drawing"
        label={caption}
        width={width}
        height={typeof height === 'number' ? height : height(strip)}
      >
        <text className="segment-note segment-start" y={7}>
          {caption}
        </text>
        {children(strip)}
      </Drawing>
    );
  });
}

interface RowProps {
  strip: Strip;
  y: number;
  height: number;
}

/** A box around some units. */
export function SpanBox({ strip, y, height, span, tone }: RowProps & { span: Span; tone: Tone }): ReactNode {
  if (!strip.shows(span)) return null;
  const left = strip.x(span.start) + BOX_INSET;
  const width = Math.max(1, strip.x(span.end) - BOX_INSET - left);
  return (
    <rect
      className={`shape segment-box tone-${tone}`}
      x={left}
      rx={Math.min(8, height / 4)}
      {...{ y, width, height }}
    />
  );
}

/** Units, each in the middle of its cell. */
export function Letters({ strip, y, height, units, span }: RowProps & { units: string[]; span?: Span }): ReactNode {
  const size = Math.min(height * 0.62, strip.cell * 0.56);
  return strip.units
    .filter((unit) => !span || (unit >= span.start && unit < span.end))
    .map((unit) => {
      const text = units[unit].trim().slice(0, 80) || '␣';
      const room = strip.x(unit + 1) - strip.x(unit) - 4 * BOX_INSET;
      const fontSize = Math.max(MIN_FONT, Math.min(size, room / textWidth(text, 1)));
      return (
        <text key={unit} x={strip.middle(unit)} y={y + height / 2} fontSize={fontSize}>
          {text.length > 2 ? fitText(text, fontSize, room + 1) : text}
        </text>
      );
    });
}

/** The sentence: loose characters, the words cut so far, and what is being looked at. */
export function Characters({
  units,
  words,
  current,
  ...row
}: RowProps & { units: string[]; words: Word[]; current?: Span }): ReactNode {
  const boxes = [...words.filter(row.strip.shows), ...(current ? [current] : [])];
  const isLoose = (unit: number): boolean => !boxes.some(({ start, end }) => unit >= start && unit < end);
  return (
    <g>
      {row.strip.units.filter(isLoose).map((unit) => (
        <SpanBox key={unit} {...row} span={{ start: unit, end: unit + 1 }} tone="idle" />
      ))}
      {words.filter(row.strip.shows).map((word) => (
        <SpanBox key={word.start} {...row} span={word} tone={word.isNew ? 'marked' : 'done'} />
      ))}
      {current && <SpanBox {...row} span={current} tone="current" />}
      <Letters {...row} units={units} />
    </g>
  );
}

interface GapsProps extends RowProps {
  units: string[];
  /** The top and bottom of what can be clicked, if that is more than the row. */
  target?: [top: number, bottom: number];
}

/** The places to cut. They show only when pointed at, or when an exercise offers them. */
export function Gaps({ strip, y, height, units, target = [y - 8, y + height + 4] }: GapsProps): ReactNode {
  const words = useWords(WORDS);
  return [...strip.units, strip.last].map((gap) => (
    <Pickable
      key={gap}
      as="g"
      id={gapId(gap)}
      label={words.gap(units[gap - 1] ?? '', units[gap] ?? '')}
      className="segment-gap"
    >
      <rect x={strip.x(gap) - GAP_TARGET / 2} y={target[0]} width={GAP_TARGET} height={target[1] - target[0]} />
      <path d={`M${strip.x(gap)} ${y - 2}v${height + 4}M${strip.x(gap) - 4} ${y - 8}h8l-4 6z`} />
    </Pickable>
  ));
}
