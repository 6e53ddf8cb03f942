import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import type { Download } from '../../../../shared/labs/crawl/parallel.ts';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { Drawing } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { fitText } from '../../../figures/text-width.ts';
import type { Tone } from '../../../figures/tone.ts';
import { formatPercent } from '../../../locales/format.ts';
import { useWords } from '../../../locales/language.ts';
import type { PictureProps } from '../../lab.ts';
import { AXIS_HEIGHT, TimeAxis } from '../time-axis.tsx';
import { downloadsSoFar, sharesQueue, type ParallelFrame } from './state.ts';
import { parallelLabels } from './words.ts';
import './parallel.css';

const HEADER = 26;
const STRIP = 54;
const RIGHT = 40;
const MAX_LANE = 200;
const NARROW = 600;
const MIN_TITLED_WIDTH = 44;
/** Where blocks are thinner than this on average, they are drawn solid, as outlines would hide them. */
const MIN_OUTLINED_WIDTH = 8;
/** Older arrows are left out, or they would hide the lanes. */
const SHOWN_DELIVERIES = 40;
const TONES: Record<Download['kind'], Tone> = { own: 'done', foreign: 'marked', repeat: 'rejected' };

function lookOf(meanWidth: number): string {
  return meanWidth < MIN_OUTLINED_WIDTH ? 'parallel-solid' : 'shape';
}

/** A lane for each spider, arrows for the URLs that they pass, and a strip of all pages that fills as they are fetched. */
export function Lanes(frame: PictureProps<ParallelFrame>): ReactNode {
  const { scene, state, step, width, height } = frame;
  const words = useWords(parallelLabels);
  const left = width < NARROW ? 78 : 150;
  const lane = Math.min(MAX_LANE, (height - HEADER - AXIS_HEIGHT - STRIP) / scene.partitions.length);
  const bottom = HEADER + lane * scene.partitions.length;
  const bar = Math.min(lane * 0.6, Math.max(34, lane / 3));
  const x = scaleLinear([0, scene.seconds], [left, width - RIGHT]);
  const y = (spider: number): number => HEADER + lane * (spider + 0.5);
  const downloads = downloadsSoFar(frame);
  const fetched = new Set(downloads.map(({ page }) => page));
  const deliveries = scene.deliveries.slice(Math.max(0, state.deliveries - SHOWN_DELIVERIES), state.deliveries);
  const cell = (width - 2) / scene.pages.length;
  const isShared = sharesQueue(frame);
  const figures = [
    `${words.coverage} ${formatPercent(fetched.size / scene.pages.length, 0)}`,
    `${words.overlap} ${formatPercent((downloads.length - fetched.size) / Math.max(1, fetched.size), 0)}`,
    `${words.messages} ${state.messages}`,
  ];

  return (
    <Drawing label={words.lanes} width={width} height={bottom + AXIS_HEIGHT + STRIP}>
      <text x={width < NARROW ? 0 : left} y={15} className="parallel-strong">
        {figures.join('　　')}
      </text>
      <text x={width} y={15} textAnchor="end" className="parallel-small">
        {isShared ? `${words.sharedQueue} ${state.queues[0] ?? 0}` : words.waiting}
      </text>
      <TimeAxis x={x} top={HEADER} bottom={bottom} now={state.time} label={words.seconds} />
      {scene.partitions.map((keys, spider) => {
        const hasKeys = keys.length > 0 && lane >= 40 && width >= NARROW;
        const half = hasKeys ? 19 : 13;
        return (
          <g key={spider} transform={`translate(0 ${y(spider)})`}>
            <Pickable
              as="g"
              id={`spider-${spider}`}
              label={words.spider(spider + 1)}
              className={spider === step.change.spider ? 'tone-current' : 'tone-idle'}
            >
              <rect className="shape" x={2} y={-half} width={left - 10} height={half * 2} rx={6} />
              <text x={9} y={hasKeys ? -3 : 5} className="parallel-strong">
                {words.spider(spider + 1)}
              </text>
              {hasKeys && (
                <text x={9} y={13} className="parallel-small">
                  {fitText(keys[0], 12, left - 48)}
                  {keys.length > 1 && ` +${keys.length - 1}`}
                </text>
              )}
            </Pickable>
            <text x={width} y={5} textAnchor="end">
              {!isShared && state.queues[spider]}
            </text>
          </g>
        );
      })}
      {downloads.map(({ spider, page, start, end, kind }, index) => {
        const tone = end > state.time ? 'current' : TONES[kind];
        const size = x(end) - x(start);
        const title = scene.pages[page].title || urlLabel(scene.pages[page].url);
        return (
          <g key={index} className={`tone-${tone}`}>
            <title>{title}</title>
            <rect
              className={lookOf(((width - RIGHT - left) * scene.partitions.length) / scene.downloads.length)}
              x={x(start)}
              y={y(spider) - bar / 2}
              width={size}
              height={bar}
            />
            {size >= MIN_TITLED_WIDTH && (
              <text x={x(start) + 5} y={y(spider) + 4} className="parallel-small">
                {fitText(title, 12, size - 8)}
              </text>
            )}
          </g>
        );
      })}
      {deliveries.map(({ from, to, time }, index) => {
        const way = Math.sign(to - from);
        const isNew = step.say === 'send' && index === deliveries.length - 1;
        return (
          <path
            key={index}
            className={`parallel-arrow ${isNew ? 'tone-current' : 'tone-waiting'}`}
            d={`M${x(time)} ${y(from) + (way * bar) / 2}V${y(to) - (way * bar) / 2}l-3 ${-6 * way}h6l-3 ${6 * way}`}
          />
        );
      })}
      <g transform={`translate(1 ${bottom + AXIS_HEIGHT + STRIP - 20})`}>
        <text y={-7} className="parallel-small">
          {words.allPages(scene.pages.length)}
        </text>
        <rect className="shape tone-idle" width={width - 2} height={18} />
        {[...fetched].map((page) => (
          <rect key={page} className={`tone-done ${lookOf(cell)}`} x={page * cell} y={0} width={cell} height={18} />
        ))}
      </g>
    </Drawing>
  );
}
