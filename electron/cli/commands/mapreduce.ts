import type { Command } from 'commander';
import { InputError } from '../../../shared/errors.ts';
import { dedupProblems } from '../../../shared/labs/dedup/problems.ts';
import { MAPPERS, REDUCERS } from '../../../shared/labs/mapreduce/algorithms.ts';
import { skippedHeading } from '../../../shared/labs/rank/errors.ts';
import { DAMPING } from '../../../shared/labs/rank/settings.ts';
import { choice, integer, readParam } from '../../../shared/params.ts';
import type { Localised } from '../../../shared/words.ts';
import { valueText, type Pair } from '../../algorithms/mapreduce/job.ts';
import { prepareRound } from '../../algorithms/mapreduce/jobs.ts';
import { linesOf, sizeOf, splitRecords } from '../../algorithms/mapreduce/splits.ts';
import { readEdgeList } from '../../algorithms/rank/edge-list.ts';
import { graphOf, type NamedLink } from '../../algorithms/rank/graph.ts';
import { readArticles } from '../../engine/dedup/read-files.ts';
import type { JobName } from '../../engine/mapreduce/named-jobs.ts';
import { runOnSpark } from '../../engine/mapreduce/spark.ts';
import { runHere } from '../../engine/mapreduce/threads.ts';
import { printLines, userLanguage } from '../io.ts';

const JOB = choice({
  label: { zh: '作业', en: 'The job' },
  initial: 'word-count',
  options: {
    'word-count': { zh: '词频统计', en: 'word count' },
    'inverted-index': { zh: '倒排索引', en: 'inverted index' },
    pagerank: { zh: 'PageRank', en: 'PageRank' },
  },
});
const ITERATIONS = integer({ label: { zh: '迭代轮数', en: 'Iterations' }, initial: 1, min: 1, max: 1000 });
const MAX_WORKERS = 256;
/** A task holds all its pairs in memory, so a large input gets more map tasks than were asked for. */
const MAX_SPLIT_CHARACTERS = 4_000_000;

interface Options {
  mappers: string;
  reducers: string;
  iterations: string;
  damping: string;
  spark?: string;
  json?: boolean;
}

type RunJob = (name: JobName, records: Pair[]) => Promise<Pair[]>;
type TextFile = { file: string; text: string };

function warn(warning: Localised): void {
  console.error(warning[userLanguage()]);
}

function linksIn({ file, text }: TextFile): NamedLink[] {
  try {
    const { names, from, to, weights, skipped } = readEdgeList(text);
    for (const line of skipped) warn(skippedHeading(line));
    return Array.from(from, (source, link) => [names[source], names[to[link]], weights?.[link]]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(dedupProblems.inFile(file, error.text)) : error;
  }
}

async function iteratePageRank(files: TextFile[], damping: number, iterations: number, run: RunJob): Promise<Pair[]> {
  const graph = graphOf([], files.flatMap(linksIn));
  let ranks: Map<string, number> | undefined;
  for (let round = 0; round < iterations; round++) {
    const { records, settings } = prepareRound(graph, damping, ranks);
    ranks = new Map((await run({ name: 'pagerank', ...settings }, records)) as Pair<number>[]);
  }
  return [...ranks!];
}

async function mapReduce(job: string, paths: string[], options: Options): Promise<void> {
  const name = readParam(JOB, job, 'job');
  const mappers = readParam({ ...MAPPERS, max: MAX_WORKERS }, options.mappers, 'mappers');
  const reducers = readParam({ ...REDUCERS, max: MAX_WORKERS }, options.reducers, 'reducers');
  const iterations = readParam(ITERATIONS, options.iterations, 'iterations');
  const damping = readParam(DAMPING, options.damping, 'damping');
  const run: RunJob = async (named, records) => {
    const size = records.reduce((sum, record) => sum + sizeOf(record), 0);
    const plan = { splits: splitRecords(records, Math.max(mappers, Math.ceil(size / MAX_SPLIT_CHARACTERS))), reducers };
    return options.spark === undefined ? (await runHere(named, plan)).output : runOnSpark(options.spark, named, plan);
  };

  const files = await readArticles(paths, warn);
  const output =
    name === 'pagerank'
      ? await iteratePageRank(files, damping, iterations, run)
      : await run(
          { name },
          files.flatMap(({ file, text }) => linesOf(text).map((line): Pair => [file, line])),
        );
  const lineOf = ([key, value]: Pair): string =>
    options.json
      ? JSON.stringify({ key, value })
      : [key, valueText(value)].map((cell) => cell.replace(/\p{Cc}/gu, ' ')).join('\t');
  await printLines(output.values().map(lineOf));
}

export function configure(command: Command): void {
  command
    .description('Run a MapReduce job, and print each key and its value, sorted by key.')
    .argument('<job>', Object.keys(JOB.options).join(', '))
    .argument(
      '<paths...>',
      'text or HTML files of up to 20 MB, or folders of them; for pagerank, files of "from to" lines',
    )
    .option('--spark <master>', 'run on a Spark cluster, such as spark://127.0.0.1:7077')
    .option('--mappers <n>', 'map tasks; a large input gets more', '4')
    .option('--reducers <n>', 'reduce tasks', String(REDUCERS.initial))
    .option('--iterations <n>', 'for pagerank: rounds, each one job', String(ITERATIONS.initial))
    .option('--damping <d>', 'for pagerank: the chance of following a link', String(DAMPING.initial))
    .option('--json', 'print one JSON object a line')
    .action(mapReduce);
}
