import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { fft, type WindowSpan } from '../../../shared/labs/extract.ts';
import { stampedLine } from '../../../shared/stamps.ts';
import { Section } from '../../figures/facts.tsx';
import { Drawing } from '../../figures/panes.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { applyFft, overlaps, windowsPerCell, type FftState } from './fft-state.ts';
import { fftWords } from './fft-words.ts';
import { evenSpans, LineTrack, rectPath, TRACK_HEIGHT } from './line-track.tsx';
import { LinePanel, ResultPanel, summary } from './panels.tsx';
import { focusOf, likelihood, tonesOf, withCommonChanges } from './state.ts';
import { labWords } from './words.ts';
import { Workbench, type ChartSize } from './workbench.tsx';

const LEFT = 52;
const GAP = 6;
const SHADES = 10;
const DETAIL = { width: 270, strip: 30, left: 52 };

type FftFrame = FrameOf<typeof fft, FftState>;

interface Cell {
  path: string;
  /** From 0 to 1. */
  strength: number;
}

/** A heat map as one path for each shade. */
function Heat({ cells }: { cells: Cell[] }): ReactNode {
  const byShade = Map.groupBy(cells, ({ strength }) => Math.round(strength * SHADES));
  return [...byShade].map(([shade, some]) => (
    <path
      key={shade}
      className="extract-heat"
      opacity={0.06 + (0.94 * shade) / SHADES}
      d={some.map(({ path }) => path).join('')}
    />
  ));
}

function barsPath(values: number[], left: number, step: number, base: number, tall: number): string {
  return values
    .map((value, at) => rectPath(left + at * step, base, step > 4 ? step - 1 : step, -tall * value))
    .join('');
}

/** From the bottom up: the signal, its spectra, and a triangle in which each cell is an interval, standing on its windows. */
function Chart({
  state,
  tones,
  width,
  height,
}: ChartSize & { state: FftState; tones: (Tone | undefined)[] }): ReactNode {
  const words = useWords(labWords);
  const { signal, spectra, cells, span, best, kept } = state;
  const count = signal?.strengths.length ?? 1;
  const x = scaleLinear([0, count], [LEFT, width - 2]);
  const step = x(1) - x(0);
  const signalBase = height - TRACK_HEIGHT - GAP;
  const [signalHeight, spectraHeight] = [signalBase * 0.15, signalBase * 0.25];
  const spectraBase = signalBase - signalHeight - GAP;
  const base = spectraBase - spectraHeight - GAP;
  const apex = ({ from, to }: WindowSpan): [number, number] => [
    x((from + to) / 2),
    base - ((to - from) / count) * (base - 2),
  ];

  const bands = spectra.flatMap(({ window, bands: own }) =>
    own.map((value, band) => {
      const tall = spectraHeight / own.length;
      // Most of a spectrum is faint beside its mean, so the root brings it out.
      return {
        path: rectPath(x(window), spectraBase - band * tall, step, -tall),
        strength: Math.min(1, 1.6 * Math.sqrt(value)),
      };
    }),
  );
  const size = windowsPerCell(count);
  const heaviest = Math.max(Number.MIN_VALUE, ...cells.flat());
  const weights = cells.flatMap((row, first) =>
    row.flatMap((weight, last) => {
      const [from, to] = [first * size, Math.min(count, (last + 1) * size)];
      const [inner, next] = [Math.max(from, last * size), Math.min(to, from + size)];
      const corners = [
        { from, to },
        { from: next, to },
        { from: Math.min(next, inner), to: inner },
        { from, to: inner },
      ];
      return {
        path: `M${corners.map((corner) => apex(corner).join(' ')).join('L')}z`,
        strength: (weight / heaviest) ** 2,
      };
    }),
  );
  const tent = (shown: WindowSpan, tone: Tone): ReactNode => (
    <g className={`tone-${tone}`}>
      <path
        className="extract-tent"
        d={`M${x(shown.from)} ${signalBase}V${base}L${apex(shown).join(' ')}L${x(shown.to)} ${base}V${signalBase}`}
      />
      {cells.length > 0 && <circle className="extract-mark" cx={apex(shown)[0]} cy={apex(shown)[1]} r={4} />}
    </g>
  );
  const spans =
    signal?.places.map(([from, to]) => [x(from), x(to)] as const) ?? evenSpans(tones.length, LEFT, width - 2);
  return (
    <Drawing label={words.fftChart} width={width} height={height} className="chart">
      <text y={base - 8}>{words.weight}</text>
      <text y={spectraBase - spectraHeight / 2 + 4}>{words.spectrum}</text>
      <text y={signalBase - signalHeight / 2 + 4}>{words.signal}</text>
      <path
        className="extract-well"
        d={`M${LEFT} ${base}L${apex({ from: 0, to: count }).join(' ')}L${x(count)} ${base}z`}
      />
      <path className="extract-well" d={rectPath(LEFT, spectraBase, x(count) - LEFT, -spectraHeight)} />
      <path className="extract-well" d={rectPath(LEFT, signalBase, x(count) - LEFT, -signalHeight)} />
      <Heat cells={weights} />
      <Heat cells={bands} />
      <path className="extract-ink" d={barsPath(signal?.strengths ?? [], LEFT, step, signalBase, signalHeight)} />
      {span && tent(span, 'current')}
      {best && tent(best, kept ? (kept.length > 0 ? 'done' : 'rejected') : 'waiting')}
      <LineTrack tones={tones} spans={spans} top={base} y={height - TRACK_HEIGHT} label={words.line} />
    </Drawing>
  );
}

