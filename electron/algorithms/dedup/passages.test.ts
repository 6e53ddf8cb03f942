import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { sharedPassages } from './passages.ts';

test('a passage is found across changed punctuation, wherever it has moved', () => {
  const [a, b] = ['床前明月光，疑是地上霜。这是李白的诗', '他念道：床前明月光 疑是地上霜'];
  const { passages, share } = sharedPassages(a, b);
  expect(passages.map((passage) => [a.slice(...passage.a), b.slice(...passage.b)])).toEqual([
    ['床前明月光，疑是地上霜', '床前明月光 疑是地上霜'],
  ]);
  expect(share).toEqual({ a: 10 / 16, b: 10 / 13 });
});

test('empty texts share nothing, short equal ones everything, and a text that repeats itself is one passage', () => {
  expect(sharedPassages('', '')).toEqual({ passages: [], share: { a: 0, b: 0 } });
  expect(sharedPassages('你好', '你好！').share).toEqual({ a: 1, b: 1 });
  expect(sharedPassages('哈'.repeat(100_000), '哈'.repeat(100_000)).passages).toHaveLength(1);
});

test('passages are equal on both sides, and exist whenever the texts share a long enough run', () => {
  const text = fc.string({ unit: fc.constantFrom(...'天地人'), minLength: 4, maxLength: 40 });
  fc.assert(
    fc.property(text, text, (a, b) => {
      const overlap = sharedPassages(a, b, 4);
      for (const passage of overlap.passages) expect(a.slice(...passage.a)).toBe(b.slice(...passage.b));
      expect(overlap.passages.length > 0).toBe([...a.slice(3)].some((_, at) => b.includes(a.slice(at, at + 4))));
      expect(sharedPassages(a, b, 4, keepSteps())).toEqual(overlap);
    }),
  );
});
