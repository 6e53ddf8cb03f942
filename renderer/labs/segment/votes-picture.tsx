import type { ReactNode } from 'react';
import type { PerceptronChange, Vote } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { Drawing } from '../../figures/panes.tsx';
import { fitText } from '../../figures/text-width.ts';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { TABLE_HEIGHT, WordsSoFar } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, SentenceView } from './sentence-view.tsx';
import { cuttingFocus, gapOnShow, reducer, type SentenceState } from './state.ts';
import type { Strip } from './strip.ts';

const WORDS = defineWords({
  zh: {
    features: {
      left: '左边的字',
      right: '右边的字',
      context: '前后各两个字',
      kinds: '字的类别与构词习惯',
      dictionary: '词典里压在这里的词',
      path: '最大概率路径上的词',
      parts: '切开后的两部分',
      seen: '训练语料里见过的词',
      added: '你添加的词',
    } as Record<string, string>,
    join: '← 主张连',
    cut: '主张断 →',
    up: '断',
    down: '连',
    byRule: '空格、网址和表情符号的两侧总是断开，不必投票。',
    votes: (before: string, after: string) => `“${before}”与“${after}”之间`,
    totals: '各字间的权重之和',
    gap: '字间',
    total: '权重和',
    verdict: '结论',
  },
  en: {
    features: {
      left: 'Left character',
      right: 'Right character',
      context: 'Two on each side',
      kinds: 'Kinds and habits',
      dictionary: 'Dictionary words here',
      path: 'Best path’s words',
      parts: 'The two parts',
      seen: 'Words seen in training',
      added: 'Your added word',
    },
    join: '← for joining',
    cut: 'for cutting →',
    up: 'cut',
    down: 'join',
    byRule: 'Blanks, addresses and emoji are always cut off, with no vote.',
    votes: (before, after) => `Between ${before} and ${after}`,
    totals: 'The sum at each gap',
    gap: 'Gap',
    total: 'Sum',
    verdict: 'Verdict',
  },
});

/** By gap; gap 0 has none. */
type State = { gaps: (PerceptronChange | null)[] } & SentenceState;

export const votesReducer = reducer<Pick<State, 'gaps'>, PerceptronChange>(
  () => ({ gaps: [null] }),
  (state, change) => void (state.gaps[change.gap] = change),
);

const CHARACTERS = { y: CAPTION_HEIGHT + 4, height: 44 };
const SENTENCE_SHARE = 0.46;
const BAR_WIDTH = 20;
/** Sums and single weights fill their bars at about these sizes, so that bars compare from gap to gap. */
const FULL_TOTAL = 300;
const FULL_VOTE = 80;

function toneOf(weight: number): Tone {
  return weight > 0 ? 'rejected' : 'done';
}

function signed(weight: number): string {
  return weight > 0 ? `+${weight}` : String(weight).replace('-', '−');
}

function Totals({
  state: { gaps },
  strip,
  top,
  bottom,
}: {
  state: State;
  strip: Strip;
  top: number;
  bottom: number;
}): ReactNode {
  const words = useWords(WORDS);
  const zero = (top + bottom) / 2;
  const weighed = strip.gaps.flatMap((gap) => (gaps[gap]?.votes.length ? [gaps[gap]] : []));
  const scale = (zero - top) / Math.max(FULL_TOTAL, ...weighed.map(({ total }) => Math.abs(total)));
  return (
    <>
      <path className="segment-line" d={`M${strip.x(strip.first)} ${zero}H${strip.x(strip.last)}`} />
      {[words.up, words.down].map((name, side) => (
        <text
          key={name}
          className="segment-note segment-end"
          x={strip.x(strip.first) - 24}
          y={zero + (side === 0 ? -12 : 12)}
        >
          {name}
        </text>
      ))}
      {weighed.map(({ gap, total }) => (
        <g key={gap} className={`tone-${toneOf(total)}`}>
          <rect
            className="shape"
            x={strip.x(gap) - BAR_WIDTH / 2}
            y={zero - Math.max(0, total) * scale}
            width={BAR_WIDTH}
            height={Math.abs(total) * scale}
            rx={3}
          />
          <text className="segment-strong" x={strip.x(gap)} y={zero + (total > 0 ? 12 : -12)}>
            {signed(total)}
          </text>
        </g>
      ))}
    </>
  );
}

