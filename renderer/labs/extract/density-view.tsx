import type { ReactNode } from 'react';
import { density, nodeId, type DensityChange, type DensityNode } from '../../../shared/labs/extract.ts';
import { lineStamp } from '../../../shared/stamps.ts';
import { Facts, Section } from '../../figures/facts.tsx';
import type { Region } from '../../figures/page-frame.tsx';
import { Drawing } from '../../figures/panes.tsx';
import { usePicking } from '../../figures/pickable.tsx';
import { textWidth } from '../../figures/text-width.ts';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../lab.ts';
import { densityWords } from './density-words.ts';
import { LineTrack, TRACK_HEIGHT, type Span } from './line-track.tsx';
import { LinePanel, ResultPanel, summary } from './panels.tsx';
import { focusOf, tonesOf, withCommonChanges, type CommonState } from './state.ts';
import { labWords } from './words.ts';
import { Workbench, type ChartSize } from './workbench.tsx';

const LEFT = 32;
const FONT = 12;
const MAX_ROW = 48;
const MIN_DRAWN_WIDTH = 0.8;
const DARKEST = 0.45;

interface State extends CommonState {
  nodes: DensityNode[];
  measures: (Extract<DensityChange, { type: 'measure' }> | undefined)[];
  verdicts: (Tone | undefined)[];
  node?: number;
  peak?: number;
  threshold?: number;
}

type DensityFrame = FrameOf<typeof density, State>;

const applyOwn = withCommonChanges((state: State, change: DensityChange) => {
  if (change.type === 'tree') state.nodes = change.nodes;
  else state.node = change.node;
  if (change.type === 'measure') state.measures[change.node] = change;
  else if (change.type === 'peak') state.peak = change.node;
  else if (change.type === 'threshold') state.threshold = change.threshold;
  else if (change.type === 'visit' && change.kept !== undefined) state.verdicts[change.kept] = 'waiting';
  else if (change.type === 'visit') state.verdicts[change.node] ??= 'rejected';
});

function linesOf({ firstLine, endLine }: DensityNode): number[] {
  return Array.from({ length: endLine - firstLine }, (_, offset) => firstLine + offset);
}

function pickedNode({ state, selected }: DensityFrame): number | undefined {
  const picked = state.nodes.findIndex((_, node) => nodeId(node) === selected);
  return picked < 0 ? undefined : picked;
}

/** Longer lines get more room, but short ones stay visible. */
function spansByLength(lines: { text: string }[], left: number, right: number): Span[] {
  const edges = [0];
  for (const { text } of lines) edges.push(edges[edges.length - 1] + Math.sqrt(text.length));
  const at = (edge: number): number => left + (edges[edge] / edges[lines.length]) * (right - left);
  return lines.map((_, line) => [at(line), at(line + 1)]);
}

