import type { Drawing, GraphScene } from '../../../../shared/labs/rank/graph.ts';
import type { Point } from '../../../figures/graph/model.ts';

export const NO_DRAWING: Drawing = { pages: [], links: [] };

const LETTERS = 26;

/** Pages come in alphabetical order. `places` gives their positions in that order, as x and y in turn. */
export function drawingOf(links: string, places: number[] = []): Drawing {
  const pairs = links.split(/,\s*/).map((pair) => pair.split(' '));
  const names = [...new Set(pairs.flat())].sort();
  return {
    pages: names.map((name, at) =>
      places.length > 0 ? { name, position: { x: places[2 * at], y: places[2 * at + 1] } } : { name },
    ),
    links: pairs.map(([from, to]) => ({ from, to })),
  };
}

/** A crawl as a drawing. Pages go by their titles where those differ, and otherwise by their URLs. */
export function drawingFromScene({ pages, from, to }: GraphScene): Drawing {
  const titlesDiffer = new Set(pages.map(({ label }) => label)).size === pages.length;
  const names = pages.map(({ id, label }) => (titlesDiffer ? label : id));
  return {
    pages: names.map((name) => ({ name })),
    links: from.map((source, link) => ({ from: names[source], to: names[to[link]] })),
  };
}

export function addPage({ pages, links }: Drawing, position?: Point): Drawing {
  const taken = new Set(pages.map(({ name }) => name));
  const nameAt = (at: number): string =>
    String.fromCodePoint(65 + (at % LETTERS)) + (at < LETTERS ? '' : Math.floor(at / LETTERS));
  let at = 0;
  while (taken.has(nameAt(at))) at++;
  return { pages: [...pages, { name: nameAt(at), position }], links };
}

export function removePage({ pages, links }: Drawing, name: string): Drawing {
  return {
    pages: pages.filter((page) => page.name !== name),
    links: links.filter(({ from, to }) => from !== name && to !== name),
  };
}

export function toggleLink({ pages, links }: Drawing, from: string, to: string): Drawing {
  const others = links.filter((link) => link.from !== from || link.to !== to);
  return { pages, links: others.length < links.length ? others : [...links, { from, to }] };
}

export function withPositions({ pages, links }: Drawing, positions: ReadonlyMap<string, Point | undefined>): Drawing {
  return { pages: pages.map(({ name }) => ({ name, position: positions.get(name) })), links };
}

function quoted(name: string): string {
  return /^[\p{L}\p{N}_.]+$/u.test(name) ? name : `"${name.replaceAll('"', "'")}"`;
}

/** The drawing as an edge list that reads back as the same graph. */
export function edgeListOf({ pages, links }: Drawing): string {
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  return [
    ...links.map(({ from, to, weight }) =>
      (weight === undefined ? [quoted(from), '->', quoted(to)] : [quoted(from), quoted(to), weight]).join(' '),
    ),
    ...pages.filter(({ name }) => !linked.has(name)).map(({ name }) => `${quoted(name)}:`),
  ].join('\n');
}
