import type { ReactNode } from 'react';
import { Pickable } from '../../figures/pickable.tsx';
import type { Tone } from '../../figures/tone.ts';
import { cellOf, chipWidthFor, placeChips, TAB_WIDTH, type Layout } from './layout.ts';
import { Chip, Lane, Tally } from './parts.tsx';
import { followedKey, keyId } from './selection.ts';
import type { ClusterFrame } from './state.ts';

function countOf(places: unknown[]): number {
  return places.filter(Boolean).length;
}

/** A mapper's split, the pairs that it emitted, and those pairs gathered by key. */
export function MapperLane({
  frame,
  layout,
  index,
}: {
  frame: ClusterFrame;
  layout: Layout;
  index: number;
}): ReactNode {
  const { scene, state, step } = frame;
  const { columns, isCompact } = layout;
  const box = layout.mappers[index];
  const mapper = state.mappers[index];
  const { pairs, groups } = mapper;
  const { records, count } = scene.splits[index];
  const change = 'mapper' in step.change && step.change.mapper === index ? step.change : undefined;
  const reading = change?.type === 'map' ? change.record : -1;
  const sending = change?.type === 'partition' ? change.pair : -1;
  const next = groups.findIndex((group) => group.reducer === undefined);
  const followed = followedKey(frame);
  const toneOf = (key: string, isCurrent: boolean, isDone: boolean): Tone =>
    isCurrent ? 'current' : key === followed ? 'marked' : isDone ? 'done' : 'waiting';

  const cells = {
    split: cellOf(box, columns.split),
    map: cellOf(box, columns.map),
    combine: cellOf(box, columns.combine),
  };
  const recordPlaces = placeChips(cells.split, records.length, Infinity, reading < records.length ? reading : 0);
  const pairPlaces = placeChips(
    cells.map,
    pairs.length,
    chipWidthFor(pairs),
    pairs.findIndex(({ record }) => record === reading),
  );
  const groupPlaces = placeChips(
    cells.combine,
    groups.length,
    chipWidthFor(groups) + TAB_WIDTH,
    sending >= 0 ? sending : next,
  );
  const reached = groups.length > 0 ? 'combine' : pairs.length > 0 ? 'map' : 'split';
  const shows = (stage: typeof reached): boolean => !isCompact || stage === reached;

  return (
    <Lane box={box} name={`Mapper ${index}`} {...mapper} isActive={change !== undefined}>
      {shows('split') && (
        <>
          {recordPlaces.map(
            (place, at) =>
              place && (
                <Chip
                  key={at}
                  box={place}
                  name={records[at].key}
                  value={records[at].value}
                  tone={at === reading ? 'current' : at < mapper.read ? 'idle' : 'waiting'}
                />
              ),
          )}
          {!mapper.isBackup && mapper.status !== 'failed' && (
            <Tally cell={cells.split} shown={countOf(recordPlaces)} total={count} />
          )}
        </>
      )}
      {shows('map') && (
        <>
          {pairPlaces.map((place, at) => {
            const { key, value, record } = pairs[at];
            const from = record === reading ? (recordPlaces[record] ?? cells.split) : undefined;
            const tone = groups.length > 0 && key !== followed ? 'idle' : toneOf(key, record === reading, false);
            const turn = at - pairs.findIndex((pair) => pair.record === record);
            return place && <Chip key={at} box={place} name={key} value={value} tone={tone} from={from} turn={turn} />;
          })}
          <Tally cell={cells.map} shown={countOf(pairPlaces)} total={mapper.emitted} />
        </>
      )}
      {groupPlaces.map((place, at) => {
        const { key, value, reducer } = groups[at];
        const isNew = change?.type === 'combine';
        const from = isNew ? (pairPlaces[pairs.findIndex((pair) => pair.key === key)] ?? cells.map) : undefined;
        return (
          place && (
            <Pickable key={key} as="g" id={keyId(key)} label={`${key} ${value}`}>
              <Chip
                box={place}
                name={key}
                value={value}
                reducer={reducer}
                tone={toneOf(key, isNew || at === sending, reducer !== undefined)}
                from={from}
                turn={at}
              />
            </Pickable>
          )
        );
      })}
      <Tally cell={cells.combine} shown={countOf(groupPlaces)} total={mapper.keys} />
    </Lane>
  );
}
