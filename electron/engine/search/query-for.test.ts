import { expect, test } from 'vitest';
import { EXAMPLE_CRAWL } from '../../../shared/sources.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { windowlessContext } from '../crawl/windowless.ts';
import { queryFor } from './query-for.ts';
import { buildSearch, searchSite } from './site-search.ts';

test('the query made for a page of a crawl finds that page', async () => {
  const corpus = await loadCorpus(EXAMPLE_CRAWL, windowlessContext());
  const web = buildSearch(corpus);
  for (const { url } of web.documents) {
    expect(searchSite(web, queryFor(corpus, url)!, { limit: Infinity }).results.map((found) => found.url)).toContain(
      url,
    );
  }
  expect(queryFor(corpus, 'http://astro.test/jupiter.html')).toContain('木星');
});

test('pages that are empty or closed to indexing give no query', () => {
  const pages = new Map([
    ['http://a.test/', '<p>的</p>'],
    ['http://a.test/closed', '<meta name="robots" content="noindex"><p>后台</p>'],
    ['http://a.test/open', '<p>望远镜</p>'],
  ]);
  const corpus = { pages: [...pages.keys()].map((url) => ({ url })), html: (url) => pages.get(url) };
  expect(queryFor(corpus, 'http://a.test/closed')).toBe('望远镜');
  expect(queryFor({ ...corpus, pages: [] })).toBeUndefined();
});
