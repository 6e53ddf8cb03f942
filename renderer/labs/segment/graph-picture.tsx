import type { ReactNode } from 'react';
import { gapId, type GraphChange, type WordEdge } from '../../../shared/labs/segment/steps.ts';
import { defineWords } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { Section } from '../../figures/facts.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { fitText, textWidth } from '../../figures/text-width.ts';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { TABLE_HEIGHT, WordsSoFar } from './panels.tsx';
import { CAPTION_HEIGHT, Characters, Gaps, SentenceView } from './sentence-view.tsx';
import { cuttingFocus, reducer, textOf, type SentenceState } from './state.ts';
import type { Strip } from './strip.ts';

const WORDS = defineWords({
  zh: {
    key: '边上是词的代价 −ln P(词)；圆圈里是从这里到句末的最小代价',
    edges: '词图的边',
    word: '词',
    frequency: '词频',
    cost: '代价',
    unknown: '未收录',
    node: (gap: number) => `结点 ${gap}`,
  },
  en: {
    key: 'An edge costs −ln P(word); a circle holds the least cost from there to the end',
    edges: 'Edges',
    word: 'Word',
    frequency: 'Frequency',
    cost: 'Cost',
    unknown: 'none',
    node: (gap) => `Node ${gap}`,
  },
});

interface Graph {
  edges: WordEdge[];
  /** By gap, once it is settled. */
  best: Record<number, { end: number; cost: number }>;
  /** The gap settled last. */
  at: number | undefined;
}
type State = Graph & SentenceState;

export const graphReducer = reducer<Graph, GraphChange>(
  () => ({ edges: [], best: {}, at: undefined }),
  (state, change) => {
    if (change.type === 'graph') {
      state.edges = change.edges;
      state.best[state.units.length] = { end: state.units.length, cost: 0 };
    } else {
      state.best[change.start] = change;
      state.at = change.start;
    }
  },
);

const WORKING_HEIGHT = 40;
const CHARACTERS_HEIGHT = 46;
const NODE_RADIUS = 18;
/** One level of arcs takes at most this share of the room above the nodes. */
const MAX_LEVEL_SHARE = 0.4;
const LABEL = { font: 14, height: 24, maxWord: 100 };
const ORDER: Tone[] = ['idle', 'rejected', 'waiting', 'done', 'current'];

function toneOf({ start, end }: WordEdge, { best, at, words }: State): Tone {
  if (words.some((word) => word.start === start && word.end === end)) return 'done';
  if (!best[start]) return 'idle';
  if (best[start].end !== end) return 'rejected';
  return start === at && words.length === 0 ? 'current' : 'waiting';
}

function short(cost: number): string {
  return cost >= 100 ? cost.toFixed(0) : cost.toFixed(1);
}

interface Arc {
  edge: WordEdge;
  label: string;
  middle: number;
  width: number;
  level: number;
}

/** A word's arc lies above those of the words inside it, and high enough that no two labels touch. */
function stackArcs(state: State, strip: Strip): Arc[] {
  const arcs: Arc[] = [];
  const long = state.edges.filter((edge) => edge.end - edge.start > 1 && strip.shows(edge));
  for (const edge of long.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const label = `${fitText(textOf(state, edge), LABEL.font, LABEL.maxWord)} ${short(edge.cost)}`;
    const arc = {
      edge,
      label,
      middle: (strip.x(edge.start) + strip.x(edge.end)) / 2,
      width: textWidth(label, LABEL.font) + 10,
      level: 1,
    };
    for (const inner of arcs) {
      if (inner.edge.start >= edge.start && inner.edge.end <= edge.end)
        arc.level = Math.max(arc.level, inner.level + 1);
    }
    const touches = (other: Arc): boolean =>
      other.level === arc.level && Math.abs(other.middle - arc.middle) < (other.width + arc.width) / 2 + 2;
    while (arcs.some(touches)) arc.level++;
    arcs.push(arc);
  }
  return arcs;
}

