import { readArticle } from '../../../shared/api/dedup.ts';
import { articleOf } from '../../algorithms/dedup/article.ts';
import { loadPage } from '../crawl/load-page.ts';
import { handle } from '../handle.ts';

export const handlers = [
  handle(readArticle, async (page, context) => articleOf((await loadPage(page, context, false)).html).text),
];
