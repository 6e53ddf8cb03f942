import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { dedupByBloom } from './bloom.ts';
import { characterSum, dedupBySlots } from './url-hash.ts';
import { readUrlList } from './url-list.ts';
import { dedupByMd5 } from './url-md5.ts';

const listOf = (pages: number[]) => readUrlList(pages.map((page) => `a.test/${page}`).join('\n'));

test('a list is read as people paste it, and each change is named', () => {
  const urls = readUrlList(
    '\uFEFFHTTP://A.test:80/x/../%7e#top\r\n\r\n a.test/b\t标题\nhttp://a.test/c，http://a.test/?q=1,2',
  );
  expect(urls.map(({ normal }) => normal)).toEqual([
    'http://a.test/~',
    'http://a.test/b',
    'http://a.test/c',
    'http://a.test/?q=1,2',
  ]);
  expect(urls.map(({ rules }) => rules)).toEqual([['case', 'port', 'dots', 'escapes', 'fragment'], ['scheme'], [], []]);
});

test('a bad line is named, and no input does worse than that', () => {
  expect(() => readUrlList('a.test\n\nftp://a.test')).toThrow('Line 3');
  expect(() => readUrlList(' \n')).toThrow(InputError);
  const failureOf = (text: string) => {
    try {
      return void readUrlList(text);
    } catch (error) {
      return error instanceof InputError ? undefined : error;
    }
  };
  const pieces = fc.constantFrom('http://', 'a.test', '/', ':', '80', '#', '%', '..', '\n', '字', ' ', '?', '[');
  fc.assert(fc.property(fc.string({ unit: pieces }), (text) => failureOf(text) === undefined));
});

test('the character sum weighs each code by its place', () => {
  expect([characterSum('ab'), characterSum('ba')]).toEqual([97 + 2 * 98, 98 + 2 * 97]);
});

test('slots and MD5 keep what a Set keeps, a Bloom filter never keeps more, and steps change nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { minLength: 1, maxLength: 80, size: 'max' }), (pages) => {
      const [urls, distinct] = [listOf(pages), new Set(pages).size];
      const bloom = dedupByBloom(urls, { bits: 64, hashes: 2 });
      expect([dedupBySlots(urls, 7).kept, dedupByMd5(urls).kept, bloom.kept + bloom.mistaken]).toEqual([
        distinct,
        distinct,
        distinct,
      ]);
      expect(dedupBySlots(urls, 7, keepSteps())).toEqual(dedupBySlots(urls, 7));
      expect(dedupByMd5(urls, keepSteps())).toEqual(dedupByMd5(urls));
      expect(dedupByBloom(urls, { bits: 64, hashes: 2 }, keepSteps())).toEqual(bloom);
    }),
    { numRuns: 10 },
  );
});

test('with eight bits a URL and two hashes, a Bloom filter errs at the textbook’s 4.9%', () => {
  const { expectedRate, measuredRate } = dedupByBloom(listOf([...Array(1000).keys()]), { bits: 8000, hashes: 2 });
  expect(expectedRate).toBeCloseTo(0.049, 3);
  expect(Math.abs(measuredRate - expectedRate)).toBeLessThan(0.01);
});
