import type { StrategyId } from '../../../shared/labs/focus/algorithms.ts';
import { CHO, ZHANG } from '../references.ts';

const FOCUSED =
  'CHAKRABARTI S, VAN DEN BERG M, DOM B. Focused crawling: a new approach to topic-specific Web resource discovery[J]. Computer Networks, 1999, 31(11-16): 1623-1640.';

export const REFERENCES: Record<StrategyId, string[]> = {
  'epsilon-greedy': [ZHANG],
  'bfs-filter': [FOCUSED],
  'best-first': [CHO],
  fish: [
    'DE BRA P, POST R. Information retrieval in the World-Wide Web: making client-based searching feasible[J]. Computer Networks and ISDN Systems, 1994, 27(2): 183-192.',
  ],
  shark: ['HERSOVICI M, et al. The shark-search algorithm. An application: tailored Web site mapping[C]//WWW. 1998.'],
  bayes: [FOCUSED],
  tunnel: ['BERGMARK D, LAGOZE C, SBITYAKOV A. Focused crawls, tunneling, and digital libraries[C]//ECDL. 2002.'],
  context: ['DILIGENTI M, COETZEE F, LAWRENCE S, et al. Focused crawling using context graphs[C]//VLDB. 2000.'],
};