/** The tag tree as an icicle: each block lies under its parent, and is darker the denser it is. */
function Chart({
  frame: { scene, state },
  tones,
  width,
  height,
}: ChartSize & { frame: DensityFrame; tones: (Tone | undefined)[] }): ReactNode {
  const words = useWords(labWords);
  const { selected, candidates, pick } = usePicking();
  const { nodes, measures, verdicts, kept } = state;
  const spans = spansByLength(scene.lines, LEFT, width - 2);
  const depths: number[] = [];
  for (const { parent } of nodes) depths.push((depths[parent] ?? -1) + 1);
  const row = Math.min(
    MAX_ROW,
    (height - TRACK_HEIGHT - 4) / depths.reduce((most, depth) => Math.max(most, depth + 1), 1),
  );
  const densest = measures.reduce((most, one) => Math.max(most, one?.density ?? 0), 1);
  const toneOf = (node: number): Tone | undefined => {
    if (node === state.node) return 'current';
    return verdicts[node] === 'waiting' && kept
      ? tones[nodes[node].firstLine]
      : node === state.peak && !kept
        ? 'marked'
        : verdicts[node];
  };
  return (
    <Drawing label={words.densityChart} width={width} height={height} className="chart">
      <text y={row / 2 + 4}>{words.root}</text>
      {nodes.map(({ label, firstLine, endLine }, node) => {
        const [x, wide] = [spans[firstLine][0], spans[endLine - 1][1] - spans[firstLine][0]];
        if (wide < MIN_DRAWN_WIDTH) return null;
        const [id, measure, tone] = [nodeId(node), measures[node], toneOf(node)];
        const number = measure ? String(Math.round(measure.density)) : '';
        const sum = measure?.sum ? ` Σ${Math.round(measure.sum)}` : '';
        const fits = (text: string): boolean => textWidth(text, FONT) < wide - 3;
        const choices =
          row > 2.8 * FONT
            ? [[label, number + sum], [label, number], [label.split('.')[0], number], [number]]
            : [[`${label} ${number}${sum}`], [`${label} ${number}`], [number]];
        const texts = row > FONT + 2 ? (choices.find((some) => some.every(fits)) ?? []) : [];
        const box = {
          x: x + 0.5,
          y: depths[node] * row + 1,
          width: Math.max(0.5, wide - 1),
          height: Math.max(1, row - 3),
          rx: 3,
        };
        const isMarked = candidates ? candidates.has(id) : id === selected;
        return (
          <g key={node} className={pick && 'extract-node'} onClick={() => (!candidates || isMarked) && pick?.(id)}>
            <title>{`${label} ${number}${sum}`}</title>
            <rect className="extract-well" {...box} />
            {measure && (
              <rect
                className="extract-heat"
                {...box}
                opacity={0.05 + DARKEST * Math.sqrt(Math.max(0, measure.density) / densest)}
              />
            )}
            {tone && <rect className={`extract-outline tone-${tone}`} {...box} />}
            {isMarked && <rect className="extract-picked" {...box} />}
            {texts.map((text, place) => (
              <text
                key={place}
                className="extract-label"
                x={x + wide / 2}
                y={box.y + box.height / 2 + (place - (texts.length - 1) / 2) * (FONT + 2)}
              >
                {text}
              </text>
            ))}
          </g>
        );
      })}
      <LineTrack
        tones={tones}
        spans={spans}
        top={height - TRACK_HEIGHT - 2}
        y={height - TRACK_HEIGHT}
        label={words.line}
      />
    </Drawing>
  );
}

function Picture(frame: PictureProps<DensityFrame>): ReactNode {
  const words = useWords(labWords);
  const { nodes, verdicts, node: current, threshold } = frame.state;
  const opinions = frame.scene.lines.map((): Tone | undefined => undefined);
  for (const wanted of ['rejected', 'waiting'] as const) {
    for (const [node, verdict] of verdicts.entries())
      if (verdict === wanted) opinions.fill(wanted, nodes[node].firstLine, nodes[node].endLine);
  }
  const tones = tonesOf(frame, (line) => opinions[line]);
  const blocks = [...new Set([current, pickedNode(frame)])].flatMap((node): Region[] => {
    if (node === undefined) return [];
    const { label } = nodes[node];
    return [
      {
        id: nodeId(node),
        stamps: linesOf(nodes[node]).map(lineStamp),
        label,
        badge: label,
        tone: node === current ? 'current' : undefined,
      },
    ];
  });
  const title =
    threshold === undefined
      ? words.densityChart
      : `${words.densityChart} · ${words.threshold} ${Math.round(threshold)}`;
  return (
    <Workbench {...{ frame, tones, blocks, title }} chart={(size) => <Chart {...size} frame={frame} tones={tones} />} />
  );
}

function StatePanel(frame: DensityFrame): ReactNode {
  const words = useWords(labWords);
  const { nodes, measures, node: current } = frame.state;
  const line = focusOf(frame);
  const ofLine = nodes.findLastIndex(({ firstLine, endLine }) => firstLine === line && endLine === line + 1);
  const node = pickedNode(frame) ?? (ofLine < 0 ? current : ofLine);
  const measure = measures[node ?? -1];
  if (node === undefined || !measure) return <LinePanel frame={frame} />;
  const { characters, tags, linkCharacters, linkTags } = measure.counts;
  return (
    <LinePanel frame={frame} focus={nodes[node].firstLine}>
      <Section title={nodes[node].label}>
        <Facts
          facts={[
            [words.charactersAndTags, `${characters} / ${tags}`],
            [words.inLinks, `${linkCharacters} / ${linkTags}`],
            [words.densityAndSum, `${Math.round(measure.density)} / ${Math.round(measure.sum)}`],
          ]}
        />
      </Section>
    </LinePanel>
  );
}

export const densityView = defineView(density, {
  words: densityWords,
  basis: 'published',
  references: ['SUN F, SONG D, LIAO L. DOM based content extraction via text density[C]//SIGIR. 2011: 245-254.'],
  initial: (): State => ({ nodes: [], measures: [], verdicts: [] }),
  apply(state, change) {
    state.node = undefined;
    applyOwn(state, change);
  },
  Picture,
  StatePanel,
  ResultPanel,
  summary,
});
