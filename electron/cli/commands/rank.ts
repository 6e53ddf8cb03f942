import type { Command } from 'commander';
import { InputError } from '../../../shared/errors.ts';
import { notConverged, repeatedLinks, skippedHeading } from '../../../shared/labs/rank/errors.ts';
import { DAMPING } from '../../../shared/labs/rank/settings.ts';
import { choice, readParam, slider } from '../../../shared/params.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { MAX_EDGE_LIST_BYTES, readEdgeList } from '../../algorithms/rank/edge-list.ts';
import { bestFirst, buildGraph } from '../../algorithms/rank/graph.ts';
import { hits } from '../../algorithms/rank/hits.ts';
import { DEFAULT_TOLERANCE, FASTEST, pageRank, type Ranking } from '../../algorithms/rank/pagerank.ts';
import { printLines, readInput, userLanguage } from '../io.ts';

const ALGORITHM = choice({
  label: { zh: '算法', en: 'The algorithm' },
  initial: 'pagerank',
  options: {
    pagerank: { zh: '幂迭代', en: 'power iteration' },
    'gauss-seidel': { zh: '高斯-赛德尔迭代', en: 'Gauss-Seidel' },
    hits: { zh: 'HITS', en: 'HITS' },
  },
});

/** Rounding alone changes the scores by nearly the lower limit in every round. */
const TOLERANCE = slider({
  label: { zh: '容差', en: 'The tolerance' },
  initial: DEFAULT_TOLERANCE,
  min: 1e-15,
  max: 2,
  step: 0,
});

interface Options {
  algorithm: string;
  damping: string;
  tolerance: string;
  json?: boolean;
}

function* linesOf(
  names: readonly string[],
  { scores, hubs }: Ranking & { hubs?: Float64Array },
  json = false,
): Generator<string> {
  for (const page of bestFirst(scores)) {
    const [node, score, hub] = [names[page], scores[page], hubs?.[page]];
    if (json) yield JSON.stringify(hubs ? { node, score, authority: score, hub } : { node, score });
    else yield hubs ? `${node}\t${score}\t${hub}` : `${node}\t${score}`;
  }
}

async function rank(file: string, options: Options): Promise<void> {
  const algorithm = readParam(ALGORITHM, options.algorithm, 'algorithm');
  const damping = readParam(DAMPING, options.damping, 'damping');
  const tolerance = readParam(TOLERANCE, options.tolerance, 'tolerance');
  const list = readEdgeList(decodeText(await readInput(file, MAX_EDGE_LIST_BYTES)).text);
  const graph = buildGraph(list);
  for (const line of list.skipped) console.error(skippedHeading(line)[userLanguage()]);
  const repeats = list.weights ? 0 : list.from.length - graph.sources.length;
  if (repeats > 0) console.error(repeatedLinks(repeats)[userLanguage()]);

  const ranking =
    algorithm === 'hits'
      ? hits(graph, { tolerance })
      : pageRank(graph, { damping, tolerance, ...(algorithm === 'gauss-seidel' && FASTEST) });
  if (!ranking.converged) throw new InputError(notConverged(ranking.rounds));
  await printLines(linesOf(graph.names, ranking, options.json));
}

export function configure(command: Command): void {
  command
    .description('Rank the pages of a link graph, best first. HITS prints the authority score, then the hub score.')
    .argument('<edges>', 'a file of "from to" lines, with an optional weight; - reads standard input')
    .option('--algorithm <name>', Object.keys(ALGORITHM.options).join(', '), ALGORITHM.initial)
    .option('--damping <d>', 'the chance of following a link', String(DAMPING.initial))
    .option(
      '--tolerance <t>',
      'stop when a round changes the scores by no more than this, in L1 norm',
      String(TOLERANCE.initial),
    )
    .option('--json', 'print one JSON object a line')
    .action(rank);
}
