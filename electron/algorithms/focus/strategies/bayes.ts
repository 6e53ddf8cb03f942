import type { Reading, StrategySettings } from '../../../../shared/labs/focus/algorithms.ts';
import { better, focused, type FocusedStrategy } from '../focus.ts';
import { NaiveBayes } from '../naive-bayes.ts';
import { SHOWN_WORDS, type Topic } from '../topic.ts';
import { heaviest, type Vector } from '../vectors.ts';

const [WANTED, OTHER] = [0, 1];

function classify(model: NaiveBayes, counts: Vector): Reading {
  const relevance = model.posteriors(counts)[WANTED];
  const evidence = [...counts].map(([word, count]): [string, number] => [
    word,
    count * (model.logLikelihood(WANTED, word) - model.logLikelihood(OTHER, word)),
  ]);
  return { relevance, isRelevant: relevance > 1 / 2, words: heaviest(evidence, SHOWN_WORDS) };
}

/**
 * Chakrabarti, van den Berg and Dom. A classifier needs examples of both kinds. Where the topic does not give them,
 * each fetched page becomes one, labelled by its similarity to the topic, after it has been classified.
 */
export function bayesGuided(topic: Topic, { focus }: StrategySettings): FocusedStrategy {
  const model = new NaiveBayes(2);
  for (const { counts, isWanted } of topic.examples) model.train(isWanted ? WANTED : OTHER, counts);
  const isReady = (): boolean => model.knows(WANTED) && model.knows(OTHER);
  const teachesItself = !isReady();
  return focused(topic, () => ({
    learn(_, { counts, isRelevant }) {
      const reading = isReady() ? classify(model, counts) : undefined;
      if (teachesItself) model.train(isRelevant ? WANTED : OTHER, counts);
      return { reading, values: { trained: reading ? 'yes' : 'no' } };
    },
    rate: ({ from }, { relevance, isRelevant }, earlier) =>
      focus === 'soft' || isRelevant || from.depth === 0 ? better({ priority: relevance }, earlier) : undefined,
  }));
}
