import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { readDictionary } from './read-dictionary.ts';

test.each([
  '研究 1200 v\n生命 30\n起源 n\n的',
  '\ufeff研究\t1200\tv\r\n\r\n生命\t30\r\n起源\t\tn\r\n的\r\n',
  '我的词典,,\n词,词频,词性\n研究,"1,200",v\n生命,30,\n,,\n起源,,n\n的,,',
  'POS;Word;Frequency\nv;研究;1 200\n;生命;30,0\nn;起源;\n;的;',
  '研究;1.200;v\n生命;30;\n起源;;n\n的;;',
  '# 注释\n研究　１２００　v\r生命，30\r起源, n\r  的  ',
  '"研究","1200","v"\n"生命" 30\n起源|n\n"的"',
])('a dictionary reads the same however it was saved: %j', (text) => {
  expect(readDictionary(text)).toEqual([
    { word: '研究', frequency: 1200, tag: 'v' },
    { word: '生命', frequency: 30 },
    { word: '起源', tag: 'n' },
    { word: '的' },
  ]);
});

test('words may be or hold punctuation', () => {
  const words = readDictionary('， 5 w\nC# 3\n一不做，二不休 3 l\n__proto__\n,\n# 9 w').map(({ word }) => word);
  expect(words).toEqual(['，', 'C#', '一不做，二不休', '__proto__', ',', '#']);
});

test.each(['生命 -3', '生命 起源', '生命 3 4', '长'.repeat(201)])('a line that cannot be read is named: %s', (line) => {
  expect(() => readDictionary(`研究 3\n${line}`)).toThrow(/line 2/);
});

test('a file with no words is refused', () => {
  expect(() => readDictionary('\n# 空\n')).toThrow(/no words/);
});

test('any text gives words without blanks, or a message', () => {
  const outcome = (text) => {
    try {
      return readDictionary(text).every(({ word }) => /^\S+$/.test(word));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'词频 \t\n",;|#1.n-') }),
      (text) => void expect(outcome(text)).toBe(true),
    ),
    { numRuns: 1000 },
  );
});
