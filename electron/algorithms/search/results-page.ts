import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { ResultsPage, SearchResult } from '../../../shared/labs/search/results.ts';
import type { Found } from './search.ts';
import { bestPassage, markTitle, type Spellings } from './snippet.ts';
import { textOfTerm } from './terms.ts';
import type { WebIndex, WebPage } from './web-index.ts';

export function titleOf(page: WebPage): string {
  return page.title || page.headings.split('\n', 1)[0] || urlLabel(page.url);
}

/** The description is shown unless the page's own text shows more of the query. It never affects the ranking. */
function snippetOf(
  page: WebPage,
  words: Spellings[],
  isPartial: boolean,
): Pick<SearchResult, 'snippet' | 'snippetFrom'> {
  const sources = (['description', 'body', 'rest'] as const).filter((source) => page[source] !== '');
  const passages = sources.map((source) => ({ source, ...bestPassage(page[source], words, isPartial) }));
  const [best] = passages.sort((a, b) => b.words - a.words);
  return { snippet: best?.parts ?? [], snippetFrom: best?.source === 'description' ? 'description' : 'body' };
}

export function resultsPage(web: WebIndex, { terms, hits, total }: Found): ResultsPage {
  const words = terms.map((sought) => sought.map(({ term }) => textOfTerm(term)));
  const results = hits.map(({ document, relevance, authority, score, isPartial }, index): SearchResult => {
    const page = web.documents[document];
    const title = markTitle(titleOf(page), words, isPartial);
    const scores = { relevance, authority, score, isPartial };
    return { place: index + 1, url: page.url, title, ...snippetOf(page, words, isPartial), ...scores };
  });
  return { total, results };
}
