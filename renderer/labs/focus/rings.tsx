import type { ReactNode } from 'react';
import { layersOf, OUTSIDE } from '../../../shared/labs/focus/layers.ts';
import { Drawing } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { fitText } from '../../figures/text-width.ts';
import { useWords } from '../../locales/language.ts';
import { nameOf } from '../crawl/state.ts';
import { pageInFocus, toneOfReading, type FocusFrame } from './state.ts';
import { focusWords } from './words.ts';
import './focus.css';

/** The outer edge of the targets, of each layer, and of "other", as a share of the whole. */
const EDGES = [0.46, 0.64, 0.82, 1];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The top of each ring is left free for its name. */
const NAME_GAP = 0.4;
const NUMBERED_PAGES = 60;

/** Where the `place`th of a layer's `count` pages goes, in a circle of radius 1. */
function placeOf(layer: number, place: number, count: number): [number, number] {
  const isTarget = layer === 0;
  const radius = isTarget ? EDGES[0] * 0.8 * Math.sqrt((place + 0.5) / count) : (EDGES[layer - 1] + EDGES[layer]) / 2;
  const angle = isTarget ? place * GOLDEN_ANGLE : NAME_GAP + ((place + 0.5) / count) * 2 * (Math.PI - NAME_GAP);
  return [radius * Math.sin(angle), -radius * Math.cos(angle) + (isTarget ? 0.04 : 0)];
}

/** The context graph so far: each fetched page by its fewest links to a target, joined to the page where it was found. */
export function Rings(frame: FocusFrame & { width: number; height: number }): ReactNode {
  const { state, width, height } = frame;
  const words = useWords(focusWords);
  const [rx, ry] = [width / 2 - 2, height / 2 - 2];
  const targets = new Set(state.read.filter(({ isRelevant }) => isRelevant).map(({ node }) => node));
  const nodes = state.read.map(({ node }) => node);
  // A redirect's one link is the page that it stands for.
  const pastRedirect = (node: number): number[] =>
    state.urls[node].status === 'redirect' ? (state.urls[node].links ?? []) : [node];
  const layers = layersOf(
    nodes,
    (node) => targets.has(node),
    (node) => (state.urls[node].links ?? []).flatMap(pastRedirect),
  );
  const layerOf = (node: number): number => layers.get(node) ?? OUTSIDE;
  const counts = EDGES.map((_, layer) => nodes.filter((node) => layerOf(node) === layer).length);
  const placed = EDGES.map(() => 0);
  const points = new Map(
    nodes.map((node) => {
      const layer = layerOf(node);
      const [x, y] = placeOf(layer, placed[layer]++, counts[layer]);
      return [node, { x: x * rx, y: y * ry }];
    }),
  );
  const isNumbered = nodes.length <= NUMBERED_PAGES;
  const shown = pageInFocus(frame);
  return (
    <Drawing label={words.rings} width={width} height={height}>
      <g transform={`translate(${width / 2} ${height / 2})`}>
        {EDGES.map((edge, layer) => (
          <g key={layer}>
            <ellipse className="focus-ring" rx={rx * edge} ry={ry * edge} />
            <text y={-ry * edge + 17} textAnchor="middle" className="focus-small">
              {words.layers[layer]}
            </text>
          </g>
        ))}
        {[...points].map(([node, { x, y }]) => {
          const from = points.get(state.urls[node].parent);
          return from && <line key={node} className="focus-ring-link" x1={from.x} y1={from.y} x2={x} y2={y} />;
        })}
        {state.read.map((page, index) => {
          const { x = 0, y = 0 } = points.get(page.node) ?? {};
          const known = state.urls[page.node];
          return (
            <Pickable
              key={page.node}
              as="g"
              id={known.url}
              label={nameOf(known)}
              transform={`translate(${x} ${y})`}
              className={`tone-${page.node === state.current ? 'current' : toneOfReading(page)}`}
            >
              <title>{nameOf(known)}</title>
              <circle className="shape" r={isNumbered ? 11 : 4} />
              {isNumbered && (
                <text y={4} textAnchor="middle" className="focus-small">
                  {index + 1}
                </text>
              )}
            </Pickable>
          );
        })}
      </g>
      {shown && (
        <text y={14} className="focus-halo">
          {state.urls[shown.node].order} {fitText(nameOf(state.urls[shown.node]), 13, width / 3)}
        </text>
      )}
    </Drawing>
  );
}
