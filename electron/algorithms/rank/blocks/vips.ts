import { MAX_COHERENCE, type Piece, type VipsChange, type VisualBlock } from '../../../../shared/labs/rank/blocks.ts';
import type { Box } from '../../../../shared/labs/rank/boxes.ts';
import { NO_RECORDER, type Recorder, type Step } from '../../../../shared/trace.ts';
import { findSeparators, mergeBands, type Banding } from './separators.ts';
import { buildTree, enclose, labelOf, type VisualNode } from './visual-tree.ts';

/** A node with less area than this, in square pixels, is not divided while it is part of something larger. */
const SMALL_AREA = 12_000;
/** A long list may shed one item a level. Past this, what is left stays whole. */
const MAX_LEVELS = 24;
const DIVIDE_OR_KEEP = ['divide', 'keep'].map((id) => ({ id, label: id }));

export interface Leaf extends VisualBlock {
  nodes: VisualNode[];
}

interface Candidate {
  block: VisualBlock;
  nodes: VisualNode[];
  level: number;
  pool: VisualNode[];
  banding: Banding;
}

function isTextOnly({ children }: VisualNode): boolean {
  return children.every((child) => child.inline && isTextOnly(child));
}

/** Divides a node down to pieces: text, small nodes, and nodes with a background of their own, which wait their turn. */
function piecesOf(node: VisualNode): VisualNode[] {
  if (isTextOnly(node)) return [node];
  const [only] = node.children;
  if (node.children.length === 1) return piecesOf(only);
  return node.children.flatMap((child) => {
    const staysWhole = child.surface !== node.surface || child.width * child.height < SMALL_AREA;
    return staysWhole ? [child] : piecesOf(child);
  });
}

function pieceOf(nodes: VisualNode[]): Piece {
  return {
    ...enclose(nodes),
    stamps: nodes.flatMap(({ stamp, children }) => stamp || children.map((child) => child.stamp)),
  };
}

/** A block is as coherent as its heaviest separator is light. Pieces that no straight separator parts stay together. */
function candidateOf(id: string, nodes: VisualNode[], level: number): Candidate {
  const pool = nodes.length === 1 ? piecesOf(nodes[0]) : nodes;
  const banding = findSeparators(pool);
  const coherence = Math.max(1, MAX_COHERENCE - banding.heaviest);
  return { block: { ...pieceOf(nodes), id, label: labelOf(nodes) || id, coherence }, nodes, level, pool, banding };
}

function tellDivision(
  { block, level, pool, banding }: Candidate,
  children: VisualBlock[],
  wanted: number,
): Step<VipsChange>[] {
  const { id, label, coherence } = block;
  const { separators, heaviest } = banding;
  const { gap = 0, background, rule } = separators.find(({ weight }) => weight === heaviest) ?? {};
  const values = { id, label, level, coherence, wanted, weight: heaviest };
  return [
    {
      line: 'pool',
      say: 'pool',
      values: { ...values, pieces: pool.length },
      change: { type: 'pool', id, pieces: pool.map((node) => pieceOf([node])) },
      decision: { kind: 'choice', ask: 'divide', candidates: DIVIDE_OR_KEEP, chosen: 'divide' },
    },
    {
      line: 'separate',
      say: 'separate',
      values: { ...values, separators: separators.length, gap, background: String(background), rule: String(rule) },
      change: { type: 'separate', id, separators },
    },
    {
      line: 'merge',
      say: 'merge',
      values: { ...values, children: children.length },
      change: { type: 'divide', id, children },
    },
  ];
}

/** Divides a page, level by level, until every block has the coherence `wanted`. The blocks come in the tree's order. */
export function divideByVision(
  boxes: Box[],
  wanted: number,
  recorder: Recorder<VipsChange> = NO_RECORDER,
): { leaves: Leaf[]; levels: number } {
  const queue = [candidateOf('1', [buildTree(boxes)], 1)];
  recorder.step?.({
    line: 'start',
    say: 'start',
    values: { boxes: boxes.length },
    change: { type: 'start', block: queue[0].block },
  });
  const leaves: Leaf[] = [];
  for (const candidate of queue) {
    const { block, nodes, level, banding } = candidate;
    // The page itself is always divided, if anything parts it.
    if (banding.separators.length > 0 && (level === 1 || block.coherence < wanted) && level < MAX_LEVELS) {
      const children = mergeBands(banding).map((group, at) => candidateOf(`${block.id}.${at + 1}`, group, level + 1));
      for (const child of children) queue.push(child);
      const steps = recorder.step
        ? tellDivision(
            candidate,
            children.map((child) => child.block),
            wanted,
          )
        : [];
      for (const step of steps)
        recorder.step?.(
          level === 1 ? { ...step, say: step.say === 'pool' ? 'poolPage' : step.say, decision: undefined } : step,
        );
      continue;
    }
    leaves.push({ ...block, nodes });
    const isCoherent = block.coherence >= wanted;
    recorder.step?.({
      line: 'keep',
      say: isCoherent ? 'keep' : 'deep',
      values: { id: block.id, label: block.label, coherence: block.coherence, wanted, weight: banding.heaviest },
      change: { type: 'keep', id: block.id },
      decision: isCoherent ? { kind: 'choice', ask: 'divide', candidates: DIVIDE_OR_KEEP, chosen: 'keep' } : undefined,
    });
  }
  const levels = queue[queue.length - 1].level;
  recorder.step?.({ line: 'done', say: 'done', values: { blocks: leaves.length, levels }, change: { type: 'done' } });
  return { leaves: leaves.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })), levels };
}
