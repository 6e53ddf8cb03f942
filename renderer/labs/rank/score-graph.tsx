import type { ReactNode } from 'react';
import type { GraphInput, GraphScene } from '../../../shared/labs/rank/graph.ts';
import { Graph, type GraphEdge, type GraphNode, type GraphProps } from '../../figures/graph/graph.tsx';
import { withPositions } from './editor/drawing.ts';
import { linksOf } from './links.ts';
import { largest, shortScore } from './scores.ts';

export type LinkLook = Omit<GraphEdge, 'from' | 'to'>;

/** More labelled links than this at one page would cover each other. */
export const MAX_LINK_LABELS = 6;
/** While all scores are level, they count as this share of the largest, so that circles have room to grow. */
const LEVEL_SIZE = 0.5;
/** The smallest circle must hold a number, which flattens the differences. This brings them back. */
const CONTRAST = 1.5;

interface ScoreGraphProps extends Pick<GraphProps, 'width' | 'height' | 'paper' | 'onMove'> {
  scene: GraphScene;
  scores: readonly number[];
  /** What sets a page apart from the rest. */
  node?: (page: number) => Partial<GraphNode> | undefined;
  /** The same for links, by their position in the scene. */
  links?: ReadonlyMap<number, LinkLook>;
}

/** Pages as circles whose area follows their score. */
export function ScoreGraph({ scene, scores, node, links, ...rest }: ScoreGraphProps): ReactNode {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const full = Math.max(largest(scores), mean / LEVEL_SIZE) || 1;
  const nodes = scene.pages.map(({ id, label, site, position }, page): GraphNode => {
    const score = scores[page];
    return {
      id,
      label,
      position,
      group: site,
      tone: 'idle',
      size: (score / full) ** CONTRAST,
      value: shortScore(score),
      ...node?.(page),
    };
  });
  const edges = [...linksOf(scene).edges];
  for (const [link, look] of links ?? []) edges[link] = { ...edges[link], ...look };
  return <Graph nodes={nodes} edges={edges} {...rest} />;
}

/** Lets the student drag the pages of a drawing. A crawl's pages stay where the layout puts them. */
export function moveIn<Input extends GraphInput>(
  input: Input,
  edit: ((input: Input) => void) | undefined,
): GraphProps['onMove'] {
  if (!edit || input.crawl !== undefined) return undefined;
  return (positions) => edit({ ...input, drawing: withPositions(input.drawing, positions) });
}

/** Links along which `amounts` travel: the more, the thicker. The heaviest few are labelled. */
export function flowsOf(amounts: ReadonlyMap<number, number>, label = shortScore): Map<number, LinkLook> {
  const heaviest = [...amounts].sort(([, a], [, b]) => b - a);
  const most = heaviest[0]?.[1] || 1;
  return new Map(
    heaviest.map(([link, amount], at) => [
      link,
      {
        tone: 'current',
        flow: amount > 0,
        width: 1.2 + (2 * amount) / most,
        label: at < MAX_LINK_LABELS ? label(amount) : undefined,
      },
    ]),
  );
}
