import { InputError } from '../../../shared/errors.ts';
import type { HitsChange, HitsRole } from '../../../shared/labs/rank/changes.ts';
import { NO_LINKS } from '../../../shared/labs/rank/errors.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { gather, reverseGraph, type LinkGraph } from './graph.ts';
import { DEFAULT_MAX_ROUNDS, DEFAULT_TOLERANCE, rescale, type Ranking } from './pagerank.ts';
import { answerOf, pagesToTell, verdictOf } from './telling.ts';

const NORMS = {
  sum: (scores: Float64Array) => scores.reduce((sum, score) => sum + score, 0),
  max: (scores: Float64Array) => scores.reduce((max, score) => Math.max(max, score), 0),
  length: (scores: Float64Array) => Math.sqrt(scores.reduce((sum, score) => sum + score * score, 0)),
};

export interface HitsOptions {
  /** What is made 1 after each half of a round. */
  norm?: keyof typeof NORMS;
  tolerance?: number;
  maxRounds?: number;
}

/** `scores` are the authorities. */
export interface HitsRanking extends Ranking {
  hubs: Float64Array;
}

export function hits(
  graph: LinkGraph,
  options: HitsOptions = {},
  recorder: Recorder<HitsChange> = NO_RECORDER,
): HitsRanking {
  const { norm = 'sum', tolerance = DEFAULT_TOLERANCE, maxRounds = DEFAULT_MAX_ROUNDS } = options;
  const { size, labels } = graph;
  if (graph.sources.length === 0) throw new InputError(NO_LINKS);
  const rows = { authority: graph, hub: reverseGraph(graph) };
  const scores = { authority: new Float64Array(size), hub: new Float64Array(size).fill(1) };
  recorder.step?.({ line: 'start', say: 'start', values: { pages: size }, change: { type: 'start' } });

  let rounds = 0;
  const update = (role: HitsRole, from: Float64Array): number => {
    const { starts } = rows[role];
    const next = from.map((_, page) => gather(rows[role], from, page));
    for (const page of recorder.step ? pagesToTell(size, 2 * rounds - 1) : []) {
      const links = starts[page + 1] - starts[page];
      if (links === 0) continue;
      recorder.step?.({
        line: role,
        say: role,
        values: { round: rounds, page: labels[page], links, score: next[page] },
        change: { type: 'page', role, page, score: next[page] },
        decision: answerOf(role, next[page]),
      });
    }
    const divisor = NORMS[norm](next);
    const change = rescale(next, 1 / divisor, scores[role]);
    scores[role] = next;
    recorder.step?.({
      line: `${role}Scale`,
      say: `${role}Scale`,
      values: { round: rounds, divisor, change: change.toPrecision(3) },
      change: { type: 'scale', role, scores: [...next] },
    });
    return change;
  };

  let converged = false;
  while (!converged && rounds < maxRounds) {
    rounds++;
    converged = Math.max(update('authority', scores.hub), update('hub', scores.authority)) <= tolerance;
  }
  const ranking = { scores: scores.authority, hubs: scores.hub, rounds, converged };
  recorder.step?.({ ...verdictOf(graph, ranking), change: { type: 'done' } });
  return ranking;
}
