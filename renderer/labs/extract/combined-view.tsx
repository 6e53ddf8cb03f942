import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { chanceOf, CLUE_GROUPS, combined, type CombinedChange, type Vote } from '../../../shared/labs/extract.ts';
import { Drawing } from '../../figures/panes.tsx';
import type { Tone } from '../../figures/tone.ts';
import { formatPercent } from '../../locales/format.ts';
import { useWords } from '../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { Threshold, ValueAxis } from './axis.tsx';
import { combinedWords } from './combined-words.ts';
import { evenSpans, LineTrack, TonedPaths, TRACK_HEIGHT } from './line-track.tsx';
import { LinePanel, ResultPanel, summary } from './panels.tsx';
import { focusOf, likelihood, tonesOf, withCommonChanges, type CommonState } from './state.ts';
import { labWords } from './words.ts';
import { Workbench, type ChartSize } from './workbench.tsx';

const LEFT = 44;
const REASONS_HEIGHT = 92;
const FULL_PART = 5;
const SMALLEST_PART = 0.05;

interface State extends CommonState {
  first: Vote[];
  final?: Vote[];
  cut?: number;
}

type CombinedFrame = FrameOf<typeof combined, State>;

function withPull({ logOdds, parts }: Vote, pull: number): Vote {
  return { logOdds: logOdds + pull, parts: { ...parts, neighbours: pull } };
}

function apply(state: State, change: CombinedChange): void {
  if (change.type === 'vote') state.first.push(change.vote);
  else if (change.type === 'review') state.final = state.first.map((vote, line) => withPull(vote, change.pulls[line]));
  else if (change.type === 'cut') state.cut = change.logOdds;
}

function percent(share: number): string {
  return formatPercent(share, 0);
}

/** How hard each group of clues pushed one line up or down. */
function Reasons({ vote, line, width }: { vote: Vote; line: number; width: number }): ReactNode {
  const words = useWords(labWords);
  const [zero, reach] = [REASONS_HEIGHT / 2 - 6, REASONS_HEIGHT / 2 - 14];
  const column = width / (CLUE_GROUPS.length + 1.4);
  return (
    <>
      <rect className="extract-well" width={width} height={REASONS_HEIGHT} rx={6} />
      <text className="extract-label" x={0.7 * column} y={26}>
        {words.lineNumber(line + 1)}
      </text>
      <text className="extract-label extract-chance" x={0.7 * column} y={56}>
        {percent(chanceOf(vote.logOdds))}
      </text>
      <line className="chart-axis" x1={1.4 * column} x2={width - 8} y1={zero} y2={zero} />
      {CLUE_GROUPS.map((group, place) => {
        const part = vote.parts[group];
        const tall = Math.min(1, Math.abs(part) / FULL_PART) * reach;
        return (
          <g key={group} transform={`translate(${(place + 1.9) * column} 0)`}>
            <rect
              className={`extract-mark tone-${part > 0 ? 'waiting' : 'rejected'}`}
              x={-11}
              y={part > 0 ? zero - tall : zero}
              width={22}
              height={tall}
            />
            <text className="extract-label" y={part > 0 ? zero + 10 : zero - 10}>
              {Math.abs(part) < SMALLEST_PART ? '–' : `${part > 0 ? '+' : '−'}${Math.abs(part).toFixed(1)}`}
            </text>
            <text y={REASONS_HEIGHT - 6} textAnchor="middle">
              {words.clues[group]}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** Each line's chance as a dot on a stem. After the second round, a ring shows where the first had put it. */
function Chart({
  frame,
  tones,
  width,
  height,
}: ChartSize & { frame: CombinedFrame; tones: (Tone | undefined)[] }): ReactNode {
  const words = useWords(labWords);
  const { first, final, cut } = frame.state;
  const votes = final ?? first;
  const spans = evenSpans(tones.length, LEFT, width - 2);
  const trackTop = height - REASONS_HEIGHT - TRACK_HEIGHT;
  const y = scaleLinear([0, 1], [trackTop - 8, 7]);
  const radius = Math.max(1.2, Math.min(5, (0.36 * (width - LEFT)) / tones.length));
  const middle = (line: number): number => (spans[line][0] + spans[line][1]) / 2;
  const dot = (line: number, { logOdds }: Vote): string =>
    `M${middle(line) - radius} ${y(chanceOf(logOdds))}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const stem = (line: number): string => `M${middle(line)} ${y(0)}V${y(chanceOf(votes[line].logOdds))}`;
  const focus = focusOf(frame);
  return (
    <Drawing label={words.combinedChart} width={width} height={height} className="chart">
      <ValueAxis scale={y} left={LEFT} right={width - 2} ticks={[0, 0.5, 1]} format={percent} />
      {final && <path className="extract-ring" d={first.map((vote, line) => dot(line, vote)).join('')} />}
      <TonedPaths tones={tones} pathOf={(line) => (votes[line] ? stem(line) + dot(line, votes[line]) : '')} />
      {cut !== undefined && (
        <Threshold
          y={y(chanceOf(cut))}
          left={LEFT}
          right={width - 2}
          label={`${words.threshold} ${percent(chanceOf(cut))}`}
        />
      )}
      <LineTrack tones={tones} spans={spans} y={trackTop} label={words.line} />
      <g transform={`translate(0 ${height - REASONS_HEIGHT})`}>
        {focus !== undefined && votes[focus] ? (
          <Reasons vote={votes[focus]} line={focus} width={width} />
        ) : (
          <>
            <rect className="extract-well" width={width} height={REASONS_HEIGHT} rx={6} />
            <text x={width / 2} y={REASONS_HEIGHT / 2 + 4} textAnchor="middle">
              {words.pickForClues}
            </text>
          </>
        )}
      </g>
    </Drawing>
  );
}

function Picture(frame: PictureProps<CombinedFrame>): ReactNode {
  const words = useWords(labWords);
  const { first, final = first, cut = 0 } = frame.state;
  const tones = tonesOf(frame, (line) => likelihood(final[line] && final[line].logOdds > cut));
  const title = frame.state.final ? words.reviewedChart : words.combinedChart;
  return <Workbench {...{ frame, tones, title }} chart={(size) => <Chart {...size} frame={frame} tones={tones} />} />;
}

export const combinedView = defineView(combined, {
  words: combinedWords,
  basis: 'reconstruction',
  references: [
    'PETERS M E, LECOCQ D. Content extraction using diverse feature sets[C]//WWW. 2013.',
    'FRIEDMAN J H. Greedy function approximation: a gradient boosting machine[J]. The Annals of Statistics, 2001, 29(5): 1189-1232.',
  ],
  initial: (): State => ({ first: [] }),
  apply: withCommonChanges(apply),
  Picture,
  StatePanel: (frame) => <LinePanel frame={frame} />,
  ResultPanel,
  summary,
});
