import { readDrawing } from '../../../shared/api/rank.ts';
import { InputError } from '../../../shared/errors.ts';
import { graphTooLarge } from '../../../shared/labs/rank/errors.ts';
import { MAX_DRAWN_LINKS, MAX_DRAWN_PAGES } from '../../../shared/labs/rank/graph.ts';
import { readEdgeList } from '../../algorithms/rank/edge-list.ts';
import { buildGraph, listLinks, reverseGraph } from '../../algorithms/rank/graph.ts';
import { handle } from '../handle.ts';

export const handlers = [
  handle(readDrawing, ({ edges }) => {
    const list = readEdgeList(edges, 'edges');
    const { names, skipped } = list;
    if (names.length > MAX_DRAWN_PAGES || list.from.length > MAX_DRAWN_LINKS) {
      throw new InputError(graphTooLarge(MAX_DRAWN_PAGES, MAX_DRAWN_LINKS), 'edges');
    }
    // Listed from the reversed graph, the links come without repeats and grouped by the page they leave.
    const { from: targets, to: sources, weights } = listLinks(reverseGraph(buildGraph(list)));
    const links = sources.map((source, link) => ({
      from: names[source],
      to: names[targets[link]],
      weight: weights?.[link],
    }));
    return { drawing: { pages: names.map((name) => ({ name })), links }, skipped };
  }),
];
