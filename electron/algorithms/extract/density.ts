import type { CommonChange, DensityChange, DensityCounts } from '../../../shared/labs/extract.ts';
import { nodeId } from '../../../shared/labs/extract.ts';
import { NO_RECORDER, type Recorder, type Step } from '../../../shared/trace.ts';
import { conclude, splitStep } from './common-steps.ts';
import { densityTree, type CountedNode } from './density-tree.ts';
import type { Page } from './page/page.ts';

const PEAK_CANDIDATES = 5;

interface MeasuredNode extends CountedNode {
  index: number;
  children: MeasuredNode[];
  density: number;
  /** DensitySum: the densities of its children, added up. */
  sum: number;
  /** The node of largest DensitySum at or under it. */
  peak?: MeasuredNode;
}

/** Sun, Song and Liao's composite text density. `linkRatio` is the share of the whole page's text that is in links. */
export function compositeDensity(counts: DensityCounts, linkRatio: number): number {
  const { characters } = counts;
  const [tags, linkCharacters, linkTags] = [counts.tags || 1, counts.linkCharacters || 1, counts.linkTags || 1];
  const plain = characters - counts.linkCharacters || 1;
  const base = Math.log((characters * linkCharacters) / plain + linkRatio * characters + Math.E);
  return ((characters / tags) * Math.log((characters / linkCharacters) * (tags / linkTags))) / Math.log(base);
}

/** Visits a tree in the page's order, without recursion. `enter` says whether to go into a node. */
function walk(root: MeasuredNode, enter: (node: MeasuredNode) => boolean, leave?: (node: MeasuredNode) => void): void {
  const pending = [{ node: root, isEntered: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.isEntered) leave?.(next.node);
    else if (enter(next.node)) {
      pending.push({ node: next.node, isEntered: true });
      for (const node of next.node.children.toReversed()) pending.push({ node, isEntered: false });
    }
  }
}

function measure(nodes: MeasuredNode[], recorder: Recorder<DensityChange>): void {
  const [root] = nodes;
  const linkRatio = (root.counts.linkCharacters || 1) / root.counts.characters;
  walk(
    root,
    () => true,
    (node) => {
      const { index, label, counts, children } = node;
      node.density = compositeDensity(counts, linkRatio);
      node.sum = children.reduce((sum, child) => sum + child.density, 0);
      node.peak = children.reduce((best, { peak = best }) => (peak.sum > best.sum ? peak : best), node);
      recorder.step?.({
        line: children.length > 0 ? 'sum' : 'measure',
        say: children.length > 0 ? 'parent' : 'leaf',
        values: { label, ...counts, density: Math.round(node.density), sum: Math.round(node.sum) },
        change: { type: 'measure', node: index, counts, density: node.density, sum: node.sum },
      });
    },
  );
}

function peakStep(nodes: MeasuredNode[], peak: MeasuredNode): Step<DensityChange> {
  const rivals = nodes.filter((node) => node.sum < peak.sum && node.children.length > 1).sort((a, b) => b.sum - a.sum);
  const candidates = [peak, ...rivals.slice(0, PEAK_CANDIDATES - 1)]
    .sort((a, b) => a.index - b.index)
    .map((node) => ({
      id: nodeId(node.index),
      label: `${node.label} (${node.firstLine + 1}–${node.endLine})`,
      values: { sum: Math.round(node.sum) },
    }));
  return {
    line: 'peak',
    say: 'peak',
    values: { label: peak.label, sum: Math.round(peak.sum) },
    change: { type: 'peak', node: peak.index },
    decision: { kind: 'choice', ask: 'peak', candidates, chosen: nodeId(peak.index) },
  };
}

/** CETD: keeps the blocks that have much text for their tags, and little of it in links. */
export function keepByDensity(
  page: Page,
  _params: object,
  recorder: Recorder<DensityChange | CommonChange> = NO_RECORDER,
): number[] {
  recorder.step?.(splitStep(page));
  if (page.lines.length === 0) return conclude(page, [], recorder);
  const nodes = densityTree(page).map((node, index): MeasuredNode => ({
    ...node,
    index,
    children: [],
    density: 0,
    sum: 0,
  }));
  for (const node of nodes.slice(1).sort((a, b) => a.firstLine - b.firstLine)) nodes[node.parent].children.push(node);
  recorder.step?.({
    line: 'split',
    say: 'tree',
    values: { count: nodes.length },
    change: {
      type: 'tree',
      nodes: nodes.map(({ label, parent, firstLine, endLine }) => ({ label, parent, firstLine, endLine })),
    },
  });
  measure(nodes, recorder);

  const [root] = nodes;
  const { peak = root } = root;
  recorder.step?.(peakStep(nodes, peak));
  let thinnest = root;
  for (let node = peak; node !== root; node = nodes[node.parent]) if (node.density < thinnest.density) thinnest = node;
  const threshold = thinnest.density;
  recorder.step?.({
    line: 'threshold',
    say: 'threshold',
    values: { label: thinnest.label, threshold: Math.round(threshold) },
    change: { type: 'threshold', node: thinnest.index, threshold },
  });

  const kept = new Set<MeasuredNode>();
  const isKept = new Uint8Array(page.lines.length);
  walk(root, (node) => {
    const { peak: best = node, density, label } = node;
    const passes = density >= threshold;
    if (passes && !kept.has(best)) isKept.fill(1, best.firstLine, best.endLine);
    if (passes) kept.add(best);
    recorder.step?.({
      line: 'visit',
      say: passes ? 'dense' : 'thin',
      values: { label, density: Math.round(density), threshold: Math.round(threshold), best: best.label },
      change: { type: 'visit', node: node.index, kept: passes ? best.index : undefined },
    });
    // All that lies under a kept node is kept already.
    return passes && !kept.has(node);
  });
  return conclude(
    page,
    [...isKept.keys()].filter((index) => isKept[index]),
    recorder,
  );
}
