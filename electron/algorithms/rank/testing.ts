import fc from 'fast-check';
import { expect } from 'vitest';
import { graphOf, type LinkGraph, type NamedLink } from './graph.ts';

/** Introduction to Information Retrieval, figure 21.4, with d0 to d6 as A to G. */
export const IIR_SEVEN = 'AC BB BC CA CC CD DD DE EG FF FG GD GE GG';

/** `AB CD2` is a link from A to B, and one of weight 2 from C to D. Pages are in alphabetical order. */
export function lettered(links: string): LinkGraph {
  const named = links
    .split(' ')
    .map(([from, to, weight]): NamedLink => [from, to, weight ? Number(weight) : undefined]);
  return graphOf(links.match(/[A-Z]/g)?.sort() ?? [], named);
}

export function closeTo(numbers: number[]): unknown[] {
  return numbers.map((number) => expect.closeTo(number, 8.7));
}

const letter = fc.constantFrom(...'ABCDEFGH');

export const anyGraph = fc
  .array(fc.tuple(letter, letter), { minLength: 1, maxLength: 20 })
  .map((links) => graphOf([], links));
