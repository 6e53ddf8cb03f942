import { crawlAlgorithms, SELECTION_IDS } from '../../../shared/labs/crawl/algorithms.ts';
import { defineView, type AlgorithmView } from '../lab.ts';
import { CHO, ROBOTS } from '../references.ts';
import { CrawlResultPanel, CrawlStatePanel, summariseCrawl } from './panels.tsx';
import { SelectionPicture, TraversalPicture } from './pictures.tsx';
import { pagesToFindMost } from './race-chart.tsx';
import { selectionWords, type SelectionId } from './selection-words.ts';
import { applyCrawl, copyCrawl, initialCrawl } from './state.ts';
import { bfsWords, dfsWords } from './traversal-words.ts';
import { crawlWords } from './words.ts';

const OPIC = 'ABITEBOUL S, PREDA M, COBENA G. Adaptive on-line page importance computation[C]//WWW. 2003.';
const SELECTION_REFERENCES: Record<SelectionId, string[]> = {
  backlinks: [CHO],
  pagerank: [CHO],
  opic: [OPIC],
  'link-depth': [CHO],
};

/** What every view of the crawl loop has in common. */
export const crawlViewParts = {
  initial: initialCrawl,
  apply: applyCrawl,
  copy: copyCrawl,
  StatePanel: CrawlStatePanel,
  ResultPanel: CrawlResultPanel,
  summary: summariseCrawl,
};

export const crawlViews: AlgorithmView[] = [
  defineView(crawlAlgorithms.bfs, {
    ...crawlViewParts,
    words: bfsWords,
    basis: 'published',
    references: [CHO, ROBOTS],
    Picture: (props) => <TraversalPicture {...props} kind="queue" />,
  }),
  defineView(crawlAlgorithms.dfs, {
    ...crawlViewParts,
    words: dfsWords,
    basis: 'published',
    references: [ROBOTS],
    Picture: (props) => <TraversalPicture {...props} kind="stack" />,
  }),
  ...SELECTION_IDS.map((id) =>
    defineView(crawlAlgorithms[id], {
      ...crawlViewParts,
      words: selectionWords(id),
      basis: id === 'link-depth' ? 'reconstruction' : 'published',
      references: SELECTION_REFERENCES[id],
      topic: 'selection',
      Picture: (props) => <SelectionPicture {...props} order={id} />,
      summary: (result) => [
        ...summariseCrawl(result),
        ...(result.race
          ? [
              {
                label: { zh: crawlWords.zh.findingMost, en: crawlWords.en.findingMost },
                value: String(pagesToFindMost(result.race, id)),
              },
            ]
          : []),
      ],
    }),
  ),
];
