import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentTokens, contentWords, foldText, idfOf, partOfSpeech, segmentTokens, segmentWords } from './words.ts';

test('the default segmenter resolves an overlap by frequency, in either script', () => {
  expect(segmentWords('研究生命的起源')).toEqual(['研究', '生命', '的', '起源']);
  expect(segmentWords('我們學習搜索引擎')).toEqual(['我們', '學習', '搜索引擎']);
});

test('content words are folded, and leave out stop words and punctuation', () => {
  expect(contentWords('我們的ＳＥＯ實驗，很著名！')).toEqual(['seo', '实验', '著名']);
  expect(contentTokens('的 手機')).toEqual([{ word: '手机', start: 2, end: 4 }]);
});

test('a word has its part of speech and idf', () => {
  expect(['北京', '學習', '2027', 'html', '，'].map(partOfSpeech)).toEqual(['ns', 'v', 'm', 'eng', 'x']);
  expect(idfOf('生化学')).toBeCloseTo(13.9, 2);
  expect(idfOf('我们')).toBeLessThan(idfOf('没见过的词'));
});

test('offsets point at their words, and folding moves none of them', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      for (const { word, start, end } of segmentTokens(text)) expect(text.slice(start, end)).toBe(word);
      expect(foldText(text)).toHaveLength(text.length);
    }),
  );
});
