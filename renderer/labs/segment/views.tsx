import { bimm, bmm, dag, fmm, hmm, lineup, mi, perceptron } from '../../../shared/labs/segment/index.ts';
import type { Direction } from '../../../shared/labs/segment/steps.ts';
import type { Localised } from '../../../shared/words.ts';
import { formatPercent } from '../../locales/format.ts';
import { defineView, type AlgorithmView, type AlgorithmWords } from '../lab.ts';
import { GraphPanel, GraphPicture, graphReducer } from './graph-picture.tsx';
import { LineupPanel, LineupPicture, lineupReducer, LineupResultPanel } from './lineup-picture.tsx';
import { MatchingPanel, MatchingPicture, matchingReducer } from './matching-picture.tsx';
import { ResultPanel, summarise } from './panels.tsx';
import { StatisticsPanel, StatisticsPicture, statisticsReducer } from './statistics-picture.tsx';
import { TrellisPanel, TrellisPicture, trellisReducer } from './trellis-picture.tsx';
import { VotesPanel, VotesPicture, votesReducer } from './votes-picture.tsx';
import { lineupWords, trellisWords, votesWords } from './words/learning.ts';
import { backwardWords, bidirectionalWords, forwardWords } from './words/matching.ts';
import { graphWords, statisticsWords } from './words/statistics.ts';

const SURVEY = '刘红芝. 中文分词技术的研究.';
const SHARED = { basis: 'published', ResultPanel, summary: summarise } as const;

function matchingView(algorithm: typeof fmm, words: Localised<AlgorithmWords>, directions: Direction[]): AlgorithmView {
  return defineView(algorithm, {
    ...SHARED,
    ...matchingReducer,
    words,
    references: [SURVEY, '梁南元. 书面汉语自动分词系统——CDWS[J]. 中文信息学报, 1987.'],
    Picture: (frame) => <MatchingPicture {...frame} directions={directions} />,
    StatePanel: MatchingPanel,
  });
}

export const views = [
  matchingView(fmm, forwardWords, ['forward']),
  matchingView(bmm, backwardWords, ['backward']),
  matchingView(bimm, bidirectionalWords, ['forward', 'backward']),
  defineView(mi, {
    ...SHARED,
    ...statisticsReducer,
    words: statisticsWords,
    basis: 'reconstruction',
    references: [
      'SUN M, SHEN D, TSOU B K. Chinese word segmentation without using lexicon and hand-crafted training data[C]. 1998.',
      SURVEY,
    ],
    Picture: StatisticsPicture,
    StatePanel: StatisticsPanel,
  }),
  defineView(dag, {
    ...SHARED,
    ...graphReducer,
    words: graphWords,
    references: ['SUN J. jieba: 结巴中文分词[CP/OL]. https://github.com/fxsjy/jieba.'],
    Picture: GraphPicture,
    StatePanel: GraphPanel,
  }),
  defineView(hmm, {
    ...SHARED,
    ...trellisReducer,
    words: trellisWords,
    references: [
      'RABINER L R. A tutorial on hidden Markov models and selected applications in speech recognition[J]. Proceedings of the IEEE, 1989.',
      'XUE N. Chinese word segmentation as character tagging[J]. Computational Linguistics and Chinese Language Processing, 2003.',
    ],
    Picture: TrellisPicture,
    StatePanel: TrellisPanel,
  }),
  defineView(perceptron, {
    ...SHARED,
    ...votesReducer,
    words: votesWords,
    references: [
      'FREUND Y, SCHAPIRE R E. Large margin classification using the perceptron algorithm[J]. Machine Learning, 1999.',
    ],
    Picture: VotesPicture,
    StatePanel: VotesPanel,
  }),
  defineView(lineup, {
    ...lineupReducer,
    words: lineupWords,
    basis: 'published',
    references: [
      'SPROAT R, EMERSON T. The first international Chinese word segmentation bakeoff[C]//SIGHAN Workshop. 2003.',
    ],
    Picture: LineupPicture,
    StatePanel: LineupPanel,
    ResultPanel: LineupResultPanel,
    summary: ({ disagreements, methods }) => {
      const scores = methods.flatMap(({ score }) => score?.f1 ?? []);
      return [
        { label: { zh: '有分歧的字间', en: 'Disputed gaps' }, value: String(disagreements) },
        ...(scores.length > 0
          ? [{ label: { zh: '最高的 F1', en: 'Best F1' }, value: formatPercent(Math.max(...scores)) }]
          : []),
      ];
    },
  }),
];
