import type { ReactNode } from 'react';
import { reducerId } from '../../../shared/labs/mapreduce/steps.ts';
import { Pickable, usePicking } from '../../figures/pickable.tsx';
import { fitText, textWidth } from '../../figures/text-width.ts';
import type { Tone } from '../../figures/tone.ts';
import { cellOf, CHIP_GAP, FONT_SIZE, placeChips, portOf, type Box, type Layout, type Point } from './layout.ts';
import { Chip, Lane, Tally } from './parts.tsx';
import { followedKey, keyId } from './selection.ts';
import type { ClusterFrame, Reducer } from './state.ts';

const VALUE_PADDING = 11;
const ARROW_WIDTH = 18;
const MORE_WIDTH = 24;
/** The most of a row that its key, and its result, may take. */
const SIDE_SHARE = 0.4;

interface RowProps {
  box: Box;
  group: Reducer['groups'][number];
  keyWidth: number;
  tone: Tone;
  /** Where each mapper's values fly in from, at the shuffle. */
  ports: Point[] | undefined;
  turn: number;
}

function widthOf(text: string): number {
  return textWidth(text, FONT_SIZE) + VALUE_PADDING;
}

/** A key, the values that reached it, and what reduce made of them. */
function Row({ box, group, keyWidth, tone, ports, turn }: RowProps): ReactNode {
  const { key, values, count, value } = group;
  const middle = box.y + box.height / 2;
  const resultWidth = value === undefined ? 0 : Math.min(widthOf(value), box.width * SIDE_SHARE);
  const resultX = box.x + box.width - resultWidth;
  const room = resultX - (value === undefined ? 0 : ARROW_WIDTH) - box.x - keyWidth;
  const valueWidth = Math.min(
    Math.max(...values.map(({ text }) => widthOf(text))),
    room - (count > 1 ? MORE_WIDTH : 0),
  );
  const pitch = valueWidth + CHIP_GAP;
  const fitting = count * pitch <= room + CHIP_GAP ? count : Math.floor((room - MORE_WIDTH + CHIP_GAP) / pitch);
  const shown = valueWidth < widthOf('1') ? [] : values.slice(0, fitting);
  const xOf = (at: number): number => box.x + keyWidth + at * pitch;
  return (
    <>
      <text x={box.x} y={middle} className="mapreduce-key">
        <title>{key}</title>
        {fitText(key, FONT_SIZE, keyWidth - CHIP_GAP)}
      </text>
      {shown.map(({ text, mapper }, at) => (
        <Chip
          key={at}
          box={{ ...box, x: xOf(at), width: valueWidth }}
          value={text}
          tone={tone === 'done' ? 'idle' : tone}
          from={ports?.[mapper]}
          turn={turn + at}
        />
      ))}
      {shown.length < count && (
        <text className="mapreduce-note" x={xOf(shown.length)} y={middle}>
          +{count - shown.length}
        </text>
      )}
      {value !== undefined && (
        <>
          <text className="mapreduce-note" x={resultX - ARROW_WIDTH / 2} y={middle} textAnchor="middle">
            →
          </text>
          <Chip
            box={{ ...box, x: resultX, width: resultWidth }}
            value={value}
            tone={tone}
            from={tone === 'current' ? { x: xOf(0), y: box.y } : undefined}
          />
        </>
      )}
    </>
  );
}

export function ReducerLane({
  frame,
  layout,
  index,
}: {
  frame: ClusterFrame;
  layout: Layout;
  index: number;
}): ReactNode {
  const { state, step } = frame;
  const { candidates } = usePicking();
  const box = layout.reducers[index];
  const reducer = state.reducers[index];
  const { groups } = reducer;
  const change = 'reducer' in step.change && step.change.reducer === index ? step.change : undefined;
  const reducing = change?.type === 'reduce' ? change.group : -1;
  const followed = followedKey(frame);
  const cell = cellOf(box, box);
  const focus =
    reducing >= 0 ? reducing : groups.findIndex(({ key, value }) => value === undefined || key === followed);
  const places = placeChips(cell, groups.length, Infinity, focus);
  const keyWidth = Math.min(cell.width * SIDE_SHARE, Math.max(0, ...groups.map(({ key }) => widthOf(key))));
  const ports =
    change?.type === 'shuffle'
      ? layout.mappers.map((lane) => portOf(lane, 'right', index, layout.reducers.length))
      : undefined;

  const lane = (
    <Lane box={box} name={`Reducer ${index}`} {...reducer} isActive={change !== undefined}>
      {places.map((place, at) => {
        const group = groups[at];
        const tone =
          at === reducing
            ? 'current'
            : group.key === followed
              ? 'marked'
              : group.value === undefined
                ? 'waiting'
                : 'done';
        return (
          place && (
            <Pickable key={group.key} as="g" id={keyId(group.key)} label={`${group.key} ${group.value ?? ''}`}>
              <Row box={place} group={group} keyWidth={keyWidth} tone={tone} ports={ports} turn={at} />
            </Pickable>
          )
        );
      })}
      <Tally cell={cell} shown={places.filter(Boolean).length} total={reducer.keys} />
    </Lane>
  );
  // The whole machine is an answer in an exercise. Otherwise its rows are what can be clicked.
  return candidates ? (
    <Pickable as="g" id={reducerId(index)} label={`Reducer ${index}`}>
      {lane}
    </Pickable>
  ) : (
    lane
  );
}
