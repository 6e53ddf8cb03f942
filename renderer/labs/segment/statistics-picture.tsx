import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import { useState, type ReactNode } from 'react';
import type { SegmentInput } from '../../../shared/labs/segment/index.ts';
import type { GapMeasure, StatisticsChange } from '../../../shared/labs/segment/steps.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { Formula, texTerm, texText } from '../../figures/formula.tsx';
import { seriesColour, seriesDash } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { CrawlPicker } from '../crawl/crawl-picker.tsx';
import { TABLE_HEIGHT, twoPlaces, WordsSoFar } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, SentenceView } from './sentence-view.tsx';
import { cuttingFocus, gapOnShow, reducer, textOf, type SentenceState } from './state.ts';
import type { Strip } from './strip.ts';
import { statisticsLabels } from './words/statistics-labels.ts';

/** By gap; gap 0 has none. */
type State = { measures: (GapMeasure | null)[] } & SentenceState;

export const statisticsReducer = reducer<Pick<State, 'measures'>, StatisticsChange>(
  () => ({ measures: [null] }),
  (state, { gap, measure }) => void (state.measures[gap] = measure),
);

const CURVES = ['information', 'difference'] as const;
const WORKING_HEIGHT = 76;
const CHARACTERS_HEIGHT = 40;
const COUNT_ROW = 19;
const NAME_WIDTH = 56;
const BAR_WIDTH = 20;
/** The terms of the formula that light up their counts, as offsets in half units from the gap. */
const [LEFT, PAIR, RIGHT] = [-1, 0, 1];

interface ChartProps {
  state: State;
  strip: Strip;
  threshold: number;
  bottom: number;
}

/** In a sentence of rare characters the t-test difference is small, and would look flat unless magnified. */
function magnification(measures: State['measures']): number {
  const largest = Math.max(...measures.map((measure) => Math.abs(measure?.standard.difference ?? 0)), 0.5);
  return Math.max(1, Math.floor(2 / largest));
}

function Curves({ state: { measures }, strip, threshold, bottom }: ChartProps): ReactNode {
  const words = useWords(statisticsLabels);
  const gaps = strip.gaps.filter((gap) => gap < measures.length);
  const values = gaps.flatMap((gap) =>
    measures[gap] ? [measures[gap].score, ...Object.values(measures[gap].standard)] : [],
  );
  const y = scaleLinear([Math.min(-2, ...values), Math.max(3, ...values)], [bottom - 14, CAPTION_HEIGHT + 22]);
  const [left, right] = [strip.x(strip.first), strip.x(strip.last)];
  return (
    <>
      <path className="segment-line" d={`M${left} ${y(threshold)}H${right}`} />
      <text className="segment-note segment-end" x={left - 22} y={y(threshold) - 7}>
        {words.threshold}
        <tspan x={left - 22} dy={15}>
          {threshold}
        </tspan>
      </text>
      {gaps.map((gap) => {
        const score = measures[gap]?.score;
        if (score === undefined) return null;
        return (
          <rect
            key={gap}
            className={`shape tone-${score > threshold ? 'done' : 'rejected'}`}
            x={strip.x(gap) - BAR_WIDTH / 2}
            y={y(Math.max(score, threshold))}
            width={BAR_WIDTH}
            height={Math.abs(y(score) - y(threshold))}
            rx={3}
          />
        );
      })}
      {CURVES.map((curve, series) => {
        const zoom = curve === 'difference' ? magnification(measures) : 1;
        const heightAt = (gap: number): number => y(zoom * measures[gap]!.standard[curve]);
        const path = line<number>(strip.x, heightAt).defined((gap) => measures[gap] !== null);
        return (
          <g
            key={curve}
            stroke={seriesColour(series)}
            fill={series === 0 ? seriesColour(series) : 'var(--surface)'}
            strokeWidth={2}
          >
            <path d={path(gaps) ?? ''} fill="none" strokeDasharray={seriesDash(series)} />
            {gaps.map((gap) => measures[gap] && <circle key={gap} cx={strip.x(gap)} cy={heightAt(gap)} r={3.5} />)}
          </g>
        );
      })}
      {gaps.map((gap) => {
        const score = measures[gap]?.score;
        if (score === undefined) return null;
        const joins = score > threshold;
        return (
          <text
            key={gap}
            className={`segment-halo segment-strong tone-${joins ? 'done' : 'rejected'}`}
            x={strip.x(gap)}
            y={y(score) + (joins ? -11 : 11)}
          >
            {twoPlaces(score)}
          </text>
        );
      })}
    </>
  );
}

