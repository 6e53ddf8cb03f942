import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripAround, wrapStrips } from './strip.ts';

test('the unit in focus is always on show, within the room', () => {
  const sentences = fc.array(fc.constantFrom('字', '字', 'https://example.com/a', '2027'), { minLength: 1, maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(sentences, fc.nat(), fc.integer({ min: 120, max: 900 }), (units, place, width) => {
      const room = { left: 10, width, minCell: 50, maxCell: 80 };
      const focus = { start: place % units.length, end: (place % units.length) + 1 };
      const strip = stripAround(units, focus, room);
      expect(strip.units).toContain(focus.start);
      expect(strip.x(strip.last)).toBeLessThanOrEqual(10 + width + 1e-6);
      expect(wrapStrips(units, focus, room, 2).flatMap((one) => one.units)).toContain(focus.start);
    }),
  );
});
