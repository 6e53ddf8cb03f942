import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAccessLog } from './access-log.ts';

const line = (request, status = 200, agent = 'Mozilla/5.0') =>
  `192.0.2.1 - - [12/Oct/2026:10:00:00 +0800] "${request} HTTP/1.1" ${status} 512 "-" "${agent}"`;
const VISITS = [
  { path: '/a.html', count: 2 },
  { path: '/b?id=1', count: 1 },
];

test('only people’s successful visits to pages count', () => {
  const others = [line('GET /x.css'), line('GET /gone', 404), line('POST /login'), line('GET /c', 200, 'Baiduspider')];
  expect(
    readAccessLog([line('GET /b?id=1'), line('GET /a.html'), '', line('GET /a.html', 304), ...others].join('\r\n')),
  ).toEqual(VISITS);
});

test('an IIS log and a list of URLs give the same, with no host kept', () => {
  const iis =
    '#Software: IIS\n#Fields: date cs-method cs-uri-stem cs-uri-query sc-status\nd GET /a.html - 200\nd GET /a.html - 200\nd GET /b id=1 200\nd GET /c - 500';
  expect(readAccessLog(iis)).toEqual(VISITS);
  expect(readAccessLog('网址\nhttp://a.test/a.html#top\n /a.html \n"HTTPS://b.test/b?id=1"')).toEqual(VISITS);
});

test('any text gives paths, or says that it is no log', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.string(),
          fc.string().map((path) => line(`GET ${path}`)),
        ),
      ),
      (lines) => {
        let outcome;
        try {
          outcome = readAccessLog(lines.join('\n')).every(({ path }) => path.startsWith('/'));
        } catch (error) {
          outcome = error.message.includes('no successful page visit');
        }
        expect(outcome).toBe(true);
      },
    ),
  );
});
