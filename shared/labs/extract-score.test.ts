import { expect, it } from 'vitest';
import { accuracyOf, overlapOf, tokensOf } from './extract-score.ts';

it('takes each Chinese character and each other word as a token', () => {
  expect(tokensOf('用iPhone 15拍𠮷，café!')).toEqual(['用', 'iPhone', '15', '拍', '𠮷', 'café']);
});

it('counts runs of four tokens, each no more often than the truth has it', () => {
  expect(overlapOf('一二三四五六', '一二三四五。一二三四')).toEqual({ truth: 3, found: 6, shared: 2 });
  expect(overlapOf('你好', '你好')).toEqual({ truth: 1, found: 1, shared: 1 });
});

it('counts an empty answer against recall alone', () => {
  const { precision, recall, f1 } = accuracyOf([overlapOf('你好', '你好'), overlapOf('再见', '')]);
  expect([precision, recall, f1]).toEqual([1, 0.5, 2 / 3]);
});
