import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { similarity, type SimilarityChange } from '../../../shared/labs/extract.ts';
import { Section } from '../../figures/facts.tsx';
import { Formula } from '../../figures/formula.tsx';
import { Drawing } from '../../figures/panes.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { ValueAxis } from './axis.tsx';
import { evenSpans, inset, LineTrack, rectPath, TonedPaths, TRACK_HEIGHT } from './line-track.tsx';
import { LinePanel, ResultPanel, summary } from './panels.tsx';
import { similarityWords } from './similarity-words.ts';
import { focusOf, likelihood, tonesOf, withCommonChanges, type CommonState } from './state.ts';
import { labWords } from './words.ts';
import { Workbench, type ChartSize } from './workbench.tsx';

const LEFT = 48;
const STRIP = 26;
const STRIP_GAP = 6;

type Weighed = Extract<SimilarityChange, { type: 'weigh' }>;

interface State extends CommonState {
  seed?: number;
  weighed: Weighed[];
}

type SimilarityFrame = FrameOf<typeof similarity, State>;

/** The two similarities as strips, over a waterfall of the lines' values: the body is its biggest climb. */
function Chart({
  state: { weighed, seed, kept },
  tones,
  width,
  height,
}: ChartSize & { state: State; tones: (Tone | undefined)[] }): ReactNode {
  const words = useWords(labWords);
  const spans = evenSpans(tones.length, LEFT, width - 2);
  const sums = [0];
  for (const { value } of weighed) sums.push(sums[sums.length - 1] + value);
  const [top, bottom] = [2 * (STRIP + STRIP_GAP) + 16, height - TRACK_HEIGHT - 8];
  const y = scaleLinear([Math.min(-10, ...sums), Math.max(10, ...sums)], [bottom, top]);
  const barOf = (line: number): string => {
    if (line >= weighed.length) return '';
    const [x, wide] = inset(spans[line]);
    const [from, to] = [y(sums[line]), y(sums[line + 1])];
    return rectPath(x, Math.min(from, to), wide, Math.max(1.5, Math.abs(to - from)));
  };
  const climb = kept?.length ? { from: kept[0], to: kept[kept.length - 1] + 1 } : undefined;
  return (
    <Drawing label={words.similarityChart} width={width} height={height} className="chart">
      {(['tag', 'text'] as const).map((measure, row) => {
        const base = STRIP + row * (STRIP + STRIP_GAP);
        const bars = weighed.map((one) =>
          rectPath(inset(spans[one.line])[0], base, inset(spans[one.line])[1], -STRIP * one[measure]),
        );
        return (
          <g key={measure}>
            <text y={base - 8}>{words[measure]}</text>
            <rect className="extract-well" x={LEFT} y={base - STRIP} width={width - 2 - LEFT} height={STRIP} />
            <path className="extract-ink" d={bars.join('')} />
          </g>
        );
      })}
      <ValueAxis scale={y} left={LEFT} right={width - 2} />
      {climb && (
        <g className="tone-done">
          <path
            className="extract-band"
            d={rectPath(
              spans[climb.from][0],
              y(sums[climb.to]),
              spans[climb.to - 1][1] - spans[climb.from][0],
              y(sums[climb.from]) - y(sums[climb.to]),
            )}
          />
          <text className="extract-note" x={Math.min(spans[climb.from][0], width - 110)} y={y(sums[climb.to]) - 4}>
            {words.climb} +{Math.round(sums[climb.to] - sums[climb.from])}
          </text>
        </g>
      )}
      <TonedPaths tones={tones} pathOf={barOf} />
      {seed !== undefined && (
        <path
          className="extract-mark tone-marked"
          transform={`translate(${(spans[seed][0] + spans[seed][1]) / 2} ${bottom + 7})`}
          d="M0 0l-5 -8h10z"
        />
      )}
      <LineTrack tones={tones} spans={spans} y={height - TRACK_HEIGHT} label={words.line} />
    </Drawing>
  );
}

function Picture(frame: PictureProps<SimilarityFrame>): ReactNode {
  const words = useWords(labWords);
  const { seed, weighed } = frame.state;
  const tones = tonesOf(frame, (line) =>
    line === seed ? 'marked' : likelihood(weighed[line] && weighed[line].value > 0),
  );
  return (
    <Workbench
      {...{ frame, tones }}
      title={words.similarityChart}
      badge={(line) => (line === seed ? words.seed : undefined)}
      chart={(size) => <Chart {...size} state={frame.state} tones={tones} />}
    />
  );
}

function StatePanel(frame: SimilarityFrame): ReactNode {
  const words = useWords(labWords);
  const one = frame.state.weighed[focusOf(frame) ?? -1] as Weighed | undefined;
  const tex = ({ own, tag, text, links, value }: Weighed): string =>
    String.raw`${own.toFixed(0)}\times(${tag.toFixed(2)}+${text.toFixed(2)}-${frame.params.threshold})-0.5\times${links.toFixed(0)}-2\approx\mathbf{${value.toFixed(1)}}`;
  return (
    <LinePanel frame={frame}>
      {one && (
        <Section title={words.valueOf(one.line + 1)}>
          <Formula tex={tex(one)} />
        </Section>
      )}
    </LinePanel>
  );
}

export const similarityView = defineView(similarity, {
  words: similarityWords,
  basis: 'reconstruction',
  references: ['熊子奇, 张晖, 林茂松. 基于相似度的中文网页正文提取算法.'],
  initial: (): State => ({ weighed: [] }),
  apply: withCommonChanges((state: State, change: SimilarityChange) => {
    if (change.type === 'seed') state.seed = change.line;
    else state.weighed.push(change);
  }),
  Picture,
  StatePanel,
  ResultPanel,
  summary,
});
