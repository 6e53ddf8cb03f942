import { InputError } from '../../../shared/errors.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import {
  invertedIndexJob,
  ownJob,
  pageRankJob,
  wordCountJob,
  type CLUSTER_PARAMS,
  type JobSource,
  type MapReduceShapes,
} from '../../../shared/labs/mapreduce/algorithms.ts';
import { mapReduceProblems } from '../../../shared/labs/mapreduce/problems.ts';
import type { MapReduceChange, MapReduceResult } from '../../../shared/labs/mapreduce/steps.ts';
import type { ValuesOf } from '../../../shared/params.ts';
import { keepSteps, type Recorder, type Values } from '../../../shared/trace.ts';
import { extractBody } from '../../algorithms/extract/extract-body.ts';
import { valueText, type Pair } from '../../algorithms/mapreduce/job.ts';
import { prepareRound, type RankedPage } from '../../algorithms/mapreduce/jobs.ts';
import { inThisThread, runJob, type JobResult, type Plan } from '../../algorithms/mapreduce/master.ts';
import { linesOf, splitRecords } from '../../algorithms/mapreduce/splits.ts';
import { brief, TOLD_RECORDS } from '../../algorithms/mapreduce/telling.ts';
import { readEdgeList } from '../../algorithms/rank/edge-list.ts';
import { buildGraph, graphOf, type LinkGraph } from '../../algorithms/rank/graph.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { implement, type RunContext } from '../runs/runner.ts';
import { ownJobOf } from '../sandbox/own-job.ts';
import { runHere } from './threads.ts';

type Context = RunContext<MapReduceShapes>;

interface Work<Held extends Pair[1]> {
  records: Pair<Held>[];
  /** A record's value in the picture. */
  describe: (value: Held) => string;
  canCombine?: boolean;
  /** The job's own numbers, for its narration. */
  values?: Values;
  run: (plan: Plan, recorder: Recorder<MapReduceChange>) => Promise<JobResult>;
}

/** Each typed line is a document, and so is each page of a crawl. */
async function documentsOf({ text, crawl }: JobSource, context: Context): Promise<Pair<string>[]> {
  if (crawl === undefined) return linesOf(text).map((line, index) => [`D${index + 1}`, line.trim()]);
  const { pages, html } = await loadCorpus(crawl, context);
  return pages.map(({ url }, index) => {
    context.progress({ done: index, total: pages.length });
    const body = extractBody(html(url));
    return [url.replace(/^http:\/\//, ''), `${body.title}\n${body.text}`];
  });
}

async function graphIn({ text, crawl }: JobSource, context: Context): Promise<LinkGraph> {
  if (crawl === undefined) return buildGraph(readEdgeList(text, 'text'));
  const { pages } = await loadCorpus(crawl, context);
  // A label may leave out the middle of a long URL, and two pages must not become one.
  const labels = Map.groupBy(pages, ({ url }) => urlLabel(url));
  const nameOf = (url: string): string => (labels.get(urlLabel(url))?.length === 1 ? urlLabel(url) : url);
  const links = pages.flatMap(({ url, links: targets }) =>
    targets.map((target) => [nameOf(url), nameOf(target)] as const),
  );
  return graphOf(
    pages.map(({ url }) => nameOf(url)),
    links,
  );
}

async function show<Held extends Pair[1]>(
  work: Work<Held>,
  params: ValuesOf<typeof CLUSTER_PARAMS>,
  context: Context,
): Promise<MapReduceResult> {
  const { records, describe, canCombine = true } = work;
  if (records.length === 0) throw new InputError(mapReduceProblems.noRecords(), 'text');
  const { mappers, reducers, combines, failing } = params;
  const splits = splitRecords(records, mappers);
  // The steps are few, and are held back so that a fault in a student's code leaves the last picture in place.
  const held = keepSteps<MapReduceChange>();
  const result = await work.run(
    { splits, reducers, combines, failing: failing === 'none' ? undefined : failing },
    held,
  );
  const recorder = context.show({
    splits: splits.map((split) => ({
      records: split.slice(0, TOLD_RECORDS).map(([key, value]) => ({ key, value: brief(describe(value)) })),
      count: split.length,
    })),
    reducers,
    combines: combines && canCombine,
  });
  for (const step of held.steps) recorder.step?.({ ...step, values: { ...work.values, ...step.values } });
  return { ...result, output: result.output.map(([key, value]) => ({ key, value: valueText(value) })) };
}

function describePage({ rank, links }: RankedPage): string {
  return `${brief(rank)} → ${links.map(([target]) => target).join(' ') || '∅'}`;
}

const textRunners = (
  [
    ['word-count', wordCountJob],
    ['inverted-index', invertedIndexJob],
  ] as const
).map(([name, algorithm]) =>
  implement(algorithm, async (source, params, context) => {
    const records = await documentsOf(source, context);
    return show({ records, describe: String, run: (...how) => runHere({ name }, ...how) }, params, context);
  }),
);

export const runners = [
  ...textRunners,
  implement(pageRankJob, async (source, params, context) => {
    const { records, settings } = prepareRound(await graphIn(source, context), params.damping);
    return show(
      {
        records,
        describe: describePage,
        values: { ...settings },
        run: (...how) => runHere({ name: 'pagerank', ...settings }, ...how),
      },
      params,
      context,
    );
  }),
  implement(ownJob, async (source, params, context) => {
    const job = await ownJobOf(source.code);
    const records = await documentsOf(source, context);
    const run: Work<string>['run'] = (plan, recorder) => runJob(plan, inThisThread(job), recorder);
    return show({ records, describe: String, canCombine: job.combine !== undefined, run }, params, context);
  }),
];