function WordGraph({ state, strip, baseline }: { state: State; strip: Strip; baseline: number }): ReactNode {
  const words = useWords(WORDS);
  const arcs = stackArcs(state, strip)
    .map((arc) => ({ ...arc, tone: toneOf(arc.edge, state) }))
    .sort((a, b) => ORDER.indexOf(a.tone) - ORDER.indexOf(b.tone));
  const levels = Math.max(1, ...arcs.map(({ level }) => level));
  const pitch = (baseline - NODE_RADIUS - CAPTION_HEIGHT - LABEL.height) * Math.min(MAX_LEVEL_SHARE, 1 / levels);
  const rise = (level: number): number => NODE_RADIUS + level * pitch;
  const isOnPath = (gap: number): boolean => state.words.some(({ start, end }) => start === gap || end === gap);
  return (
    <>
      {arcs.map(({ edge: { start, end }, level, tone }) => (
        <path
          key={`${start} ${end}`}
          className={`segment-line tone-${tone}`}
          d={`M${strip.x(start)} ${baseline}A${(strip.x(end) - strip.x(start)) / 2} ${rise(level)} 0 0 1 ${strip.x(end)} ${baseline}`}
        />
      ))}
      {arcs.map(({ edge, level, tone, label, middle, width }) => (
        <g
          key={`${edge.start} ${edge.end}`}
          className={`tone-${tone}`}
          transform={`translate(${middle} ${baseline - rise(level)})`}
        >
          <rect
            className="shape"
            x={-width / 2}
            y={-LABEL.height / 2}
            width={width}
            height={LABEL.height}
            rx={LABEL.height / 2}
          />
          <text fontSize={LABEL.font}>{label}</text>
        </g>
      ))}
      {state.edges
        .filter((edge) => edge.end - edge.start === 1 && strip.shows(edge))
        .map((edge) => (
          <g key={edge.start} className={`tone-${toneOf(edge, state)}`}>
            <path className="segment-line" d={`M${strip.x(edge.start)} ${baseline}H${strip.x(edge.end)}`} />
            <text x={strip.middle(edge.start)} y={baseline + NODE_RADIUS}>
              {short(edge.cost)}
            </text>
          </g>
        ))}
      {[...strip.units, strip.last].map((gap) => {
        const tone = isOnPath(gap)
          ? 'done'
          : gap === state.at && state.words.length === 0
            ? 'current'
            : state.best[gap]
              ? 'waiting'
              : 'idle';
        return (
          <Pickable
            key={gap}
            as="g"
            id={gapId(gap)}
            label={words.node(gap)}
            className={`tone-${tone}`}
            transform={`translate(${strip.x(gap)} ${baseline})`}
          >
            <circle className="shape" r={NODE_RADIUS} />
            <text className="segment-strong">{state.best[gap] ? short(state.best[gap].cost) : '?'}</text>
          </Pickable>
        );
      })}
    </>
  );
}

interface GraphPictureProps {
  state: State;
  selected: string | undefined;
  width: number;
  height: number;
  paper: boolean;
}

export function GraphPicture({ state, selected, width, height, paper }: GraphPictureProps): ReactNode {
  const words = useWords(WORDS);
  const { units, edges, best } = state;
  const at = state.at ?? units.length;
  const picked = edges.find(({ start }) => gapId(start) === selected && best[start])?.start;
  const shown = picked ?? state.words.at(-1)?.start ?? state.at;
  const focus = cuttingFocus(state) ?? { start: Math.max(0, at - 1), end: at + 6 };
  const tall = (strip: Strip): number => (paper && strip.units.length < units.length ? 260 : height - WORKING_HEIGHT);
  return (
    <>
      <SentenceView {...{ state, width, paper, focus }} cells={[58, 104]} gutters={[6, 6]} height={tall}>
        {(strip) => {
          const row = { strip, y: tall(strip) - CHARACTERS_HEIGHT - 4, height: CHARACTERS_HEIGHT };
          return (
            <>
              {width > 640 && (
                <text className="segment-note segment-end" x={width} y={7}>
                  {words.key}
                </text>
              )}
              <Characters {...row} units={units} words={state.words} />
              <Gaps {...row} units={units} />
              <WordGraph state={state} strip={strip} baseline={row.y - NODE_RADIUS - 16} />
            </>
          );
        }}
      </SentenceView>
      <div className="segment-working chips" style={{ minHeight: WORKING_HEIGHT }}>
        {edges
          .filter(({ start }) => start === shown)
          .map((edge) => (
            <span key={edge.end} className={`chip box tone-${toneOf(edge, state)}`}>
              <b>{fitText(textOf(state, edge), 1, 8)}</b> {short(edge.cost)} + {short(best[edge.end].cost)} ={' '}
              <b>{short(edge.cost + best[edge.end].cost)}</b>
              {best[edge.start].end === edge.end && ' ✓'}
            </span>
          ))}
      </div>
    </>
  );
}

export function GraphPanel({ state }: { state: State }): ReactNode {
  const words = useWords(WORDS);
  const followed = state.words.at(-1)?.start ?? state.at;
  return (
    <>
      <WordsSoFar state={state} />
      <Section title={words.edges}>
        <DataTable
          label={words.edges}
          rows={state.edges}
          maxHeight={TABLE_HEIGHT}
          follow={state.edges.findIndex(({ start }) => start === followed)}
          tone={(edge) => (['done', 'current'] as const).find((tone) => tone === toneOf(edge, state))}
          columns={[
            { title: words.word, cell: (edge) => textOf(state, edge) },
            { title: words.frequency, cell: ({ frequency }) => frequency || words.unknown, numeric: true },
            { title: words.cost, cell: ({ cost }) => cost.toFixed(2), numeric: true, width: 60 },
          ]}
        />
      </Section>
    </>
  );
}
