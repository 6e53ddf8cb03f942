import type { Reading, ScoredReading } from '../../../shared/labs/focus/algorithms.ts';
import { isPracticeHost } from '../../../shared/practice-web.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import type { EngineContext } from '../context.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { topicOf } from '../practice-web/truth.ts';

export interface Scoring {
  /** How many pages that links lead to are labelled as on the topic. Absent without labels. */
  wanted?: number;
  score: (url: string, reading: Reading) => ScoredReading;
}

/** By the practice web's labels where there are some, and otherwise by the crawler's own judgement. */
export async function scoringOf(start: URL, truth: string | undefined, context: EngineContext): Promise<Scoring> {
  if (!truth || !isPracticeHost(start.hostname))
    return { score: (_, reading) => ({ ...reading, isWanted: reading.isRelevant }) };
  const { pages } = await loadCorpus(PRACTICE_CRAWL, context);
  return {
    wanted: pages.filter(({ url }) => topicOf(url) === truth).length,
    score: (url, reading) => ({ ...reading, isWanted: topicOf(url) === truth }),
  };
}
