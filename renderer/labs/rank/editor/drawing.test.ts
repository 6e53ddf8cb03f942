import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readEdgeList } from '../../../../electron/algorithms/rank/edge-list.ts';
import { edgeListOf } from './drawing.ts';

const name = fc.constantFrom(
  'A',
  'B2',
  '17',
  '首页',
  'About us',
  'a,b',
  'http://x.test/?q=1',
  'from',
  'to',
  '评测：X5',
);

it('writes a drawing as an edge list that reads back as the same graph', () => {
  const links = fc.array(fc.record({ from: name, to: name, weight: fc.constantFrom(undefined, 2.5) }), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(links, name, (drawn, lone) => {
      const pages = new Set([...drawn.flatMap(({ from, to }) => [from, to]), lone]);
      const { names, from, to, weights } = readEdgeList(
        edgeListOf({ pages: [...pages].map((page) => ({ name: page })), links: drawn }),
      );
      expect(new Set(names)).toEqual(pages);
      expect(Array.from(from, (source, link) => [names[source], names[to[link]], weights?.[link] ?? 1])).toEqual(
        drawn.map((link) => [link.from, link.to, link.weight ?? 1]),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
