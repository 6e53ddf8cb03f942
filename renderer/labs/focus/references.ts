import type { StrategyId } from '../../../shared/labs/focus/algorithms.ts';

const THESIS = '张晓龙. 网络蜘蛛垂直搜索算法的改进与实现[D]. 哈尔滨工程大学, 2008.';
const FOCUSED =
  'CHAKRABARTI S, VAN DEN BERG M, DOM B. Focused crawling: a new approach to topic-specific Web resource discovery. 1999.';

export const REFERENCES: Record<StrategyId, string[]> = {
  'epsilon-greedy': [THESIS],
  'bfs-filter': [FOCUSED],
  'best-first': ['CHO J, GARCIA-MOLINA H, PAGE L. Efficient crawling through URL ordering. 1998.'],
  fish: [
    'DE BRA P, POST R. Information retrieval in the World-Wide Web: making client-based searching feasible. 1994.',
  ],
  shark: ['HERSOVICI M, et al. The shark-search algorithm. An application: tailored Web site mapping. 1998.'],
  bayes: [FOCUSED],
  tunnel: ['BERGMARK D, LAGOZE C, SBITYAKOV A. Focused crawls, tunneling, and digital libraries. 2002.'],
  context: ['DILIGENTI M, et al. Focused crawling using context graphs. 2000.'],
};
