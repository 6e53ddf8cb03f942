import type { Job } from '../../algorithms/mapreduce/job.ts';
import { invertedIndex, pageRankRound, wordCount, type RoundSettings } from '../../algorithms/mapreduce/jobs.ts';
import { lexicon } from '../search/lexicon.ts';

/** Functions cannot be sent to another thread or machine, so a job travels by name. */
export type JobName = { name: 'word-count' | 'inverted-index' } | ({ name: 'pagerank' } & RoundSettings);

export function jobNamed(named: JobName): Job {
  if (named.name === 'pagerank') return pageRankRound(named);
  return named.name === 'word-count' ? wordCount(lexicon.wordsOf) : invertedIndex(lexicon.wordsOf);
}
