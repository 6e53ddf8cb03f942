import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choice, integer, readNumber, readParams } from './params.ts';

const label = { zh: '深度', en: 'Depth' };
const declared = {
  depth: integer({ label, min: 0, max: 9, initial: 3 }),
  way: choice({ label, options: { bfs: label }, initial: 'bfs' }),
};

test('settings are read as people type them, and those left out take their defaults', () => {
  expect(readParams(declared, { depth: ' ５ ', way: 'BFS', unknown: 1 })).toEqual({ depth: 5, way: 'bfs' });
  expect(readParams(declared)).toEqual({ depth: 3, way: 'bfs' });
});

test.each(['abc', '-1', '−1', '', '1.5', '10', '0x2'])('a depth of “%s” is refused at its field', (depth) => {
  expect(() => readParams(declared, { depth })).toThrow(expect.objectContaining({ field: 'depth' }));
});

test('any number is read back from its digits, also full-width ones', () => {
  const fullWidth = (text) => text.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      for (const typed of [String(value), fullWidth(String(value))]) expect(readNumber(typed)).toBe(value + 0);
    }),
  );
});
