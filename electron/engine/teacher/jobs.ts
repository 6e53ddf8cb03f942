import { findShared, readClass } from '../../../shared/api/teacher.ts';
import { sharedPassages } from '../../algorithms/dedup/passages.ts';
import { handle } from '../handle.ts';
import { RUN_LENGTH } from './closeness.ts';
import { readClassFolder } from './read-class.ts';

function spansIn(text: string, other: string): [number, number][] {
  return sharedPassages(text, other, RUN_LENGTH).passages.map(({ a: [from, to] }) => [from, to]);
}

export const handlers = [
  handle(readClass, (folder, _, emit) => readClassFolder(folder, emit)),
  handle(findShared, ([a, b]) => ({ first: spansIn(a, b), second: spansIn(b, a) })),
];
