import type { SurferChange } from '../../../shared/labs/rank/changes.ts';
import type { Random } from '../../../shared/random.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { bestFirst, reverseGraph, type LinkGraph } from './graph.ts';
import { answerOf } from './telling.ts';

/** The first moves are told one by one, and the rest in batches that grow by this factor. */
const MOVES_IN_DETAIL = 30;
const BATCH_GROWTH = 1.25;

export interface SurferOptions {
  damping: number;
  moves: number;
  random: Random;
  /** The true ranks, which the shares of visits are measured against. */
  ranks: ArrayLike<number>;
}

/** The position, in the row of `page`, of a link drawn in proportion to its weight. */
function drawLink({ starts, weights }: LinkGraph, page: number, outWeight: number, random: Random): number {
  let left = random() * outWeight;
  if (!weights) return starts[page] + Math.floor(left);
  let link = starts[page];
  while (link < starts[page + 1] - 1 && (left -= weights[link]) >= 0) link++;
  return link;
}

function chanceOfMove(outLinks: LinkGraph, outWeight: number, from: number, to: number, damping: number): number {
  if (outWeight === 0) return 1 / outLinks.size;
  const place = outLinks.sources.subarray(outLinks.starts[from], outLinks.starts[from + 1]).indexOf(to);
  const weight = place < 0 ? 0 : (outLinks.weights?.[outLinks.starts[from] + place] ?? 1);
  return (1 - damping) / outLinks.size + (damping * weight) / outWeight;
}

/** A random surfer's share of visits to each page, and the L1 distance of those shares from the ranks. */
export function surf(
  graph: LinkGraph,
  { damping, moves, random, ranks }: SurferOptions,
  recorder: Recorder<SurferChange> = NO_RECORDER,
): { scores: Float64Array; error: number } {
  const { size, labels, outWeight } = graph;
  const outLinks = reverseGraph(graph);
  const visits = new Float64Array(size);
  const errorAfter = (made: number): number =>
    visits.reduce((sum, count, page) => sum + Math.abs(count / made - ranks[page]), 0);

  let page = -1;
  let nextBatch = MOVES_IN_DETAIL * BATCH_GROWTH;
  for (let move = 1; move <= moves; move++) {
    const from = page;
    const hasLinks = from >= 0 && outWeight[from] > 0;
    const die = random();
    const followed = hasLinks && die < damping;
    page = followed ? outLinks.sources[drawLink(outLinks, from, outWeight[from], random)] : Math.floor(random() * size);
    visits[page]++;
    if (move <= MOVES_IN_DETAIL) {
      const links = from < 0 ? 0 : outLinks.starts[from + 1] - outLinks.starts[from];
      recorder.step?.({
        line: from < 0 ? 'start' : followed ? 'follow' : 'jump',
        say: from < 0 ? 'start' : followed ? 'follow' : hasLinks ? 'jump' : 'stuck',
        values: { from: labels[from] ?? '', page: labels[page], die, damping, links, pages: size },
        change: { type: 'move', page, followed, error: errorAfter(move) },
        decision:
          from < 0 ? undefined : answerOf('chance', chanceOfMove(outLinks, outWeight[from], from, page, damping)),
      });
    } else if (recorder.step && (move >= nextBatch || move === moves)) {
      nextBatch *= BATCH_GROWTH;
      const error = errorAfter(move);
      recorder.step({
        line: 'count',
        say: 'batch',
        values: { moves: move, error },
        change: { type: 'batch', page, visits: [...visits], error },
      });
    }
  }
  const scores = visits.map((count) => count / moves);
  const [best] = bestFirst(scores);
  recorder.step?.({
    line: 'done',
    say: 'done',
    values: { moves, page: labels[best], score: scores[best], rank: ranks[best] },
    change: { type: 'done' },
  });
  return { scores, error: errorAfter(moves) };
}
