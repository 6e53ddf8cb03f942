import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { readClicks, weighByClicks } from './clicks.ts';
import { graphOf, listLinks } from './graph.ts';

const [HOME, NEWS, ADVERT] = ['http://a.test/', 'http://a.test/news', 'http://a.test/ad'];
const GRAPH = {
  ...graphOf(
    [],
    [
      [HOME, NEWS],
      [HOME, ADVERT],
    ],
  ),
  labels: ['首页', '新闻', '广告'],
};
const access = (path: string, referrer: string, status = 200) =>
  `192.0.2.1 - - [02/Jan/2027:10:00:00 +0800] "GET ${path} HTTP/1.1" ${status} 512 "${referrer}" "Mozilla/5.0"`;

describe('weighing links by clicks', () => {
  it.each([
    ['counts by title', '来源,目标,次数\n首页,新闻,2\n新闻,广告,1'],
    ['one click a line, by address', 'a.test a.test/news\nhttp://a.test/ http://a.test/news\na.test/news a.test/ad'],
    [
      'an access log',
      [
        access('/news', HOME),
        access('/news', HOME, 304),
        access('/ad', HOME, 404),
        access('/', '-'),
        access('/ad', NEWS),
      ].join('\r\n'),
    ],
  ])('reads %s, and leaves out a click on no link', (_form, log) => {
    const { graph, used, unused } = weighByClicks(GRAPH, readClicks(log), 1);
    expect([listLinks(graph).weights, used, unused]).toEqual([[3, 1], 2, 1]);
  });

  it.each(['X Y 3', access('/', '-')])('says so when no click in %j fits the graph', (log) => {
    expect(() => weighByClicks(GRAPH, readClicks(log), 1)).toThrow(/No click/);
  });
});

it('reads any mixture of log fragments as clicks, or refuses it in words', () => {
  const fragment = fc.constantFrom(
    access('/a', HOME),
    '"GET ',
    '/a',
    ' HTTP/1.1"',
    ' 200 1 ',
    '"http:',
    '"',
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(fragment, fc.string())), (fragments) => {
      let clicks = [];
      try {
        clicks = readClicks(fragments.join(''));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(clicks.filter(([from, to]) => !from || !to)).toEqual([]);
    }),
  );
});
