import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { InputError } from '../../shared/errors.ts';
import { readZip } from './zip.ts';

const LIMITS = { maxFiles: 3, maxBytes: 1000 };
const read = (files, limits = {}) => readZip(zipSync(files), 'a.zip', { ...LIMITS, ...limits });

test('gives files by clean paths, and no folders', () => {
  const files = read({ 'a/': new Uint8Array(), '.\\a\\首页.htm': strToU8('x'), constructor: strToU8('y') });
  expect([...files.keys()]).toEqual(['a/首页.htm', 'constructor']);
});

test('reads names that Windows wrote in GBK', () => {
  const name = iconv.encode('我的网站/图片/首页.htm', 'gbk');
  const blank = 'x'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [blank]: strToU8('y') }));
  for (let at = zip.indexOf(blank); at >= 0; at = zip.indexOf(blank)) name.copy(zip, at);
  expect([...readZip(zip, 'a.zip', LIMITS).keys()]).toEqual(['我的网站/图片/首页.htm']);
});

test('refuses paths that leave it, too many files and too many bytes', () => {
  const one = strToU8('x');
  expect(() => read({ '../a': one })).toThrow(/unsafe/);
  expect(() => read({ 'C:\\a': one })).toThrow(/unsafe/);
  expect(() => read({ a: one, b: one, c: one, d: one })).toThrow(/over 3 files/);
  expect(() => read({ a: new Uint8Array(2000) })).toThrow(/unpacks to over/);
  expect(read({ a: new Uint8Array(2000), b: one }, { wanted: (path) => path === 'b' }).size).toBe(1);
});

test('a damaged zip is read or refused, and never crashes', () => {
  const zip = zipSync({ 'a.txt': strToU8('text '.repeat(50)) });
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) => {
      let failure = new InputError({ zh: '', en: '' });
      try {
        readZip(zip.with(at, byte), 'a.zip', LIMITS);
      } catch (error) {
        failure = error;
      }
      expect(failure).toBeInstanceOf(InputError);
    }),
  );
});
