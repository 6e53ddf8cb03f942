import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { dictionaryOf, EditedDictionary } from './edited-dictionary.ts';
import { viterbi } from './hmm.ts';
import { bidirectionalMatching, maximumMatching } from './maximum-matching.ts';
import { addSpread, byMutualInformation, NO_SPREAD } from './mutual-information.ts';
import { CharacterCounts } from './character-counts.ts';
import { scoreWords } from './score.ts';
import { Segmenter } from './segmenter.ts';
import { eachSentence } from './sentence.ts';
import { readCorpus, trainHiddenMarkovModel } from './training.ts';
import { mostProbablePath } from './word-graph.ts';

// Each method against its definition, written as naively as possible.
const letters = fc.constantFrom(...'甲乙丙丁');
const sentences = fc.string({ unit: letters, minLength: 1, maxLength: 9 });
const entries = fc.uniqueArray(
  fc.record({
    word: fc.string({ unit: letters, minLength: 1, maxLength: 4 }),
    frequency: fc.integer({ min: 1, max: 999 }),
  }),
  { minLength: 1, maxLength: 30, size: 'max', selector: ({ word }) => word },
);

function everyCut(text) {
  if (text === '') return [[]];
  return [...text].flatMap((_, index) =>
    everyCut(text.slice(index + 1)).map((rest) => [text.slice(0, index + 1), ...rest]),
  );
}

function greedy(text, words, forward) {
  if (text === '') return [];
  const take = (size) => (forward ? text.slice(0, size) : text.slice(-size));
  let size = text.length;
  while (size > 1 && !words.has(take(size))) size--;
  return forward
    ? [take(size), ...greedy(text.slice(size), words, true)]
    : [...greedy(text.slice(0, -size), words, false), take(size)];
}

test('maximum matching takes the longest word at its end, and both ways follows the three rules', () => {
  fc.assert(
    fc.property(sentences, entries, fc.boolean(), (text, list, plain) => {
      const options = { dictionary: dictionaryOf(list), window: 4 };
      const words = new Set(list.map(({ word }) => word));
      const [forward, backward] = [greedy(text, words, true), greedy(text, words, false)];
      const badness = (cut) => 100 * cut.length + cut.filter((word) => word.length === 1).length;
      const run = (method) => new Segmenter(method, plain).words(text);
      expect(run(maximumMatching('forward', options))).toEqual(forward);
      expect(run(maximumMatching('backward', options))).toEqual(backward);
      expect(run(bidirectionalMatching(options))).toEqual(badness(forward) < badness(backward) ? forward : backward);
    }),
  );
});

test('no segmentation is more probable than the path found', () => {
  fc.assert(
    fc.property(sentences, entries, fc.boolean(), (text, list, plain) => {
      const dictionary = dictionaryOf(list);
      const frequency = (word) => list.find((entry) => entry.word === word)?.frequency ?? (word.length === 1 ? 1 : 0);
      const logProbability = (cut) => cut.reduce((sum, word) => sum + Math.log(frequency(word) / dictionary.total), 0);
      const found = new Segmenter(mostProbablePath(dictionary), plain).words(text);
      expect(logProbability(found)).toBeCloseTo(Math.max(...everyCut(text).map(logProbability)), 4);
    }),
  );
});

test('an edited dictionary matches like one built with the edits made', () => {
  fc.assert(
    fc.property(sentences, entries, entries, (text, list, edits) => {
      const changes = edits.map(({ word, frequency }) => ({ word, frequency: frequency % 2 === 0 ? 0 : frequency }));
      const rebuilt = dictionaryOf([...list, ...changes]);
      const edited = new EditedDictionary(dictionaryOf(list), changes);
      const run = (dictionary) => new Segmenter(maximumMatching('forward', { dictionary, window: 4 })).words(text);
      expect(run(edited)).toEqual(run(rebuilt));
      expect(edited.size).toBe(rebuilt.size);
    }),
  );
});

test('no row of tags is more probable than the one that Viterbi finds', () => {
  const model = trainHiddenMarkovModel(readCorpus('甲乙 丙 丁 甲乙丙\n丁甲丙乙 甲 乙丁 丙丁\n乙 甲乙 丁'));
  const logProbability = (cut) => {
    const tags = cut.flatMap((word) => (word.length === 1 ? [3] : [0, ...Array(word.length - 2).fill(1), 2]));
    const text = cut.join('');
    return tags.reduce(
      (sum, tag, index) =>
        sum +
        model.transitions[(tags[index - 1] ?? 3) * 4 + tag] +
        model.emissions[model.rows[text.charCodeAt(index)] * 4 + tag],
      0,
    );
  };
  fc.assert(
    fc.property(sentences, (text) => {
      expect(logProbability(new Segmenter(viterbi(model)).words(text))).toBeCloseTo(
        Math.max(...everyCut(text).map(logProbability)),
      );
    }),
  );
});

test('mutual information and the t-tests follow their formulas', () => {
  const text = '甲乙丙丁乙丙';
  const counts = new CharacterCounts();
  counts.addText(text);
  const recorder = keepSteps();
  new Segmenter(
    byMutualInformation({ counts, spread: addSpread(NO_SPREAD, text, counts), weight: 0.3, threshold: 0 }, recorder),
  ).words(text);
  // The gap in 甲乙·丙丁. N is 7, with the sentence's end; 乙, 丙 and 乙丙 occur twice, and the others once.
  const { information, leftT, rightT } = recorder.steps[1].change.measure;
  expect(information).toBeCloseTo(Math.log2((7 * 2) / (2 * 2)));
  expect(leftT).toBeCloseTo((2 / 2 - 1 / 1) / Math.sqrt(2 / 4 + 1 / 1));
  expect(rightT).toBeCloseTo((1 / 2 - 2 / 2) / Math.sqrt(1 / 4 + 2 / 4));
});

test('a word is right only when both its ends match', () => {
  const score = scoreWords(['的', '的确', '研究', '生', '命'], ['的的', '确', '研究', '生命']);
  expect(score).toMatchObject({ right: 1, precision: 1 / 5, recall: 1 / 4, f1: 2 / 9 });
});

test('a sentence keeps the stops and closing quotes that follow its end', () => {
  const found = [];
  eachSentence('他问：“真的？！”真的。。。（完。）', false, (sentence) =>
    found.push(sentence.slice(0, sentence.length)),
  );
  expect(found).toEqual(['他问：“真的？！”', '真的。。。', '（完。）']);
});
