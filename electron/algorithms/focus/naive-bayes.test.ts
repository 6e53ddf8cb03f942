import { expect, test } from 'vitest';
import { NaiveBayes } from './naive-bayes.ts';
import { addTo } from './vectors.ts';

const counts = (text) =>
  addTo(
    new Map(),
    text.split(' ').map((word) => [word, 1]),
  );

test('Example 13.1 of Introduction to Information Retrieval is about China, whatever unknown words it has', () => {
  const model = new NaiveBayes(2);
  for (const text of ['Chinese Beijing Chinese', 'Chinese Chinese Shanghai', 'Chinese Macao'])
    model.train(0, counts(text));
  model.train(1, counts('Tokyo Japan Chinese'));
  expect(model.posteriors(counts('Chinese Chinese Chinese Tokyo Japan Paris'))[0]).toBeCloseTo(0.689758611763, 11);
});
