import { z } from 'zod';
import { choice, integer, slider } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import { pageSourceSchema } from '../../sources.ts';
import type { HitsShapes, PageRankScene, PageRankShapes } from './algorithms.ts';
import type { Rect } from './boxes.ts';
import type { GraphScene, ScenePage } from './graph.ts';
import { DAMPING, NORM, TOLERANCE } from './settings.ts';

export const MAX_COHERENCE = 10;

const COHERENCE = slider({
  label: { zh: '要求的内聚度', en: 'Least coherence' },
  initial: 6,
  min: 1,
  max: MAX_COHERENCE,
  step: 1,
});

const LAYOUT = choice({
  label: { zh: '版面', en: 'Layout' },
  initial: 'rendered',
  advanced: true,
  options: {
    rendered: { zh: '真实渲染', en: 'Really rendered' },
    estimated: { zh: '按文字量估算', en: 'Estimated from text' },
  },
});

export interface Piece extends Rect {
  /** The parts of the preview that it covers. */
  stamps: string[];
}

export interface VisualBlock extends Piece {
  /** Its place in the tree, such as 1.2.1. */
  id: string;
  /** Its first words. */
  label: string;
  coherence: number;
}

/** A strip of the page that no piece crosses. */
export interface Separator extends Rect {
  weight: number;
  /** It is among the heaviest, so the block is divided here. */
  divides: boolean;
}

export type VipsChange =
  | { type: 'start'; block: VisualBlock }
  | { type: 'keep'; id: string }
  | { type: 'pool'; id: string; pieces: Piece[] }
  | { type: 'separate'; id: string; separators: Separator[] }
  | { type: 'divide'; id: string; children: VisualBlock[] }
  | { type: 'done' };

export const vipsInputSchema = z.object({ page: pageSourceSchema });
export type VipsInput = z.infer<typeof vipsInputSchema>;

export const vips = defineAlgorithm<{
  scene: { preview: string };
  change: VipsChange;
  result: { blocks: number; levels: number };
}>()({ lab: 'rank', id: 'vips', input: vipsInputSchema, params: { coherence: COHERENCE, layout: LAYOUT } });

/** The pages of a crawl that are fewest links from `url`. */
export const blocksInputSchema = z.object({ crawl: z.string(), url: z.string().optional() });
export type BlocksInput = z.infer<typeof blocksInputSchema>;

export interface LinkedBlock extends VisualBlock {
  page: number;
  /** Its entry in the page-to-block matrix X. */
  importance: number;
  /** The pages that it links to. Its row of the block-to-page matrix Z has one over their number for each. */
  targets: number[];
}

/** Pages and their blocks. Each page's size is that of its layout. */
export interface BlockWeb {
  pages: (ScenePage & { width: number; height: number })[];
  blocks: LinkedBlock[];
}

/** `link` is a position in the scene's lists. */
export type MatricesChange =
  | { type: 'blocks'; page: number; block: number }
  | { type: 'links'; page: number; link: number }
  | { type: 'matrix'; matrix: 'x' | 'z' | 'xz' };

const PAGES = integer({ label: { zh: '页数', en: 'Pages' }, initial: 16, min: 2, max: 40 });
const dividing = { pages: PAGES, coherence: COHERENCE, layout: LAYOUT };
const onBlocks = { lab: 'rank', input: blocksInputSchema } as const;

export const blockMatrices = defineAlgorithm<{
  /** The graph is XZ, with each page's weights summing to 1. Only the pages that get steps have a preview. */
  scene: GraphScene & { web: BlockWeb; previews: string[] };
  change: MatricesChange;
  result: { pages: number; blocks: number; links: number };
}>()({ ...onBlocks, id: 'block-matrices', params: dividing });

const ranking = { ...dividing, damping: DAMPING, tolerance: TOLERANCE };

export const blockPageRank = defineAlgorithm<PageRankShapes>()({ ...onBlocks, id: 'block-pagerank', params: ranking });

/** The graph's nodes are the blocks. */
export const blockRank = defineAlgorithm<PageRankShapes & { scene: PageRankScene & { web: BlockWeb } }>()({
  ...onBlocks,
  id: 'blockrank',
  params: ranking,
});

/** The graph's nodes are the pages, then the blocks. */
export const blockHits = defineAlgorithm<HitsShapes & { scene: { web: BlockWeb } }>()({
  ...onBlocks,
  id: 'block-hits',
  params: { ...dividing, norm: NORM, tolerance: TOLERANCE },
});