function Picture(frame: PictureProps<FftFrame>): ReactNode {
  const words = useWords(labWords);
  const { state } = frame;
  const tones = tonesOf(frame, (line) =>
    overlaps(state, line, state.span) ? 'current' : likelihood(overlaps(state, line, state.best)),
  );
  return (
    <Workbench
      {...{ frame, tones }}
      title={words.fftChart}
      chart={(size) => <Chart {...size} state={state} tones={tones} />}
    />
  );
}

/** One window close up: the one that the clicked line starts in, or else this step's. */
function StatePanel(frame: FftFrame): ReactNode {
  const words = useWords(labWords);
  const { state, scene, selected } = frame;
  const isPicked = stampedLine(selected) !== undefined;
  const inSpan = scene.lines.findIndex((_, line) => overlaps(state, line, state.span));
  const focus = isPicked || inSpan < 0 ? focusOf(frame) : inSpan;
  const start = !isPicked && state.span ? state.span.from : state.signal?.places[focus ?? -1]?.[0];
  const shown = start === undefined ? undefined : state.spectra.at(Math.floor(start));
  const { width, strip, left } = DETAIL;
  return (
    <LinePanel frame={frame} focus={focus}>
      {shown && (
        <Section title={words.window(shown.window + 1)}>
          <Drawing label={words.window(shown.window + 1)} width={width} height={2 * strip + GAP} className="chart">
            {(
              [
                ['signal', shown.wave],
                ['spectrum', shown.bands],
              ] as const
            ).map(([name, values], row) => (
              <g key={name} transform={`translate(0 ${row * (strip + GAP)})`}>
                <text y={strip / 2 + 4}>{words[name]}</text>
                <rect className="extract-well" x={left} width={width - left} height={strip} />
                <path
                  className={row === 0 ? 'extract-ink' : 'extract-heat'}
                  d={barsPath(values, left, (width - left) / values.length, strip, strip)}
                />
              </g>
            ))}
          </Drawing>
        </Section>
      )}
    </LinePanel>
  );
}

export const fftView = defineView(fft, {
  words: fftWords,
  basis: 'reconstruction',
  references: ['李蕾, 王劲林, 白鹤, 等. 基于FFT的网页正文提取算法研究与实现[J]. 计算机工程与应用, 2007, 43(30).'],
  initial: (): FftState => ({ spectra: [], cells: [] }),
  apply: withCommonChanges(applyFft),
  Picture,
  StatePanel,
  ResultPanel,
  summary,
});
