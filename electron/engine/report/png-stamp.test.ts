import fc from 'fast-check';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { momentsIn, stamp } from './png-stamp.ts';
import { TINY_PNG } from './testing.ts';

const moment = {
  run: { version: 1, lab: 'segment', algorithm: 'fmm', input: { text: '研究生命𠮷' }, params: {} },
  step: 3,
};

test('a stamped PNG gives its step back, and is still a PNG', () => {
  const stamped = stamp(TINY_PNG, [moment], 10);
  expect(momentsIn(stamped)).toEqual([moment]);
  expect(imageSize(stamped)).toMatchObject({ width: 1, height: 1, type: 'png' });
  expect(momentsIn(TINY_PNG)).toEqual([]);
});

test('a run of a newer version is refused in words', () => {
  expect(() => momentsIn(stamp(TINY_PNG, [{ ...moment, run: { ...moment.run, version: 2 } }], 10))).toThrow(/newer/);
});

test('a damaged PNG gives its step, nothing, or a clear error', () => {
  const stamped = stamp(TINY_PNG, [moment], 10);
  const outcome = (bytes) => {
    try {
      return JSON.stringify(momentsIn(bytes));
    } catch (error) {
      return error instanceof InputError ? 'refused' : error;
    }
  };
  fc.assert(
    fc.property(fc.nat(stamped.length - 1), fc.nat(255), fc.nat(stamped.length), (at, byte, length) => {
      expect(['[]', 'refused', JSON.stringify([moment])]).toContain(
        outcome(Uint8Array.from(stamped).with(at, byte).slice(0, length)),
      );
    }),
    { numRuns: 2000 },
  );
});
