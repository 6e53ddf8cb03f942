import { InputError } from '../../../shared/errors.ts';
import {
  bm25Search,
  countingSearch,
  type SearchInput,
  type SearchShapes,
} from '../../../shared/labs/search/algorithms.ts';
import type { SearchSummary } from '../../../shared/labs/search/explanation.ts';
import { searchProblems } from '../../../shared/labs/search/problems.ts';
import { explain } from '../../algorithms/search/explain.ts';
import { readQuery } from '../../algorithms/search/query.ts';
import { bm25, COUNTING, type Scoring } from '../../algorithms/search/scoring.ts';
import { search } from '../../algorithms/search/search.ts';
import { shorten, tell, type Settings } from '../../algorithms/search/tell.ts';
import type { WebIndex } from '../../algorithms/search/web-index.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { implement, type RunContext } from '../runs/runner.ts';
import { lexicon } from './lexicon.ts';
import { buildSearch } from './site-search.ts';

const LISTED_RESULTS = 20;

/** Kept so that another query, or a move of the slider, does not index the crawl again. */
let latest: { key: string; web: WebIndex } | undefined;

async function indexOf(crawl: string, context: RunContext<SearchShapes>): Promise<WebIndex> {
  const corpus = await loadCorpus(crawl, context);
  // A crawl that was stopped may since have gone on.
  const key = `${corpus.pages.length} ${crawl}`;
  if (latest?.key !== key) {
    latest = { key, web: buildSearch(corpus, { onPage: (done, total) => context.progress({ done, total }) }) };
  }
  if (latest.web.documents.length === 0) throw new InputError(searchProblems.noPages(), 'crawl');
  return latest.web;
}

async function run(
  input: SearchInput,
  scoring: Scoring,
  settings: Settings,
  context: RunContext<SearchShapes>,
): Promise<SearchSummary> {
  const query = readQuery(input.query, lexicon);
  if (query.words.length === 0) throw new InputError(searchProblems.noWords(), 'query');
  const web = await indexOf(input.crawl, context);
  const found = search(web, query, { scoring, linkShare: settings.linkShare, limit: LISTED_RESULTS });
  const scene = explain(web, query, found, scoring);
  tell(scene, settings, context.show(scene));
  const postingsRead = scene.terms.flat().reduce((sum, term) => sum + term.holders, 0);
  return {
    indexed: web.documents.length,
    total: found.total,
    postingsRead,
    best: scene.results[0] && shorten(scene.results[0].name),
  };
}

export const runners = [
  implement(bm25Search, (input, { linkShare, k1, b, pieces }, context) =>
    run(input, bm25({ k1, b, pieces }), { linkShare, bm25: { k1, b } }, context),
  ),
  implement(countingSearch, (input, { linkShare }, context) => run(input, COUNTING, { linkShare }, context)),
];
