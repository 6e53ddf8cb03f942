import catalogue from './topics.generated.json' with { type: 'json' };
import type { Localised } from './words.ts';

/** What the report knows of an algorithm, or of several that share one row. */
export interface Topic {
  name: Localised;
  /** The family in its lab, such as deduplication by URL or by content. */
  kind: string;
  references: string[];
}

/** Rows that the course names itself. */
const COURSE_NAMES: Record<string, Localised> = {
  'crawl/dfs': { zh: '深度优先', en: 'Depth-first' },
  'crawl/bfs': { zh: '广度优先', en: 'Breadth-first' },
  'crawl/selection': { zh: '网页选择', en: 'Page selection' },
  'crawl/revisit': { zh: '重访', en: 'Revisiting' },
  'crawl/parallel': { zh: '并行', en: 'Parallel crawling' },
  'rank/pagerank': { zh: 'PageRank', en: 'PageRank' },
  'mapreduce/mapreduce': { zh: 'MapReduce', en: 'MapReduce' },
};

/**
 * By `<lab>/<topic>`. The command line cannot load the labs' views, so `renderer/labs/topics.test.ts` writes what it
 * needs of them into the catalogue, and fails when that is out of date.
 */
export const TOPICS: Record<string, Topic> = Object.fromEntries(
  Object.entries(catalogue).map(([id, topic]) => [id, { ...topic, name: COURSE_NAMES[id] ?? topic.name }]),
);
