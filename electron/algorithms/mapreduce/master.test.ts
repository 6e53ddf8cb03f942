import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { graphOf } from '../rank/graph.ts';
import { pageRank } from '../rank/pagerank.ts';
import { invertedIndex, pageRankRound, prepareRound, wordCount } from './jobs.ts';
import { inThisThread, runJob } from './master.ts';
import { splitRecords } from './splits.ts';

const wordsOf = (text) => text.split(' ').filter(Boolean);
const documents = fc
  .array(fc.array(fc.constantFrom('猫', '狗', 'a', '__proto__', 'constructor', '😀')), {
    maxLength: 30,
    size: 'medium',
  })
  .map((all) => all.map((words, index) => [`D${index}`, words.join(' ')]));
const clusters = fc.record({
  mappers: fc.integer({ min: 1, max: 6 }),
  reducers: fc.integer({ min: 1, max: 4 }),
  combines: fc.boolean(),
  failing: fc.constantFrom(undefined, 'mapper', 'reducer'),
});

function run(job, records, { mappers, ...plan }, recorder?) {
  return runJob({ splits: splitRecords(records, mappers), ...plan }, inThisThread(job), recorder);
}

test('word count agrees with plain counting on any cluster, told or not, whichever worker fails', async () => {
  await fc.assert(
    fc.asyncProperty(documents, clusters, async (records, cluster) => {
      const groups = Map.groupBy(records.flatMap(([, text]) => wordsOf(text)).sort(), (word) => word);
      const result = await run(wordCount(wordsOf), records, cluster);
      expect(result.output).toEqual([...groups].map(([word, all]) => [word, all.length]));
      expect(await run(wordCount(wordsOf), records, cluster, keepSteps())).toEqual(result);
    }),
  );
});

test('the inverted index lists each word’s documents in order, with counts', async () => {
  await fc.assert(
    fc.asyncProperty(documents, clusters, async (records, cluster) => {
      const index = new Map((await run(invertedIndex(wordsOf), records, cluster)).output);
      const postings = records.map(([name, text]) => [name, wordsOf(text).filter((word) => word === '猫').length]);
      expect(index.get('猫') ?? []).toEqual(postings.filter(([, count]) => count > 0));
    }),
  );
});

test('a PageRank job gives the first round of Mining of Massive Datasets, example 5.2', async () => {
  const links = ['AB', 'AC', 'AD', 'BA', 'BD', 'CA', 'DB', 'DC'].map((link) => [...link]);
  const { records, settings } = prepareRound(graphOf([], links), 1);
  const { output } = await run(pageRankRound(settings), records, { mappers: 2, reducers: 2 });
  expect(output.map(([, rank]) => rank * 24)).toEqual([9, 5, 5, 5].map((share) => expect.closeTo(share, 12)));
});

test('a PageRank job is one round of power iteration, with dead ends, self-links and repeats', async () => {
  const page = fc.constantFrom(...'ABCDEF');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(page, page)), clusters, async (links, cluster) => {
      const graph = graphOf([...'ABCDEF'], links);
      const { records, settings } = prepareRound(graph, 0.85);
      const { output } = await run(pageRankRound(settings), records, cluster);
      const { scores } = pageRank(graph, { maxRounds: 1 });
      expect(output.map(([, rank]) => rank)).toEqual([...scores].map((score) => expect.closeTo(score, 12)));
    }),
  );
});

test('only the failed mapper’s records are mapped again', async () => {
  const read = [];
  const job = { map: (key) => read.push(key), reduce: () => 0 };
  await run(
    job,
    [...'abcd'].map((key) => [key, 'x']),
    { mappers: 2, reducers: 1, failing: 'mapper' },
  );
  expect(read.join('')).toBe('acdab');
});

test('splits keep every record in order, and leave no mapper idle while there are enough', () => {
  fc.assert(
    fc.property(documents, fc.integer({ min: 1, max: 8 }), (records, count) => {
      const splits = splitRecords(records, count);
      expect(splits.flat()).toEqual(records);
      expect(splits.filter((split) => split.length > 0)).toHaveLength(Math.min(count, records.length));
    }),
  );
});
