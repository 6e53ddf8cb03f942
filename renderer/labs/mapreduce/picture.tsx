import type { ReactNode } from 'react';
import type { MapReduceChange } from '../../../shared/labs/mapreduce/steps.ts';
import { Drawing, Scroll } from '../../figures/panes.tsx';
import { fitText } from '../../figures/text-width.ts';
import { seriesColour } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import {
  CHIP_HEIGHT,
  curve,
  FONT_SIZE,
  HEADER_HEIGHT,
  heightFor,
  layOut,
  portOf,
  TAB_WIDTH,
  type Layout,
} from './layout.ts';
import { MapperLane } from './mapper-lane.tsx';
import { ReducerTab } from './parts.tsx';
import { pictureWords } from './picture-words.ts';
import { ReducerLane } from './reducer-lane.tsx';
import type { ClusterFrame } from './state.ts';
import './mapreduce.css';

const ROUTE_WIDTH = { least: 2, most: 14, perPair: 3.5 };
/** Room for the outlines, and for a scroll bar when the lanes do not fit. */
const MARGIN = 4;
const SCROLL_BAR = 16;
const PAPER_ROWS = { mapper: 4, reducer: 12 };

const COLUMN_OF: Partial<Record<MapReduceChange['type'], keyof Layout['columns']>> = {
  split: 'split',
  map: 'map',
  combine: 'combine',
  partition: 'combine',
  mapped: 'combine',
  shuffle: 'shuffle',
  reduce: 'reduce',
  reduced: 'reduce',
};

function Headings({ frame, layout }: { frame: ClusterFrame; layout: Layout }): ReactNode {
  const words = useWords(pictureWords);
  const titles = { ...words.columns, combine: frame.scene.combines ? words.columns.combine : words.groupColumn };
  const current = COLUMN_OF[frame.step.change.type];
  const mapSide = current === 'split' || current === 'map' ? current : 'combine';
  const names = layout.isCompact
    ? ([mapSide, 'reduce'] as const)
    : (['split', 'map', 'combine', 'shuffle', 'reduce'] as const);
  return names.map((name) => {
    const { x, width } = layout.columns[name];
    return (
      <text
        key={name}
        className="mapreduce-heading"
        data-current={name === current}
        x={x + width / 2}
        y={HEADER_HEIGHT / 2 - 2}
      >
        {fitText(titles[name], FONT_SIZE - 1, width)}
      </text>
    );
  });
}

/** A route from every mapper to every reducer, as wide as the pairs that take it. */
function Routes({ frame: { state, step }, layout }: { frame: ClusterFrame; layout: Layout }): ReactNode {
  const { change } = step;
  const { mappers, reducers } = layout;
  const sizeOf = (mapper: number, reducer: number): number =>
    state.mappers[mapper].sizes[reducer] ??
    state.mappers[mapper].groups.filter((group) => group.reducer === reducer).length;
  const routes = mappers.flatMap((_, mapper) =>
    reducers.map((_, reducer) => ({ mapper, reducer, size: sizeOf(mapper, reducer) })),
  );
  const perPair = Math.min(ROUTE_WIDTH.perPair, ROUTE_WIDTH.most / Math.max(1, ...routes.map(({ size }) => size)));
  return routes.map(({ mapper, reducer, size }) => {
    const from = portOf(mappers[mapper], 'right', reducer, reducers.length);
    const path = curve(from, portOf(reducers[reducer], 'left', mapper, mappers.length));
    if (size === 0) return <path key={`${mapper}:${reducer}`} className="mapreduce-route-unused" d={path} />;
    const isInUse =
      (change.type === 'shuffle' || (change.type === 'partition' && change.mapper === mapper)) &&
      change.reducer === reducer;
    return (
      <path
        key={`${mapper}:${reducer}`}
        className="mapreduce-route"
        data-current={isInUse}
        d={path}
        stroke={seriesColour(reducer)}
        strokeWidth={Math.max(ROUTE_WIDTH.least, size * perPair)}
      >
        <title>{size}</title>
      </path>
    );
  });
}

export function ClusterPicture({
  width,
  height,
  paper,
  ...frame
}: ClusterFrame & { width: number; height: number; paper: boolean }): ReactNode {
  const words = useWords(pictureWords);
  const { mappers, reducers } = frame.state;
  const reducerRows = Math.min(PAPER_ROWS.reducer, Math.max(1, ...reducers.map(({ groups }) => groups.length)));
  const needed = Math.max(
    heightFor(mappers.length, paper ? PAPER_ROWS.mapper : 1),
    heightFor(reducers.length, paper ? reducerRows : 1),
  );
  const inner = {
    width: width - MARGIN - (needed > height - MARGIN && !paper ? SCROLL_BAR : 0),
    height: Math.max(needed, height - MARGIN),
  };
  const layout = layOut(inner.width, inner.height, mappers.length, reducers.length);
  return (
    <Scroll label={words.cluster} follow={frame.index}>
      <Drawing label={words.cluster} {...inner} className="mapreduce">
        <Headings frame={frame} layout={layout} />
        <Routes frame={frame} layout={layout} />
        {mappers.map((_, index) => (
          <MapperLane key={index} frame={frame} layout={layout} index={index} />
        ))}
        {layout.reducers.map((lane, index) => (
          <g key={index}>
            <ReducerLane frame={frame} layout={layout} index={index} />
            <ReducerTab reducer={index} x={lane.x - TAB_WIDTH + 2} y={lane.y + CHIP_HEIGHT / 3} height={CHIP_HEIGHT} />
          </g>
        ))}
      </Drawing>
    </Scroll>
  );
}