/** A tug of war: each group of features pulls towards joining or cutting. */
function TugOfWar({
  title,
  votes,
  width,
  height,
}: {
  title: string;
  votes: Vote[];
  width: number;
  height: number;
}): ReactNode {
  const words = useWords(WORDS);
  const left = Math.max(0, (width - 720) / 2);
  const labels = Math.min(290, width * 0.52);
  const half = (width - 2 * left - labels) / 2;
  const zero = left + labels + half;
  const pitch = (height - 4) / (Math.max(votes.length, 8) + 1);
  const scale = (half - 40) / Math.max(FULL_VOTE, ...votes.map(({ weight }) => Math.abs(weight)));
  return (
    <Drawing className="segment-drawing" label={title} width={width} height={height}>
      <g transform={`translate(0 ${pitch / 2})`}>
        <text className="segment-start segment-strong tone-current" x={left}>
          {title}
        </text>
        {votes.length === 0 ? (
          <text className="segment-start" x={left} y={pitch * 1.5}>
            {words.byRule}
          </text>
        ) : (
          <>
            <text className="segment-note segment-end" x={zero - 8}>
              {words.join}
            </text>
            <text className="segment-note segment-start" x={zero + 8}>
              {words.cut}
            </text>
            <path className="segment-line" d={`M${zero} ${-pitch / 3}v${(votes.length + 0.8) * pitch}`} />
          </>
        )}
        {votes.map(({ feature, evidence, weight }, index) => (
          <g key={feature} transform={`translate(0 ${(index + 1) * pitch})`}>
            <path className="segment-guide" d={`M${left} ${-pitch / 2}H${zero + half}`} />
            <text className="segment-start" x={left}>
              {words.features[feature]}
            </text>
            <text className="segment-start segment-strong" x={left + 144}>
              {fitText(evidence, 13, labels - 144)}
            </text>
            <g className={`tone-${toneOf(weight)}`}>
              <rect
                className="shape segment-box"
                x={zero + Math.min(0, weight) * scale}
                y={-pitch * 0.32}
                width={Math.abs(weight) * scale}
                height={pitch * 0.64}
                rx={3}
              />
              <text
                className={weight > 0 ? 'segment-start' : 'segment-end'}
                x={zero + weight * scale + (weight > 0 ? 6 : -6)}
              >
                {signed(weight)}
              </text>
            </g>
          </g>
        ))}
      </g>
    </Drawing>
  );
}

interface VotesPictureProps {
  state: State;
  selected: string | undefined;
  width: number;
  height: number;
  paper: boolean;
}

export function VotesPicture({ state, selected, width, height, paper }: VotesPictureProps): ReactNode {
  const words = useWords(WORDS);
  const { units, gaps } = state;
  const gap = gapOnShow(state, gaps, selected);
  const focus = cuttingFocus(state) ?? { start: Math.max(0, gaps.length - 3), end: gaps.length + 1 };
  const upper = Math.round(height * SENTENCE_SHARE);
  const top = CHARACTERS.y + CHARACTERS.height + 6;
  const [before, after] = [units[gap - 1], units[gap]].map((unit = '') => fitText(unit, 1, 6));
  return (
    <>
      <SentenceView {...{ state, width, paper, focus }} cells={[42, 76]} gutters={[28, 0]} height={upper}>
        {(strip) => (
          <>
            {strip.gaps.includes(gap) && (
              <rect
                className="segment-band tone-current"
                x={strip.x(gap) - 21}
                y={top - 4}
                width={42}
                height={upper - top}
                rx={6}
              />
            )}
            <Characters
              strip={strip}
              {...CHARACTERS}
              units={units}
              words={state.words}
              current={state.words.length === 0 && gap > 0 ? { start: gap - 1, end: gap + 1 } : undefined}
            />
            <Totals state={state} strip={strip} top={top} bottom={upper - 8} />
            <Gaps strip={strip} {...CHARACTERS} units={units} target={[CHARACTERS.y, upper]} />
          </>
        )}
      </SentenceView>
      {gaps[gap] && (
        <TugOfWar title={words.votes(before, after)} votes={gaps[gap].votes} width={width} height={height - upper} />
      )}
    </>
  );
}

export function VotesPanel({ state, selected }: { state: State; selected: string | undefined }): ReactNode {
  const words = useWords(WORDS);
  const shown = gapOnShow(state, state.gaps, selected);
  const rows = state.gaps.flatMap((weighed) => (weighed?.votes.length ? [weighed] : []));
  return (
    <>
      <WordsSoFar state={state} />
      <Section title={words.totals}>
        <DataTable
          label={words.totals}
          rows={rows}
          maxHeight={TABLE_HEIGHT}
          follow={rows.findIndex(({ gap }) => gap === shown)}
          tone={({ gap }) => (gap === shown ? 'current' : undefined)}
          columns={[
            { title: words.gap, cell: ({ gap }) => `${state.units[gap - 1]} · ${state.units[gap]}` },
            { title: words.total, cell: ({ total }) => signed(total), numeric: true },
            { title: words.verdict, cell: ({ total }) => (total > 0 ? words.up : words.down), numeric: true },
          ]}
        />
      </Section>
    </>
  );
}
