import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineDiff } from './line-diff.ts';

test('its changes turn the one text into the other', () => {
  const text = fc.array(fc.constantFrom('a', 'b', '键', '\n', 'td {\n')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (a, b) => {
      const patched = lineDiff(a, b).reduceRight(
        (now, { fromA, toA, fromB, toB }) => now.slice(0, fromA) + b.slice(fromB, toB) + now.slice(toA),
        a,
      );
      expect(patched).toBe(b);
    }),
  );
});
