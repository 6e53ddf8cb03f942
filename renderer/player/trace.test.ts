import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trace } from './trace.ts';

function summingTrace(chunks) {
  const applied = { count: 0 };
  const view = {
    initial: () => ({ sum: 0 }),
    apply(state, change) {
      applied.count++;
      state.sum += change;
    },
  };
  const trace = new Trace({ view }, { params: {} }, null);
  for (const chunk of chunks) trace.append(chunk.map((change) => ({ change })));
  return { trace, applied };
}

test('the state at a step is the same in whatever chunks the steps came and whatever was seen before', () => {
  const chunks = fc.array(fc.array(fc.nat(9), { minLength: 1, maxLength: 300, size: 'max' }), { minLength: 1 });
  fc.assert(
    fc.property(chunks, fc.array(fc.nat(2000)), (sent, visits) => {
      const { trace } = summingTrace(sent);
      const sumUpTo = (index) =>
        sent
          .flat()
          .slice(0, index + 1)
          .reduce((a, b) => a + b);
      expect(visits.map((index) => trace.frameAt(index).state.sum)).toEqual(visits.map(sumUpTo));
    }),
  );
});

test('a seek replays at most one checkpoint’s worth of steps, anywhere in a long trace', () => {
  const { trace, applied } = summingTrace([Array(100_000).fill(1)]);
  for (const index of [99_999, 0, 51_199, 51_200]) {
    applied.count = 0;
    expect(trace.frameAt(index).state.sum).toBe(index + 1);
    expect(applied.count).toBeLessThanOrEqual(128);
  }
});
