import { logOddsOf, type Forest, type Tree } from '../../electron/algorithms/extract/combined/forest.ts';
import { chanceOf } from '../../shared/labs/extract.ts';
import type { Random } from '../../shared/random.ts';

const BINS = 32;
const QUANTILE_SAMPLE = 4000;

export interface Samples {
  /** `width` clues for each sample. */
  rows: Float32Array;
  width: number;
  /** 1 or −1 where more of a clue may only raise or only lower the log-odds, and otherwise 0. */
  directions: number[];
  labels: Float64Array;
  weights: Float64Array;
}

export interface Settings {
  trees: number;
  depth: number;
  rate: number;
  /** The share of the clues that one tree may use. */
  clueShare: number;
  /** Pulls the value of a leaf with little weight towards zero. */
  shrinkage: number;
  /** About how many samples one tree learns from. */
  samplesPerTree: number;
}

interface Column {
  clue: number;
  direction: number;
  thresholds: number[];
  bins: Uint8Array;
}

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

function binColumn({ rows, width, labels, directions }: Samples, clue: number, drawn: number[]): Column {
  const sorted = Float32Array.from(drawn, (sample) => rows[sample * width + clue]).sort();
  const quantiles = Array.from(
    { length: BINS - 1 },
    (_, bin) => sorted[Math.floor((bin / (BINS - 1)) * sorted.length)],
  );
  const thresholds = [...new Set(quantiles.map(rounded))];
  const bins = new Uint8Array(labels.length);
  for (let sample = 0; sample < bins.length; sample++) {
    const value = rows[sample * width + clue];
    let bin = 0;
    while (bin < thresholds.length && value > thresholds[bin]) bin++;
    bins[sample] = bin;
  }
  return { clue, direction: directions[clue], thresholds, bins };
}

/** Draws about `count` samples, each with a chance in proportion to its importance, and gives each one's chance. */
function draw(importance: Float64Array, count: number, random: Random): Map<number, number> {
  const scale = count / importance.reduce((sum, value) => sum + value, 0);
  const drawn = new Map<number, number>();
  let due = random();
  for (let sample = 0; sample < importance.length; sample++) {
    const chance = Math.min(1, importance[sample] * scale);
    due -= chance;
    if (due > 0) continue;
    due += 1;
    drawn.set(sample, chance);
  }
  return drawn;
}

function growTree(
  columns: Column[],
  drawn: number[],
  slopes: Float64Array,
  curves: Float64Array,
  settings: Settings,
): Tree {
  const inner = 2 ** settings.depth - 1;
  const tree: Tree = { clues: [], thresholds: [], values: [] };
  const members = [drawn];
  const leaf = (slope: number, curve: number): number => slope / (curve + settings.shrinkage);
  const worth = (slope: number, curve: number): number => slope * leaf(slope, curve);
  const histogram = new Float64Array(2 * BINS);
  for (let node = 0; node <= 2 * inner; node++) {
    const here = members[node];
    const slope = here.reduce((sum, sample) => sum + slopes[sample], 0);
    const curve = here.reduce((sum, sample) => sum + curves[sample], 0);
    const value = rounded(settings.rate * leaf(slope, curve));
    tree.values.push(here.length > 0 ? value : tree.values[(node - 1) >> 1]);
    if (node >= inner) continue;
    let best = { worth: -1, column: columns[0], bin: 0 };
    for (const column of columns) {
      const { bins, thresholds, direction } = column;
      histogram.fill(0);
      for (const sample of here) {
        histogram[2 * bins[sample]] += slopes[sample];
        histogram[2 * bins[sample] + 1] += curves[sample];
      }
      for (let bin = 0, leftSlope = 0, leftCurve = 0; bin < thresholds.length; bin++) {
        leftSlope += histogram[2 * bin];
        leftCurve += histogram[2 * bin + 1];
        const rise = leaf(slope - leftSlope, curve - leftCurve) - leaf(leftSlope, leftCurve);
        if (rise * direction < 0) continue;
        const split = worth(leftSlope, leftCurve) + worth(slope - leftSlope, curve - leftCurve);
        if (split > best.worth) best = { worth: split, column, bin };
      }
    }
    const { column, bin } = best;
    tree.clues.push(column.clue);
    tree.thresholds.push(column.thresholds[bin]);
    members.push(
      here.filter((sample) => column.bins[sample] <= bin),
      here.filter((sample) => column.bins[sample] > bin),
    );
  }
  return tree;
}

/** Gradient boosting on the logistic loss, with Newton steps. Each tree learns most from the samples still in doubt. */
export function boost(samples: Samples, settings: Settings, random: Random): Forest {
  const { rows, width, directions, labels, weights } = samples;
  const typical = [...draw(weights, QUANTILE_SAMPLE, random).keys()];
  const columns = directions.map((_, clue) => binColumn(samples, clue, typical));
  const logOdds = new Float64Array(labels.length);
  const [slopes, curves, importance] = [0, 1, 2].map(() => new Float64Array(labels.length));
  const forest: Forest = [];
  while (forest.length < settings.trees) {
    for (let sample = 0; sample < labels.length; sample++) {
      const chance = chanceOf(logOdds[sample]);
      slopes[sample] = weights[sample] * (labels[sample] - chance);
      curves[sample] = weights[sample] * chance * (1 - chance);
      importance[sample] = Math.abs(slopes[sample]) + curves[sample];
    }
    const drawn = draw(importance, settings.samplesPerTree, random);
    for (const [sample, chance] of drawn) {
      slopes[sample] /= chance;
      curves[sample] /= chance;
    }
    const offered = columns.filter(() => random() < settings.clueShare);
    const grown = [growTree(offered, [...drawn.keys()], slopes, curves, settings)];
    for (let sample = 0; sample < labels.length; sample++) logOdds[sample] += logOddsOf(grown, rows, sample * width);
    forest.push(...grown);
  }
  return forest;
}
