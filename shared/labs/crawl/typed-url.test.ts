import { expect, test } from 'vitest';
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
