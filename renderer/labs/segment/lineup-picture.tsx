import type { ReactNode } from 'react';
import { scoreOf } from '../../../shared/labs/segment/answer.ts';
import type { LineupResult } from '../../../shared/labs/segment/index.ts';
import { METHODS } from '../../../shared/labs/segment/methods.ts';
import type { LineupChange } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { AnswerNote } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, Letters, SentenceView, SpanBox } from './sentence-view.tsx';
import { reducer, type SentenceState } from './state.ts';
import type { Span } from './strip.ts';
import { METHOD_NAMES } from './words/common.ts';

const WORDS = defineWords({
  zh: { answer: '标准答案', method: '方法', words: '词数', sentence: '这一句', whole: '全文', figures: ['准确率', '召回率', 'F1'] },
  en: { answer: 'Answer', method: 'Method', words: 'Words', sentence: 'This sentence', whole: 'The whole text', figures: ['P', 'R', 'F1'] },
});

type Row = Extract<LineupChange, { type: 'row' }>;
type State = { rows: Row[]; gaps: number[] } & SentenceState;

export const lineupReducer = reducer<Pick<State, 'rows' | 'gaps'>, LineupChange>(
  () => ({ rows: [], gaps: [] }),
  (state, change) => {
    if (change.type === 'row') state.rows.push(change);
    else state.gaps = change.gaps;
  },
);

const FIGURES = ['precision', 'recall', 'f1'] as const;
const NAME_WIDTH = 88;
const FIGURE_WIDTH = 48;
const MAX_PITCH = 52;

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

/** Where words lie among the units. An answer may cut inside a unit, which gives a fraction. */
function spansOf(words: string[], units: string[]): Span[] {
  let unit = 0;
  let used = 0;
  return words.map((word) => {
    while (units[unit].trim() === '') unit++;
    const start = unit + used / units[unit].length;
    used += word.length;
    while (unit < units.length && used >= units[unit].trim().length && used > 0) used -= units[unit++].trim().length;
    return { start, end: used > 0 ? unit + used / units[unit].length : unit };
  });
}

function methodScores({ rows }: State): LineupResult['methods'] {
  return rows.flatMap(({ method, words, right }) =>
    method === 'answer' ? [] : [{ method, words: words.length, score: right === undefined ? undefined : scoreOf(right, words.length, rows[0].words.length) }],
  );
}

export function LineupPicture({ state, width, height, paper }: { state: State; width: number; height: number; paper: boolean }): ReactNode {
  const words = useWords(WORDS);
  const names = { ...useWords(METHOD_NAMES), answer: words.answer };
  const { units, rows, gaps } = state;
  const expected = rows[0]?.method === 'answer' ? spansOf(rows[0].words, units) : undefined;
  const scores = methodScores(state);
  const figures = !expected ? [] : width > 640 ? FIGURES : FIGURES.slice(-1);
  const count = METHODS.length + (expected ? 1 : 0);
  const top = CAPTION_HEIGHT + 6;
  const pitch = Math.min(paper ? 38 : MAX_PITCH, (height - top) / count);
  const toneOf = (span: Span, row: Row): Tone => {
    if (!expected || row.method === 'answer') return 'waiting';
    return expected.some(({ start, end }) => start === span.start && end === span.end) ? 'done' : 'rejected';
  };
  const first = gaps[0] ?? 0;
  return (
    <SentenceView {...{ state, width, paper }} focus={{ start: 0, end: first + 2 }} cells={[24, 60]} gutters={[NAME_WIDTH, figures.length * FIGURE_WIDTH]} height={top + count * pitch + (paper ? 12 : 0)}>
      {(strip) => {
        const figureX = (column: number): number => strip.x(strip.last) + 16 + (column + 1) * FIGURE_WIDTH;
        return (
          <>
            {rows.length === 0 && <Characters strip={strip} y={top} height={pitch - 8} units={units} words={[]} />}
            {figures.map((figure, column) => (
              <text key={figure} className="segment-note segment-end" x={figureX(column)} y={top - 14}>
                {words.figures[FIGURES.indexOf(figure)]}
              </text>
            ))}
            {rows.map((row, index) => {
              const place = { strip, y: top + index * pitch, height: pitch - 8 };
              const score = scores.find(({ method }) => method === row.method)?.score;
              const middle = place.y + place.height / 2;
              return (
                <g key={row.method}>
                  <text className={`segment-end ${row.method === 'answer' ? 'segment-strong' : ''}`} x={strip.x(strip.first) - 16} y={middle}>
                    {names[row.method]}
                  </text>
                  {spansOf(row.words, units).map((span) => (
                    <SpanBox key={span.start} {...place} span={span} tone={toneOf(span, row)} />
                  ))}
                  <Letters {...place} units={units} />
                  {figures.map((figure, column) => (
                    <text key={figure} className={`segment-end ${figure === 'f1' ? 'segment-strong' : ''}`} x={figureX(column)} y={middle}>
                      {score && percent(score[figure])}
                    </text>
                  ))}
                </g>
              );
            })}
            {gaps
              .filter((gap) => strip.gaps.includes(gap))
              .map((gap) => (
                <g key={gap} className="tone-marked">
                  <path className="segment-line segment-thin" d={`M${strip.x(gap)} ${top - 4}v${count * pitch - 2}`} />
                  <path d={`M${strip.x(gap) - 5} ${top - 11}h10l-5 8z`} fill="var(--tone)" />
                </g>
              ))}
            <Gaps strip={strip} y={top} height={count * pitch - 8} units={units} />
          </>
        );
      }}
    </SentenceView>
  );
}

function ScoreTable({ title, methods }: { title: string; methods: LineupResult['methods'] }): ReactNode {
  const words = useWords(WORDS);
  const names = useWords(METHOD_NAMES);
  const best = Math.max(...methods.map(({ score }) => score?.f1 ?? 0));
  type Line = (typeof methods)[number];
  const figures = methods[0]?.score
    ? FIGURES.map((figure, column) => ({ title: words.figures[column], cell: ({ score }: Line) => percent(score![figure]), numeric: true, width: 52 }))
    : [{ title: words.words, cell: (line: Line) => line.words, numeric: true }];
  return (
    <Section title={title}>
      <DataTable label={title} rows={methods} tone={({ score }) => (score?.f1 === best ? 'done' : undefined)} columns={[{ title: words.method, cell: ({ method }) => names[method] }, ...figures]} />
    </Section>
  );
}

export function LineupPanel({ state, result }: { state: State; result: LineupResult | undefined }): ReactNode {
  return (
    <>
      <ScoreTable title={useWords(WORDS).sentence} methods={methodScores(state)} />
      {result && <AnswerNote problem={result.answerProblem} isScored={result.methods[0].score !== undefined} />}
    </>
  );
}

export function LineupResultPanel({ result }: { result: LineupResult }): ReactNode {
  return (
    <>
      <ScoreTable title={useWords(WORDS).whole} methods={result.methods} />
      <AnswerNote problem={result.answerProblem} isScored={result.methods[0].score !== undefined} />
    </>
  );
}
