import {
  clickRank,
  gaussSeidel,
  matrixForm,
  powerIteration,
  topicSensitive,
} from '../../../../shared/labs/rank/algorithms.ts';
import { defineView } from '../../lab.ts';
import { RankingTable } from '../ranking.tsx';
import { BRIN_PAGE, HAVELIWALA, IIR, MMDS } from '../references.ts';
import { summarise } from '../scores.ts';
import { MatrixPicture } from './matrix-picture.tsx';
import { PageRankPanel } from './panel.tsx';
import { PageRankPicture } from './picture.tsx';
import { apply, initial } from './state.ts';
import { TopicPicture } from './topic-picture.tsx';
import { clickWords, gaussSeidelWords, matrixWords, topicWords } from './variant-words.ts';
import { pageRankWords } from './words.ts';

/** What every view of a PageRank iteration has in common. */
export const iterating = { initial, apply, StatePanel: PageRankPanel, ResultPanel: RankingTable, summary: summarise };

const variant = { ...iterating, basis: 'published', topic: 'pagerank', Picture: PageRankPicture } as const;

export const pageRankView = defineView(powerIteration, {
  ...variant,
  words: pageRankWords,
  references: [BRIN_PAGE, MMDS],
});
export const matrixView = defineView(matrixForm, {
  ...variant,
  words: matrixWords,
  references: [IIR, MMDS],
  Picture: MatrixPicture,
});
export const gaussSeidelView = defineView(gaussSeidel, {
  ...variant,
  words: gaussSeidelWords,
  references: [BRIN_PAGE],
});
export const topicView = defineView(topicSensitive, {
  ...variant,
  words: topicWords,
  references: [HAVELIWALA, MMDS],
  Picture: TopicPicture,
});
export const clicksView = defineView(clickRank, {
  ...iterating,
  basis: 'reconstruction',
  words: clickWords,
  references: [BRIN_PAGE],
  Picture: PageRankPicture,
});
