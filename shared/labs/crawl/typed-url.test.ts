import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../errors.ts';
import { readTypedUrl } from './typed-url.ts';

test.each([
  ['astro.test', 'http://astro.test/'],
  [' “HTTPS://Astro.test/a#top” ', 'https://astro.test/a'],
  ['localhost:8080/a', 'http://localhost:8080/a'],
  ['astro.test/go?to=http://b', 'http://astro.test/go?to=http://b'],
  ['ｈｔｔｐ：／／ａｓｔｒｏ。ｔｅｓｔ／（一）', 'http://astro.test/%EF%BC%88%E4%B8%80%EF%BC%89'],
  ['astro.test?q=（', 'http://astro.test/?q=%EF%BC%88'],
  ['例子.中国', 'http://xn--fsqu00a.xn--fiqs8s/'],
  ['[::1]:81', 'http://[::1]:81/'],
])('%s is read as %s', (typed, href) => {
  expect(readTypedUrl(typed).href).toBe(href);
});

test.each([
  '',
  'http://',
  'a b',
  'ftp://a.test',
  'file:///a',
  'javascript:alert(1)',
  'C:\\a.html',
  '/a.html',
  'a..b',
  'a.test:99999',
  'http//a.test',
  '123',
])('%j is refused at the field', (typed) => {
  expect(() => readTypedUrl(typed)).toThrow(expect.objectContaining({ field: 'url' }));
});

test('whatever is typed becomes a web address with no password or fragment, or is refused in words', () => {
  const fragment = fc.constantFrom(
    'http',
    'file',
    ':',
    '：',
    '//',
    '／',
    'a.test',
    'u:p@',
    '[::1]',
    '80',
    '#x',
    '“',
    '”',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(fragment, fc.string({ unit: 'binary', maxLength: 2 }))), (fragments) => {
      let url;
      try {
        url = readTypedUrl(fragments.join(''));
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      expect(url).toMatchObject({ protocol: expect.stringMatching(/^https?:$/), password: '', hash: '' });
    }),
  );
});
