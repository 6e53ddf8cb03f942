import { expect, test } from 'vitest';
import { explain, isRight, questionsOf, readAnswer } from './marking.ts';

const candidates = [
  { id: 'a', label: 'keep', values: { score: 0.5 } },
  { id: 'b', label: 'constructor', values: { score: 1 / 3 } },
];
const choice = { line: '', say: '', change: null, decision: { kind: 'choice', ask: 'next', candidates, chosen: 'a' } };
const words = { labels: { keep: '保留' }, ask: { next: { why: '{picked} {score}', whyNot: 'not {picked} {score}' } } };

test('an answer may be a decimal, a fraction or a percentage, in full-width digits too', () => {
  expect(['0.25', '1/4', '25%', '０．２５', ' 0。25 ', '１／４'].map(readAnswer)).toEqual(Array(6).fill(0.25));
  expect(['', 'abc', '1/2/3', '1/'].map(readAnswer)).toEqual(Array(4).fill(Number.NaN));
});

test('a number is right within its tolerance', () => {
  const decision = { kind: 'number', ask: '', answer: 1 / 3, tolerance: 0.005 };
  expect([0.33, 0.32].map((answer) => isRight(decision, answer))).toEqual([true, false]);
});

test('the reason uses the values of the candidate that was picked', () => {
  expect(explain(choice, 'a', words, 'zh')).toBe('保留 0.5');
  expect(explain(choice, 'b', words, 'zh')).toBe('not constructor 0.3333');
});

test('the first step and a choice among one are not asked', () => {
  const forced = { ...choice, decision: { ...choice.decision, candidates: [candidates[0]] } };
  expect(questionsOf([choice, forced, choice, { ...choice, decision: undefined }])).toEqual([2]);
});
