import type { Command } from 'commander';
import { CONTENT_METHODS, THRESHOLDS, type ContentMethod } from '../../../shared/labs/dedup/settings.ts';
import { choice, readParam } from '../../../shared/params.ts';
import type { DuplicatePair } from '../../algorithms/dedup/matcher.ts';
import { nearDuplicateClusters, nearDuplicatePairs } from '../../engine/dedup/near-duplicates.ts';
import { readArticles } from '../../engine/dedup/read-files.ts';
import { printLines, userLanguage } from '../io.ts';

const ALGORITHM = choice<ContentMethod>({
  label: { zh: '算法', en: 'The algorithm' },
  initial: 'minhash',
  options: {
    minhash: { zh: 'MinHash', en: 'MinHash' },
    simhash: { zh: 'SimHash', en: 'SimHash' },
    concepts: { zh: '主题概念', en: 'topic concepts' },
  },
});

const THRESHOLD_HELP =
  `minhash: the least Jaccard similarity (${THRESHOLDS.minhash.initial}); ` +
  `simhash: the greatest Hamming distance (${THRESHOLDS.simhash.initial}); ` +
  `concepts: pages must share more than this many of ten (${THRESHOLDS.concepts.initial})`;

interface Options {
  algorithm: string;
  threshold?: string;
  clusters?: boolean;
  json?: boolean;
}

function* pairLines(pairs: Iterable<DuplicatePair>, files: string[], json = false): Generator<string> {
  for (const pair of pairs) {
    const [a, b, score] = [files[pair.a], files[pair.b], Number(pair.score.toFixed(4))];
    yield json ? JSON.stringify({ a, b, score }) : `${a}\t${b}\t${score}`;
  }
}

async function dedup(paths: string[], options: Options): Promise<void> {
  const method = readParam(ALGORITHM, options.algorithm, 'algorithm');
  const param = { ...THRESHOLDS[method], label: { zh: '阈值', en: 'The threshold' } };
  const kind = method === 'minhash' ? 'slider' : 'integer';
  const threshold = readParam({ ...param, kind }, options.threshold ?? param.initial, 'threshold');
  const articles = await readArticles(paths, (warning) => console.error(warning[userLanguage()]));
  const files = articles.map(({ file }) => file);
  if (!options.clusters)
    return printLines(pairLines(nearDuplicatePairs(articles, { method, threshold }), files, options.json));
  const clusters = nearDuplicateClusters(articles, { method, threshold }).map((members) =>
    members.map((at) => files[at]),
  );
  await printLines(clusters.map((members) => (options.json ? JSON.stringify({ files: members }) : members.join('\t'))));
}

export function configure(command: Command): void {
  command
    .description('Print the near-duplicate pairs among HTML or text files, each with a similarity from 0 to 1.')
    .argument('<paths...>', 'files of up to 20 MB in any common encoding, or folders of them')
    .option('--algorithm <name>', CONTENT_METHODS.join(', '), ALGORITHM.initial)
    .option('--threshold <t>', THRESHOLD_HELP)
    .option('--clusters', 'print each group of near-duplicates on one line, in place of pairs')
    .option('--json', 'print one JSON object a line')
    .action(dedup);
}
