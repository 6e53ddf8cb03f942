import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { expectedFreshness } from '../../../../shared/labs/crawl/revisit.ts';
import { Drawing } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { fitText } from '../../../figures/text-width.ts';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import type { PictureProps } from '../../lab.ts';
import { AXIS_HEIGHT, TimeAxis } from '../time-axis.tsx';
import { historyOf, type RevisitFrame } from './state.ts';
import { revisitWords } from './words.ts';
import './revisit.css';

const HEADER = 26;
const MAX_LANE = 140;
const NARROW = 600;

/** One lane a page: its changes above, its copy's fresh and stale spans, and the visits below. */
export function Timeline(frame: PictureProps<RevisitFrame>): ReactNode {
  const { input, params, state, step, width, height } = frame;
  const words = useWords(revisitWords);
  const [left, right] = width < NARROW ? [104, 64] : [140, 84];
  const lane = Math.min(MAX_LANE, (height - HEADER - AXIS_HEIGHT) / input.pages.length);
  const bottom = HEADER + lane * input.pages.length;
  const x = scaleLinear([0, params.days], [left, width - right]);
  const bar = lane * 0.3;
  const dot = Math.max(
    2.5,
    Math.min(6, lane / 8, ((width - left - right) * input.pages.length) / (params.budget * params.days * 3)),
  );
  const span = (from: number, to: number): object => ({ x: x(from), width: x(to) - x(from), y: -bar / 2, height: bar });

  return (
    <Drawing label={words.timeline} width={width} height={bottom + AXIS_HEIGHT}>
      <g className="revisit-note">
        <text x={left} y={14}>
          {width < NARROW ? words.shortKey : words.key}
        </text>
        <text x={width} y={14} textAnchor="end">
          {words.freshness}
        </text>
      </g>
      <TimeAxis x={x} top={HEADER} bottom={bottom} now={state.time} label={words.dayAxis} />
      {input.pages.map(({ name, rate }, page) => {
        const { visits, changes, stale, freshness } = historyOf(frame, page);
        const frequency = state.frequencies.at(page);
        const isCurrent = step.change.current === page;
        return (
          <g key={page} transform={`translate(0 ${HEADER + lane * (page + 0.5)})`}>
            <Pickable as="g" id={`page-${page}`} label={name} className={isCurrent ? 'tone-current' : 'tone-idle'}>
              <rect className="shape" x={2} y={-19} width={left - 12} height={38} rx={6} />
              <text x={9} y={-3} className="revisit-name">
                {fitText(name, 13, left - 26)}
              </text>
              <text x={9} y={13} className="revisit-small">
                λ={rate}
                {frequency !== undefined && `, f=${Number(frequency.toFixed(width < NARROW ? 1 : 2))}`}
              </text>
            </Pickable>
            <rect className="revisit-track" {...span(state.time, params.days)} />
            <rect className="shape tone-done" {...span(0, state.time)} />
            {stale.map(([from, to]) => (
              <rect key={from} className="shape tone-rejected" {...span(from, to)} />
            ))}
            {changes.map((time) => (
              <path key={time} className="revisit-change" d={`M${x(time)} ${-bar / 2 - 1}l-3.5 -7h7z`} />
            ))}
            {visits.map(({ time, staleSince }) => {
              const tone = isCurrent && time === state.time ? 'current' : staleSince === undefined ? 'marked' : 'done';
              return (
                <g
                  key={time}
                  className={`revisit-visit tone-${tone}`}
                  transform={`translate(${x(time)} ${bar / 2 + dot + 2})`}
                >
                  <line y1={-bar - dot - 2} y2={-dot} />
                  <circle r={dot} className={staleSince === undefined ? 'wasted' : undefined} />
                </g>
              );
            })}
            <text x={width} y={-2} textAnchor="end" className="revisit-name">
              {state.time > 0 ? formatPercent(freshness, 0) : '–'}
            </text>
            {frequency !== undefined && (
              <text x={width} y={14} textAnchor="end" className="revisit-note">
                {words.byFormula(formatPercent(expectedFreshness(rate, frequency), 0))}
              </text>
            )}
          </g>
        );
      })}
    </Drawing>
  );
}
