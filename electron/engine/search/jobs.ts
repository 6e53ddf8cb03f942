import { suggestQuery } from '../../../shared/api/search.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { handle } from '../handle.ts';
import { queryFor } from './query-for.ts';

export const handlers = [
  handle(suggestQuery, async ({ crawl, url }, context) => queryFor(await loadCorpus(crawl, context), url)),
];
