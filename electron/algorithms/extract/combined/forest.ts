/**
 * A complete binary tree in arrays: the children of node n are 2n + 1 and 2n + 2. A row goes right when its clue is
 * above the node's threshold. Every node has a value, so a leaf's can be traced to the clues on the way down.
 */
export interface Tree {
  clues: number[];
  thresholds: number[];
  values: number[];
}

/** Boosted trees, whose leaves add up to the log-odds that a line is body text. */
export type Forest = Tree[];

export function logOddsOf(forest: Forest, rows: Float32Array, offset: number): number {
  let sum = 0;
  for (const { clues, thresholds, values } of forest) {
    let node = 0;
    while (node < clues.length) node = 2 * node + (rows[offset + clues[node]] > thresholds[node] ? 2 : 1);
    sum += values[node];
  }
  return sum;
}

/** Tells `credit` how far each test on a row's way down moved its log-odds. */
export function traceClues(
  forest: Forest,
  rows: Float32Array,
  offset: number,
  credit: (clue: number, moved: number) => void,
): void {
  for (const { clues, thresholds, values } of forest) {
    for (let node = 0; node < clues.length;) {
      const child = 2 * node + (rows[offset + clues[node]] > thresholds[node] ? 2 : 1);
      credit(clues[node], values[child] - values[node]);
      node = child;
    }
  }
}
