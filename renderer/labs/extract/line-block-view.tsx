import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX } from 'd3-shape';
import type { ReactNode } from 'react';
import { lineBlock, type LineBlockChange } from '../../../shared/labs/extract.ts';
import { Drawing } from '../../figures/panes.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { Threshold, ValueAxis } from './axis.tsx';
import { lineBlockWords } from './line-block-words.ts';
import { LineTrack, TRACK_HEIGHT } from './line-track.tsx';
import { LinePanel, ResultPanel, summary } from './panels.tsx';
import { likelihood, tonesOf, withCommonChanges, type CommonState } from './state.ts';
import { labWords } from './words.ts';
import { Workbench, type ChartSize } from './workbench.tsx';

const LEFT = 40;

interface State extends CommonState {
  layout?: Extract<LineBlockChange, { type: 'rows' }>;
  heights: number[];
  hills: { from: number; to: number }[];
  highest?: number;
  scanned: number;
}

type LineBlockFrame = FrameOf<typeof lineBlock, State>;

function apply(state: State, change: LineBlockChange): void {
  if (change.type === 'rows') state.layout = change;
  else if (change.type === 'highest') state.highest = change.hill;
  else {
    state.heights.push(...change.heights);
    state.scanned = change.line + 1;
    if (change.hill?.from === state.hills.at(-1)?.from) state.hills.pop();
    if (change.hill) state.hills.push(change.hill);
  }
}

function hillTone({ highest, kept }: State, hill: number): Tone {
  if (highest === undefined) return 'waiting';
  return hill !== highest || kept?.length === 0 ? 'rejected' : kept ? 'done' : 'waiting';
}

/** The distribution as a range of hills, with the threshold across it. */
function Chart({ state, tones, width, height }: ChartSize & { state: State; tones: (Tone | undefined)[] }): ReactNode {
  const words = useWords(labWords);
  const { layout, heights, hills, current } = state;
  const { rows = [...tones.keys()], count = tones.length, threshold = 0, top = 100 } = layout ?? {};
  const x = scaleLinear([0, count], [LEFT, width - 2]);
  const y = scaleLinear([0, top], [height - TRACK_HEIGHT - 6, 10]).nice(4);
  const outline = area<number>()
    .x((_, row) => x(row + 0.5))
    .y0(y(0))
    .y1((value) => y(value))
    .curve(curveMonotoneX)(heights);
  return (
    <Drawing label={words.lineBlockChart} width={width} height={height} className="chart">
      <ValueAxis scale={y} left={LEFT} right={width - 2} />
      <path className="extract-range" d={outline ?? ''} />
      {hills.map(({ from, to }, hill) => (
        // A nested drawing shows the same outline through a window as wide as the hill.
        <svg key={from} x={x(from)} width={x(to + 0.5) - x(from)} height={height} overflow="hidden">
          <path
            className={`shape tone-${hillTone(state, hill)}`}
            transform={`translate(${-x(from)} 0)`}
            d={outline ?? ''}
          />
        </svg>
      ))}
      {layout && <Threshold y={y(threshold)} left={LEFT} right={width - 2} label={`${words.threshold} ${threshold}`} />}
      {current !== undefined && (
        <line
          className="chart-cursor tone-current"
          x1={x(rows[current] + 0.5)}
          x2={x(rows[current] + 0.5)}
          y1={4}
          y2={y(0)}
        />
      )}
      <LineTrack
        tones={tones}
        spans={rows.map((row) => [x(row), x(row + 1)])}
        y={height - TRACK_HEIGHT}
        label={words.line}
      />
    </Drawing>
  );
}

function Picture(frame: PictureProps<LineBlockFrame>): ReactNode {
  const words = useWords(labWords);
  const { layout, hills, highest, scanned } = frame.state;
  const standing = highest === undefined ? hills : [hills[highest]];
  const isOnHill = (row: number): boolean => standing.some(({ from, to }) => row >= from && row < to);
  const tones = tonesOf(frame, (line) =>
    likelihood(layout && line < scanned ? isOnHill(layout.rows[line]) : undefined),
  );
  return (
    <Workbench
      {...{ frame, tones }}
      title={words.lineBlockChart}
      chart={(size) => <Chart {...size} state={frame.state} tones={tones} />}
    />
  );
}

export const lineBlockView = defineView(lineBlock, {
  words: lineBlockWords,
  basis: 'published',
  references: ['陈鑫. 基于行块分布函数的通用网页正文抽取.'],
  initial: (): State => ({ heights: [], hills: [], scanned: 0 }),
  apply: withCommonChanges(apply),
  Picture,
  StatePanel: (frame) => <LinePanel frame={frame} />,
  ResultPanel,
  summary,
});
