import { InputError } from '../../../shared/errors.ts';
import type { PageRankChange } from '../../../shared/labs/rank/changes.ts';
import { ALL_DEAD_ENDS } from '../../../shared/labs/rank/errors.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { buildGraph, gather, listLinks, type LinkGraph } from './graph.ts';
import { pageRank, type PageRankOptions, type PageRanking } from './pagerank.ts';
import { answerOf, verdictOf } from './telling.ts';

const DEAD_ENDS_IN_DETAIL = 20;

/** Dead ends in the order they can be removed: taking one away may make another. */
export function peelDeadEnds({ size, starts, sources }: LinkGraph): number[] {
  const linksLeft = new Int32Array(size);
  for (const source of sources) linksLeft[source]++;
  const removed = [...linksLeft.keys()].filter((page) => linksLeft[page] === 0);
  for (const page of removed) {
    for (const source of sources.subarray(starts[page], starts[page + 1])) {
      if (--linksLeft[source] === 0) removed.push(source);
    }
  }
  return removed;
}

/**
 * Removes dead ends, ranks the rest, and restores them in reverse order, each with what its links bring it. The scores
 * then sum to more than the total.
 */
export function pageRankWithoutDeadEnds(
  graph: LinkGraph,
  options: Omit<PageRankOptions, 'teleport' | 'start'> = {},
  recorder: Recorder<PageRankChange> = NO_RECORDER,
): PageRanking {
  const { labels, outWeight, size } = graph;
  const order = peelDeadEnds(graph);
  if (order.length === size) throw new InputError(ALL_DEAD_ENDS, 'deadEnds');
  const [told, untold] = [order.slice(0, DEAD_ENDS_IN_DETAIL), order.slice(DEAD_ENDS_IN_DETAIL)];
  const values = { pages: untold.length };
  for (const page of told) {
    recorder.step?.({
      line: 'remove',
      say: 'remove',
      values: { page: labels[page] },
      change: { type: 'remove', page },
    });
  }

  if (untold.length > 0)
    recorder.step?.({ line: 'remove', say: 'removeRest', values, change: { type: 'removeRest', pages: untold } });

  const skip = new Set(order);
  const rest = buildGraph(listLinks(graph, (_from, to) => !skip.has(to)));
  const teleport = labels.map((_, page) => (skip.has(page) ? 0 : 1 / (size - skip.size)));
  const untilDone: Recorder<PageRankChange> = {
    step: recorder.step && ((step) => step.change.type !== 'done' && recorder.step?.(step)),
  };
  const ranking = pageRank(rest, { ...options, teleport, skip }, untilDone);

  const { scores } = ranking;
  const shares = scores.map((score, page) => score / (outWeight[page] || 1));
  for (const page of order.toReversed()) {
    scores[page] = gather(graph, shares, page);
    shares[page] = scores[page] / (outWeight[page] || 1);
  }
  if (untold.length > 0) {
    recorder.step?.({
      line: 'restore',
      say: 'restoreRest',
      values,
      change: { type: 'restoreRest', scores: untold.map((page) => [page, scores[page]]) },
    });
  }
  for (const page of told.toReversed()) {
    recorder.step?.({
      line: 'restore',
      say: 'restore',
      values: { page: labels[page], score: scores[page] },
      change: { type: 'restore', page, score: scores[page] },
      decision: answerOf('restore', scores[page]),
    });
  }
  recorder.step?.({ ...verdictOf(graph, ranking), change: { type: 'done' } });
  return ranking;
}
