import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliseUrl } from './normalise-url.ts';
import { fingerprintUrl, UrlSet } from './url-set.ts';

test('spellings of one address become one, and GBK query bytes stay', () => {
  expect(normaliseUrl(new URL('HTTP://Example.COM:80/a/./b/../%7euser?q=%ca%d6#top'))).toBe(
    'http://example.com/a/~user?q=%CA%D6',
  );
});

test('a fingerprint is the two halves of the digest in RFC 1321', () => {
  expect(fingerprintUrl('abc')).toEqual([0x900150983cd24fb0n, 0xd6963f7d28e17f72n]);
});

test('finding a URL that is there takes two comparisons', () => {
  const set = new UrlSet();
  set.add('http://a.test/');
  expect([set.indexOf('http://a.test/'), set.comparisons]).toEqual([0, 2]);
});

test('the set numbers URLs as a Map does', () => {
  const numbers = fc.array(fc.nat(400), { maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(numbers, (pages) => {
      const set = new UrlSet();
      const map = new Map();
      for (const url of pages.map((page) => `http://a.test/${page}`)) {
        expect(set.indexOf(url)).toBe(map.get(url) ?? -1);
        if (!map.has(url)) map.set(url, map.size);
        expect(set.add(url)).toBe(map.get(url));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
