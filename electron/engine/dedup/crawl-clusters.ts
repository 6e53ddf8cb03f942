import { crawlClusters, type ClustersScene } from '../../../shared/labs/dedup/clusters.ts';
import { THRESHOLDS, type ContentMethod } from '../../../shared/labs/dedup/settings.ts';
import { clusterAccuracy, pairsAmong } from '../../algorithms/dedup/accuracy.ts';
import { articleOf } from '../../algorithms/dedup/article.ts';
import { duplicateClusters, type Article } from '../../algorithms/dedup/matcher.ts';
import { loadCorpus, type Corpus } from '../crawl/corpus.ts';
import { duplicateGroups, hasDuplicateTruth } from '../practice-web/truth.ts';
import { implement, type RunContext, type Runner } from '../runs/runner.ts';
import { matcherFor, nearDuplicateClusters } from './near-duplicates.ts';

interface ReadCrawl {
  key: string;
  articles: Article[];
  truths: Map<ContentMethod, ClustersScene['truth']>;
}

/** Moving the threshold slider runs again on the same pages. */
let lastRead: ReadCrawl | undefined;

function readCrawl(id: string, corpus: Corpus, { progress }: Pick<RunContext, 'progress'>): ReadCrawl {
  const key = `${id} ${corpus.pages.length}`;
  if (lastRead?.key === key) return lastRead;
  const articles = corpus.pages.map(({ url }, done) => {
    progress({ done, total: corpus.pages.length });
    return articleOf(corpus.html(url));
  });
  return (lastRead = { key, articles, truths: new Map() });
}

function truthOf(urls: string[], articles: Article[], method: ContentMethod): ClustersScene['truth'] {
  if (!urls.every(hasDuplicateTruth)) return undefined;
  const groups = duplicateGroups()
    .map((group) => group.map((url) => urls.indexOf(url)).filter((page) => page >= 0))
    .filter((group) => group.length > 1);
  if (groups.length === 0) return undefined;
  const { min, max, step } = THRESHOLDS[method];
  const curve = Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => {
    const threshold = Number((min + index * step).toFixed(2));
    return { threshold, ...clusterAccuracy(nearDuplicateClusters(articles, { method, threshold }), groups) };
  });
  return { groups, curve };
}

export function clustersRunner(method: ContentMethod): Runner {
  return implement(crawlClusters(method), async ({ crawl }, { threshold }, context) => {
    const corpus = await loadCorpus(crawl, context);
    const pages = corpus.pages.map(({ url, title }) => ({ url, title: title || url }));
    const { articles, truths } = readCrawl(crawl, corpus, context);
    const urls = pages.map(({ url }) => url);
    const truth = truths.get(method) ?? truthOf(urls, articles, method);
    truths.set(method, truth);
    const matcher = matcherFor(articles, { method, threshold });
    const titles = pages.map(({ title }) => title);
    const found = duplicateClusters(articles, matcher, context.show({ method, pages, truth }), titles);
    return {
      ...found,
      allPairs: pairsAmong(pages.length),
      accuracy: truth && clusterAccuracy(found.clusters, truth.groups),
    };
  });
}
