import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from './align.ts';

// A dot is a plain step, and a letter a step that chooses that letter.
const trace = (text) =>
  [...text].map((chosen) => ({ say: 'x', decision: chosen === '.' ? undefined : { kind: 'choice', chosen } }));

test('the side with fewer steps waits, so that decisions meet', () => {
  const { pairs, firstDifference } = align(trace('.a..b'), trace('.ac.'));
  expect(pairs.map((pair) => pair.join(''))).toEqual(['00', '11', '21', '31', '42', '43']);
  expect(firstDifference).toBe(4);
});

test('runs that decide alike do not differ, until one decides once more', () => {
  expect(align(trace('.a.b'), trace('a...b.')).firstDifference).toBe(-1);
  expect(align(trace('.a'), trace('.a.b')).firstDifference).toBe(3);
});

test('every step of both runs is shown, in order', () => {
  const text = fc.stringMatching(/^[.ab]{1,12}$/);
  fc.assert(
    fc.property(text, text, (a, b) => {
      const { pairs } = align(trace(a), trace(b));
      expect([...new Set(pairs.map(([left]) => left))]).toEqual([...trace(a).keys()]);
      expect([...new Set(pairs.map(([, right]) => right))]).toEqual([...trace(b).keys()]);
    }),
  );
});