function CurveKey({ right, zoom }: { right: number; zoom: number }): ReactNode {
  const words = useWords(statisticsLabels);
  return (
    <g transform={`translate(${right - 290} 7)`}>
      {CURVES.map((curve, series) => (
        <g key={curve} transform={`translate(${series * 84} 0)`}>
          <path d="M0 0h24" stroke={seriesColour(series)} strokeWidth={2} strokeDasharray={seriesDash(series)} />
          <text className="segment-note segment-start" x={30}>
            {words[curve]} {curve === 'difference' && `${zoom > 1 ? `×${zoom} ` : ''}${words.standardised}`}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Under each character, how often it occurs; under each gap, how often its two occur together. */
function Counts({
  state: { measures },
  strip,
  top,
  lit,
}: {
  state: State;
  strip: Strip;
  top: number;
  lit: number | undefined;
}): ReactNode {
  const words = useWords(statisticsLabels);
  const count = (place: number, row: number, value: number | undefined): ReactNode => (
    <g
      key={place}
      className={place === lit ? 'tone-current segment-strong' : undefined}
      transform={`translate(${strip.x(place)} ${top + (row + 0.5) * COUNT_ROW})`}
    >
      {place === lit && <rect className="shape" x={-24} y={-10} width={48} height={20} rx={4} />}
      <text className="segment-note">{value}</text>
    </g>
  );
  return (
    <>
      {[words.single, words.pair].map((name, row) => (
        <text
          key={name}
          className="segment-note segment-end"
          x={strip.x(strip.first) - 22}
          y={top + (row + 0.5) * COUNT_ROW}
        >
          {name}
        </text>
      ))}
      {strip.units.map((unit) => count(unit + 0.5, 0, measures[unit]?.counts.y ?? measures[unit + 1]?.counts.x))}
      {strip.gaps.map((gap) => count(gap, 1, measures[gap]?.counts.xy))}
    </>
  );
}

function term(value: number): string {
  return value < 0 ? `(${value.toFixed(2)})` : value.toFixed(2);
}

interface StatisticsPictureProps {
  input: SegmentInput;
  params: { source: string; threshold: number; weight: number };
  state: State;
  selected: string | undefined;
  width: number;
  height: number;
  paper: boolean;
  edit?: (input: SegmentInput) => void;
}

function Working({
  state,
  gap,
  params,
  onPoint,
}: Pick<StatisticsPictureProps, 'state' | 'params'> & {
  gap: number;
  onPoint: (term: number | undefined) => void;
}): ReactNode {
  const words = useWords(statisticsLabels);
  const measure = state.measures[gap];
  if (!measure) return null;
  const { counts, information, leftT, rightT, standard, penalty, bonus, score } = measure;
  const [x, y] = [state.units[gap - 1], state.units[gap]].map(texText);
  const verdict =
    score > params.threshold
      ? `> ${params.threshold}\\ ${texText(words.join)}`
      : `\\le ${params.threshold}\\ ${texText(words.cut)}`;
  const note = (amount: number, reason: string): string =>
    amount === 0 ? '' : `${amount > 0 ? '+' : '-'} ${Math.abs(amount)}${texText(reason)}`;
  const adjustments = note(-penalty, words.once) + note(bonus, bonus > 0 ? words.peak : words.valley);
  const ratio = `\\frac{${counts.total} \\times ${texTerm(PAIR, String(counts.xy))}}{${texTerm(LEFT, String(counts.x))} \\times ${texTerm(RIGHT, String(counts.y))}}`;
  return (
    <>
      <Formula
        tex={`\\mathrm{mi}(${x},${y}) = \\log_2 ${ratio} = ${information.toFixed(2)},\\ z = ${standard.information.toFixed(2)}`}
        onPoint={onPoint}
      />
      <div>
        <Formula
          tex={`\\Delta t = t(${x}) - t(${y}) = ${leftT.toFixed(2)} - ${term(rightT)} = ${(leftT - rightT).toFixed(2)},\\ z = ${standard.difference.toFixed(2)}`}
        />
        <Formula
          tex={`${texText(words.score)} = ${standard.information.toFixed(2)} + ${params.weight} \\times ${term(standard.difference)} ${adjustments} = ${twoPlaces(score)} ${verdict}`}
        />
      </div>
    </>
  );
}

export function StatisticsPicture({
  input,
  params,
  state,
  selected,
  width,
  height,
  paper,
  edit,
}: StatisticsPictureProps): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const { units, measures } = state;
  const gap = gapOnShow(state, measures, selected);
  const focus = cuttingFocus(state) ?? { start: Math.max(0, measures.length - 3), end: measures.length + 1 };
  const working = width < 640 ? WORKING_HEIGHT + 44 : WORKING_HEIGHT;
  const picks = edit && params.source === 'crawl';
  const tall = (strip: Strip): number => (paper && strip.units.length < units.length ? 280 : height - working);
  return (
    <>
      <SentenceView {...{ state, width, paper, focus }} cells={[38, 84]} gutters={[NAME_WIDTH, 0]} height={tall}>
        {(strip) => {
          const countsTop = tall(strip) - 2 * COUNT_ROW - 2;
          const row = { strip, y: countsTop - CHARACTERS_HEIGHT - 2, height: CHARACTERS_HEIGHT };
          return (
            <>
              {width > 520 && <CurveKey zoom={magnification(measures)} right={picks ? width - 270 : width} />}
              {strip.gaps.includes(gap) && (
                <rect
                  className="segment-band tone-current"
                  x={strip.x(gap) - 17}
                  y={CAPTION_HEIGHT}
                  width={34}
                  height={row.y - CAPTION_HEIGHT}
                  rx={6}
                />
              )}
              <Curves state={state} strip={strip} threshold={params.threshold} bottom={row.y - 8} />
              <Characters
                {...row}
                units={units}
                words={state.words}
                current={state.words.length === 0 && gap > 0 ? { start: gap - 1, end: gap + 1 } : undefined}
              />
              <Counts
                state={state}
                strip={strip}
                top={countsTop}
                lit={pointed === undefined ? undefined : gap + pointed / 2}
              />
              <Gaps {...row} units={units} target={[CAPTION_HEIGHT, countsTop]} />
            </>
          );
        }}
      </SentenceView>
      <div className="segment-working" style={{ minHeight: working }}>
        <Working state={state} gap={gap} params={params} onPoint={setPointed} />
      </div>
      {picks && (
        <div className="segment-corner">
          <CrawlPicker value={input.crawl} onChange={(crawl) => edit({ ...input, crawl })} />
        </div>
      )}
    </>
  );
}

export function StatisticsPanel({ state, selected }: { state: State; selected: string | undefined }): ReactNode {
  const words = useWords(statisticsLabels);
  const shown = gapOnShow(state, state.measures, selected);
  const rows = state.measures.flatMap((measure, gap) => (measure ? [{ ...measure, gap }] : []));
  return (
    <>
      <WordsSoFar state={state} />
      <Section title={words.gaps}>
        <DataTable
          label={words.gaps}
          rows={rows}
          maxHeight={TABLE_HEIGHT}
          follow={rows.findIndex(({ gap }) => gap === shown)}
          tone={({ gap }) => (gap === shown ? 'current' : undefined)}
          columns={[
            { title: words.gap, cell: ({ gap }) => textOf(state, { start: gap - 1, end: gap + 1 }), width: 48 },
            { title: words.information, cell: ({ information }) => information.toFixed(2), numeric: true },
            { title: words.difference, cell: ({ leftT, rightT }) => (leftT - rightT).toFixed(2), numeric: true },
            { title: words.score, cell: ({ score }) => twoPlaces(score), numeric: true, width: 54 },
          ]}
        />
      </Section>
    </>
  );
}
