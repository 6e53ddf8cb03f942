import { describe, expect, test } from 'vitest';
import { FIELD_WEIGHTS, FIELDS, plainText } from '../../../shared/labs/search/results.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { explain } from '../../algorithms/search/explain.ts';
import { readQuery } from '../../algorithms/search/query.ts';
import { DEFAULT_SCORING, search } from '../../algorithms/search/search.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { windowlessContext } from '../crawl/windowless.ts';
import { duplicateGroups } from '../practice-web/truth.ts';
import { lexicon } from './lexicon.ts';
import { buildSearch, searchSite } from './site-search.ts';

const NO_PAGES = { pages: [], html: () => '' };
const MINE = 'http://mine.test/';
const RIVAL = { url: 'http://rival.test/', html: '<title>小店</title><p>我们出售望远镜，也修理相机，欢迎光临。</p>' };

function resultsWith(html, others = [], query = '望远镜') {
  const body = '<p>这里有望远镜，还有很多别的东西，价格都不贵，周末照常营业。</p>';
  return searchSite(buildSearch(NO_PAGES, { add: [RIVAL, { url: MINE, html: html + body }, ...others] }), query)
    .results;
}

describe('a page', () => {
  test.each([
    ['its title', '<title>望远镜</title>'],
    ['a heading', '<h2>望远镜</h2>'],
    ['an alt text', '<img alt="望远镜">'],
  ])('climbs with the query in %s', (_, html) => {
    expect(resultsWith('')[0].url).toBe(RIVAL.url);
    expect(resultsWith(html)[0].url).toBe(MINE);
  });

  test.each([
    '<meta name="keywords" content="望远镜">',
    '<meta name="description" content="望远镜">',
    '<div hidden><h2>望远镜</h2></div>',
  ])('gains nothing from %s', (html) => {
    expect(resultsWith(html).map((result) => result.score)).toEqual(resultsWith('').map((result) => result.score));
  });

  test('shows its description unless its text shows more of the query', () => {
    const snippetWith = (text) =>
      resultsWith(`<meta name="description" content="${text}">`).find(({ url }) => url === MINE)!;
    expect(plainText(snippetWith('专卖望远镜').snippet)).toBe('专卖望远镜');
    expect(snippetWith('欢迎光临').snippetFrom).toBe('body');
  });

  test('is found by the words of a link to it, unless that is nofollow', () => {
    const foundVia = (rel) =>
      resultsWith('', [{ url: 'http://fan.test/', html: `<a ${rel} href="${MINE}#top">赤道仪</a>` }], '赤道仪').map(
        ({ url }) => url,
      );
    expect(foundVia('')).toContain(MINE);
    expect(foundVia('rel="nofollow"')).not.toContain(MINE);
  });

  test('stays out when it says noindex', () => {
    expect(resultsWith('<meta name="robots" content="NOINDEX, follow">').map(({ url }) => url)).toEqual([RIVAL.url]);
  });
});

test('a crawl can be searched by site, and without some of its pages', async () => {
  const corpus = await loadCorpus(PRACTICE_CRAWL, windowlessContext());
  const hostsFor = (query, changes = {}) =>
    new Set(
      searchSite(buildSearch(corpus, changes), query, { limit: Infinity }).results.map(({ url }) => new URL(url).host),
    );
  expect(hostsFor('电池 site:mobile.test')).toEqual(new Set(['mobile.test']));
  expect(hostsFor('电池 -site:mobile.test')).not.toContain('mobile.test');
  expect(hostsFor('电池', { remove: (url) => url.includes('//mobile.test') })).not.toContain('mobile.test');
});

test('only one page of each of the practice web’s reposts is indexed', async () => {
  const indexed = new Set(
    buildSearch(await loadCorpus(PRACTICE_CRAWL, windowlessContext())).documents.map(({ url }) => url),
  );
  for (const group of duplicateGroups()) expect([...group].filter((url) => indexed.has(url))).toHaveLength(1);
});

test('the numbers that the lab shows add up to the scores that ranked the pages', async () => {
  const web = buildSearch(await loadCorpus(PRACTICE_CRAWL, windowlessContext()));
  const query = readQuery('手机电池 x5 的续航', lexicon);
  const { results } = explain(web, query, search(web, query), DEFAULT_SCORING);
  expect(results).toHaveLength(10);
  for (const { words, textScore } of results) {
    expect(words.reduce((sum, word) => sum + word.score, 0)).toBeCloseTo(textScore, 9);
    for (const { fields, count } of words.flatMap((word) => word.terms)) {
      expect(FIELDS.reduce((sum, field) => sum + (fields[field] ?? 0) * FIELD_WEIGHTS[field], 0)).toBe(count);
    }
  }
});
