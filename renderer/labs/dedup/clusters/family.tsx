import { crawlClusters, type ClustersInput, type ClustersResult } from '../../../../shared/labs/dedup/clusters.ts';
import { CONTENT_METHODS, type ContentMethod } from '../../../../shared/labs/dedup/settings.ts';
import { pickOne } from '../../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { CrawlPicker, describeCrawl } from '../../crawl/crawl-picker.tsx';
import { defineFamily, defineView, type AlgorithmView, type Figure } from '../../lab.ts';
import { REFERENCES } from '../references.ts';
import { comparisonsFigure } from '../urls/parts.tsx';
import { ClusterList, ClusterState } from './panels.tsx';
import { ClustersPicture } from './picture.tsx';
import { applyClusterChange, type State } from './state.ts';
import { clusterWords, formatShare, methodWords } from './words.ts';

const SOURCES: Record<ContentMethod, string[]> = {
  minhash: [REFERENCES.broder, REFERENCES.mmds],
  simhash: [REFERENCES.manku],
  concepts: [REFERENCES.gao],
};

function summary({ clusters, comparisons, allPairs, accuracy }: ClustersResult): Figure[] {
  const { zh, en } = clusterWords;
  const shares = accuracy ? (['precision', 'recall'] as const) : [];
  return [
    { label: { zh: '重复的组', en: 'Clusters' }, value: String(clusters.length) },
    { label: { zh: zh.spare, en: en.spare }, value: String(clusters.flat().length - clusters.length) },
    comparisonsFigure(comparisons),
    { label: { zh: '若两两比较', en: 'Comparing every pair' }, value: String(allPairs) },
    ...shares.map((name) => ({
      label: { zh: zh[name], en: en[name] },
      value: formatShare(accuracy?.[name]),
    })),
  ];
}

function viewOf(method: ContentMethod): AlgorithmView {
  return defineView(crawlClusters(method), {
    words: methodWords(method),
    basis: method === 'concepts' ? 'reconstruction' : 'published',
    references: SOURCES[method],
    topic: method,
    initial: (): State => ({ filed: 0, clusters: [] }),
    apply: applyClusterChange,
    Picture: ClustersPicture,
    StatePanel: ClusterState,
    ResultPanel: ClusterList,
    summary,
  });
}

export const clustersFamily = defineFamily<ClustersInput>({
  id: 'crawl',
  title: { zh: '整站去重', en: 'A whole crawl' },
  views: CONTENT_METHODS.map(viewOf),
  examples: [{ id: 'practice-web', title: describeCrawl(PRACTICE_CRAWL), input: { crawl: PRACTICE_CRAWL } }],
  random: (random) => ({ crawl: pickOne([PRACTICE_CRAWL, EXAMPLE_CRAWL], random) }),
  Form: ({ input, apply }) => <CrawlPicker value={input.crawl} onChange={(crawl) => apply({ crawl })} width={260} />,
  describe: ({ crawl }) => describeCrawl(crawl),
  accept: (handoff) => (handoff.kind === 'crawl' ? { crawl: handoff.crawl } : undefined),
});
