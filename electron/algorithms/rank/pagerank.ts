import type { PageRankChange } from '../../../shared/labs/rank/changes.ts';
import { DEFAULT_DAMPING } from '../../../shared/labs/rank/settings.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { extrapolate } from './extrapolate.ts';
import { gather, graphOf, type LinkGraph, type NamedLink } from './graph.ts';
import { answerOf, pagesToTell, verdictOf } from './telling.ts';

export const DEFAULT_TOLERANCE = 1e-10;
export const DEFAULT_MAX_ROUNDS = 10_000;

/** Extrapolating is tried this often, when a round leaves more than this share of the change, up to this round. */
const EXTRAPOLATION = { every: 3, slow: 0.25, lastRound: 150 };

export interface PageRankOptions {
  /** The chance of following a link. */
  damping?: number;
  /** Stops once a round changes the scores by no more than this, in L1 norm, on the scale where they sum to 1. */
  tolerance?: number;
  maxRounds?: number;
  /** Gauss-Seidel uses each new score at once, and so needs fewer rounds. */
  solver?: 'power' | 'gauss-seidel';
  /** Leaps ahead while the scores settle slowly. The limit is the same, but the rounds are no longer the textbook's. */
  extrapolates?: boolean;
  /** Where a jump lands, summing to 1. Every page is as likely, unless given. */
  teleport?: ArrayLike<number>;
  /** The scores before the first round. The teleport shares, unless given. */
  start?: ArrayLike<number>;
  /** Loses the rank that reaches a dead end, rather than passing it on as a jump. */
  leak?: boolean;
  /** What the scores sum to. */
  total?: number;
  /** Pages that have been taken out of the graph, and get no step of their own. */
  skip?: ReadonlySet<number>;
}

export const FASTEST: PageRankOptions = { solver: 'gauss-seidel', extrapolates: true };

export interface Ranking {
  scores: Float64Array;
  rounds: number;
  converged: boolean;
}

export interface PageRanking extends Ranking {
  /** The L1 change of each round. */
  changes: number[];
}

interface Iteration {
  graph: LinkGraph;
  damping: number;
  teleport: Float64Array;
  /** One over each page's out-weight; zero for a dead end. */
  split: Float64Array;
  /** What each page sends along one link. */
  shares: Float64Array;
}

/** Divides each page's score among its links, and returns what the dead ends hold. */
function shareOut({ split, shares }: Iteration, scores: Float64Array): number {
  let stranded = 0;
  for (let page = 0; page < scores.length; page++) {
    shares[page] = scores[page] * split[page];
    if (split[page] === 0) stranded += scores[page];
  }
  return stranded;
}

/** Fills `next` with one round's scores, and returns their sum. */
function sweep(iteration: Iteration, jumping: number, atOnce: boolean, next: Float64Array): number {
  const { graph, damping, teleport, split, shares } = iteration;
  let sum = 0;
  for (let page = 0; page < next.length; page++) {
    const score = jumping * teleport[page] + damping * gather(graph, shares, page);
    next[page] = score;
    sum += score;
    if (atOnce) shares[page] = score * split[page];
  }
  return sum;
}

/** Scales `next`, and returns its L1 distance from `scores`. */
export function rescale(next: Float64Array, factor: number, scores: Float64Array): number {
  let change = 0;
  for (let page = 0; page < next.length; page++) {
    next[page] *= factor;
    change += Math.abs(next[page] - scores[page]);
  }
  return change;
}

export function pageRank(
  graph: LinkGraph,
  options: PageRankOptions = {},
  recorder: Recorder<PageRankChange> = NO_RECORDER,
): PageRanking {
  const { damping = DEFAULT_DAMPING, tolerance = DEFAULT_TOLERANCE, maxRounds = DEFAULT_MAX_ROUNDS } = options;
  const { solver = 'power', leak = false, total = 1 } = options;
  const { size, labels, starts } = graph;
  if (size === 0) return { scores: new Float64Array(), rounds: 0, converged: true, changes: [] };

  const teleport = options.teleport ? Float64Array.from(options.teleport) : new Float64Array(size).fill(1 / size);
  const split = graph.outWeight.map((weight) => (weight > 0 ? 1 / weight : 0));
  const iteration: Iteration = { graph, damping, teleport, split, shares: new Float64Array(size) };
  let scores = options.start ? Float64Array.from(options.start) : teleport.map((share) => share * total);
  let next = new Float64Array(size);
  let older = new Float64Array(size);
  recorder.step?.({
    line: 'start',
    say: 'start',
    values: { pages: scores.filter((score) => score > 0).length, score: scores.find((score) => score > 0) ?? 0, total },
    change: { type: 'start', scores: [...scores] },
  });

  const changes: number[] = [];
  let rounds = 0;
  let converged = false;
  while (!converged && rounds < maxRounds) {
    rounds++;
    const stranded = shareOut(iteration, scores);
    const jumping = (1 - damping) * total + (leak ? 0 : damping * stranded);
    const sum = sweep(iteration, jumping, solver === 'gauss-seidel', next);
    for (const page of recorder.step ? pagesToTell(size, rounds) : []) {
      if (options.skip?.has(page)) continue;
      const jump = jumping * teleport[page];
      const links = starts[page + 1] - starts[page];
      recorder.step?.({
        line: 'gather',
        say: links > 0 ? 'gather' : 'orphan',
        values: { round: rounds, page: labels[page], links, damping, jump, flow: next[page] - jump, score: next[page] },
        change: { type: 'page', page, score: next[page] },
        decision: answerOf('score', next[page]),
      });
    }
    // Gauss-Seidel mixes old and new scores, so its sum drifts. Putting the sum right removes its slowest error.
    const factor = leak || sum === 0 ? 1 : total / sum;
    const change = rescale(next, factor, scores) / total;
    changes.push(change);
    [older, scores, next] = [scores, next, older];
    converged = change <= tolerance;
    recorder.step?.({
      line: 'check',
      say: leak && stranded > 0 ? 'leak' : converged ? 'settled' : 'round',
      values: {
        round: rounds,
        change: change.toPrecision(3),
        tolerance: String(tolerance),
        sum,
        lost: damping * stranded,
      },
      change: { type: 'round', scores: [...scores], change, factor },
    });
    const { every, slow, lastRound } = EXTRAPOLATION;
    const isDue = rounds % every === 0 && rounds <= lastRound && change > slow * changes[rounds - 2];
    // `next` still holds the round before `older`.
    if (options.extrapolates && damping < 1 && isDue && !converged) extrapolate(next, older, scores);
  }
  const ranking = { scores, rounds, converged, changes };
  recorder.step?.({ ...verdictOf(graph, ranking), change: { type: 'done' } });
  return ranking;
}

/** PageRank by name, summing to 1. A link to or from a name that is not among `pages` adds that page. */
export function rankPages(
  pages: Iterable<string>,
  links: Iterable<NamedLink>,
  options: PageRankOptions = {},
): Map<string, number> {
  const graph = graphOf(pages, links);
  const { scores } = pageRank(graph, { ...FASTEST, ...options });
  return new Map(graph.names.map((name, page) => [name, scores[page]]));
}
