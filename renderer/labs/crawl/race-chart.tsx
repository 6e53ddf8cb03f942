import type { ReactNode } from 'react';
import { SELECTION_IDS, type OrderId, type Race } from '../../../shared/labs/crawl/algorithms.ts';
import type { Language } from '../../../shared/words.ts';
import { LineChart, type Point, type Series } from '../../figures/line-chart.tsx';
import { useLanguage } from '../../locales/language.ts';
import { ORDER_WORDS, type SelectionId } from './selection-words.ts';
import { bfsWords } from './traversal-words.ts';
import { crawlWords } from './words.ts';

export const RACERS = ['bfs', ...SELECTION_IDS] as const;
const MOST = 0.8;

export function racerName(id: 'bfs' | SelectionId, language: Language): string {
  return id === 'bfs' ? bfsWords[language].name : ORDER_WORDS[id][language].short;
}

/** How many pages an order had fetched when it had most of the important ones. */
export function pagesToFindMost({ important, arrivals }: Race, id: OrderId): number {
  return arrivals[id]?.[Math.ceil(important.length * MOST) - 1] ?? Number.NaN;
}

interface RaceChartProps {
  race: Race;
  own: SelectionId;
  /** Pages fetched so far. */
  fetched: number;
  width: number;
  height: number;
}

export function RaceChart({ race, own, fetched: reached, ...room }: RaceChartProps): ReactNode {
  const language = useLanguage();
  const words = crawlWords[language];
  // Past the last arrival every line is flat.
  const total = Math.max(...Object.values(race.arrivals).flat());
  const fetched = Math.min(reached, total);
  const series = RACERS.map((id): Series => {
    const steps = (race.arrivals[id] ?? [])
      .filter((pages) => pages <= fetched)
      .map((pages, found): Point => [pages, found + 1]);
    const points: Point[] = [[0, 0], ...steps, [fetched, steps.length]];
    return {
      label: racerName(id, language),
      points,
      stepped: true,
      strong: id === own,
    };
  });
  const count = race.important.length;
  return (
    <LineChart
      {...room}
      series={series}
      x={{ label: words.pagesFetched, domain: [0, total], whole: true }}
      y={{ label: words.important(count), domain: [0, count], whole: true }}
    />
  );
}
