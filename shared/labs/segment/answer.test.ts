import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswer, textOfAnswer } from './answer.ts';

test.each([
  '研究 生命 的 起源',
  '研究/生命/的/起源/',
  '研究 / 生命 / 的 / 起源',
  '研究｜生命｜的｜起源',
  '研究/v  生命/n\r\n\r\n的/u　起源/n',
])('an answer may be written as %j', (answer) => {
  expect(readAnswer(answer, '研究生命的起源')).toEqual({ words: ['研究', '生命', '的', '起源'] });
  expect(textOfAnswer(answer).replace('\n', '')).toBe('研究生命的起源');
});

test('a slash that the text has too is no separator', () => {
  expect(readAnswer('见 http://a.cn/b', '见http://a.cn/b')).toEqual({ words: ['见', 'http://a.cn/b'] });
});

test('the text of an answer keeps the blank between Latin words', () => {
  expect(textOfAnswer('他 在 New York 学习')).toBe('他在New York学习');
});

test('an answer to another text says where they part', () => {
  expect(readAnswer('研究 生活', '研究生命').problem.zh).toBe(
    '答案与文本从第 4 个字起不一致：文本是“命”，答案是“活”。',
  );
});

test('any answer fits its own text', () => {
  const answers = fc.string({ unit: fc.constantFrom(...'词n1 /|\n\r') });
  fc.assert(
    fc.property(answers, (answer) => void expect(readAnswer(answer, textOfAnswer(answer))).toHaveProperty('words')),
  );
});
