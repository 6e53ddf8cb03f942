import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { PAGE_IDS, PAGE_NAMES, routeOf } from '../../shared/routes.ts';
import { Button } from '../controls/button.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { homeWords } from './home-words.ts';
import { PAGE_ICONS } from './icons.tsx';

type Part = (typeof PAGE_IDS)[number];

// The map is drawn in these units, and scaled to the window.
const MAP = { width: 1120, height: 480 };
const CARD = { width: 208, height: 84 };
const BAND_PADDING = 14;
const COLUMNS = [14, 308, 602, 898];
const ROWS = [44, 156, 268, 392];

const PLACES: Record<Part, [column: number, row: number]> = {
  crawl: [0, 0],
  focus: [0, 1],
  extract: [1, 0],
  dedup: [1, 1],
  segment: [1, 2],
  rank: [2, 0],
  mapreduce: [2, 2],
  search: [3, 1],
  seo: [2, 3],
  report: [3, 3],
};

const left = (part: Part): number => COLUMNS[PLACES[part][0]];
const right = (part: Part): number => left(part) + CARD.width;
const centre = (part: Part): number => left(part) + CARD.width / 2;
const top = (part: Part): number => ROWS[PLACES[part][1]];
const middle = (part: Part): number => top(part) + CARD.height / 2;
const bottom = (part: Part): number => top(part) + CARD.height;

const ARROW = 4;
const across = (from: Part, to: Part): string => `M${right(from)} ${middle(from)}H${left(to) - ARROW}`;
const down = (from: Part, to: Part): string => `M${centre(from)} ${bottom(from)}V${top(to) - ARROW}`;

interface Flow {
  path: string;
  label?: [name: keyof typeof homeWords.zh.flows, x: number, y: number];
}

const FLOWS: Flow[] = [
  { path: across('crawl', 'extract'), label: ['pages', right('crawl') + 43, middle('crawl') - 10] },
  {
    path: `M${right('focus')} ${middle('focus')}h31q12 0 12-12V${middle('crawl') + 12}q0-12 12-12H${left('extract') - ARROW}`,
  },
  { path: down('extract', 'dedup') },
  { path: down('dedup', 'segment') },
  { path: across('extract', 'rank'), label: ['links', right('extract') + 43, middle('extract') - 10] },
  { path: across('segment', 'mapreduce'), label: ['words', right('segment') + 43, middle('segment') - 10] },
  {
    path: `M${right('rank')} ${middle('rank')}H${centre('search') - 12}q12 0 12 12V${top('search') - ARROW}`,
    label: ['ranks', right('rank') + 44, middle('rank') - 10],
  },
  {
    path: `M${right('mapreduce')} ${middle('mapreduce')}H${centre('search') - 12}q12 0 12-12V${bottom('search') + ARROW}`,
    label: ['index', right('mapreduce') + 44, middle('mapreduce') - 10],
  },
  {
    path: `M${left('seo')} ${middle('seo')}H${centre('focus') + 12}q-12 0-12-12V${bottom('focus') + ARROW}`,
    label: ['pages', centre('segment'), middle('seo') - 10],
  },
];

const percent = (units: number, whole: number): string => `${(100 * units) / whole}%`;

function Card({ part }: { part: Part }): ReactNode {
  const language = useLanguage();
  const Icon = PAGE_ICONS[part];
  const place = {
    left: percent(left(part), MAP.width),
    top: percent(top(part), MAP.height),
    width: percent(CARD.width, MAP.width),
    height: percent(CARD.height, MAP.height),
  };
  return (
    <a className={`home-card home-card-${part}`} href={routeOf(part)} style={place} draggable={false}>
      <Icon />
      <b>{PAGE_NAMES[part][language]}</b>
      <span>{homeWords[language].parts[part]}</span>
    </a>
  );
}

/** The first screen: how the parts of a search engine connect, each part a way into its lab. */
export function Home({ onTour }: { onTour: () => void }): ReactNode {
  const words = useWords(homeWords);
  return (
    <div className="home">
      <header>
        <div>
          <h2>{words.headline}</h2>
          <p>{words.lead}</p>
        </div>
        <Button look="primary" icon={Play} onClick={onTour}>
          {words.tour}
        </Button>
      </header>
      <div className="home-map" style={{ aspectRatio: MAP.width / MAP.height }}>
        <svg viewBox={`0 0 ${MAP.width} ${MAP.height}`} aria-hidden>
          <marker id="home-arrow" viewBox="0 0 10 10" refX={7} refY={5} markerWidth={5} markerHeight={5} orient="auto">
            <path d="M0 0l10 5-10 5z" />
          </marker>
          {Object.values(words.stages).map((stage, column) => (
            <g key={stage} transform={`translate(${COLUMNS[column]} 0)`}>
              <rect
                x={-BAND_PADDING}
                width={CARD.width + 2 * BAND_PADDING}
                height={bottom('segment') + BAND_PADDING}
                rx={14}
              />
              <text className="home-stage" y={28}>
                {stage}
              </text>
            </g>
          ))}
          {FLOWS.map(({ path, label }) => (
            <g key={path}>
              <path className="home-flow" d={path} markerEnd="url(#home-arrow)" />
              {label && (
                <text x={label[1]} y={label[2]} textAnchor="middle">
                  {words.flows[label[0]]}
                </text>
              )}
            </g>
          ))}
        </svg>
        {PAGE_IDS.map((part) => (
          <Card key={part} part={part} />
        ))}
      </div>
    </div>
  );
}
