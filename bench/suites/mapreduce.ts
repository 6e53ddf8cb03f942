import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../../e2e/spark/cluster.ts';
import { runCli } from '../../electron/cli/testing.ts';
import { MEGABYTE } from '../../shared/limits.ts';
import { median, printTable, type Suite } from '../suite.ts';

const BYTES = 5 * MEGABYTE;
const LOCAL_ROUNDS = 3;

/** The treebanks' sentences, unsegmented, repeated up to the size. */
function textOf(data: string): string {
  const files = ['gsd-train.txt', 'gsd-dev.txt', 'pud.txt'].map((file) =>
    readFileSync(join(data, 'segmentation', file), 'utf8'),
  );
  const lines = files.join('\n').replaceAll(' ', '').split('\n');
  const kept: string[] = [];
  for (let bytes = 0; bytes < BYTES; bytes += Buffer.byteLength(kept.at(-1)!) + 1)
    kept.push(lines[kept.length % lines.length]);
  return kept.join('\n');
}

async function timed(words: string[]): Promise<{ seconds: number; output: string }> {
  const start = performance.now();
  const { status, stdout, stderr } = await runCli(['mapreduce', 'word-count', ...words]);
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, output: stdout };
}

const suite: Suite = async ({ data }) => {
  const folder = mkdtempSync(join(tmpdir(), 'spiderlab-bench-'));
  const [large, tiny] = [join(folder, 'large.txt'), join(folder, 'tiny.txt')];
  writeFileSync(large, textOf(data));
  writeFileSync(tiny, '蜘蛛抓取网页');
  const cluster = await startCluster();
  try {
    const rows = [];
    // The one-line input shows how much of Spark's time is the start of an application.
    for (const [name, file] of [
      ['one line', tiny],
      ['5 MB', large],
    ]) {
      const runs = [];
      for (let round = 0; round < LOCAL_ROUNDS; round++) runs.push(await timed([file]));
      const here = median(runs.map((run) => run.seconds));
      const spark = await timed([file, '--spark', cluster.master]);
      const same = spark.output === runs[0].output ? 'yes' : 'NO';
      rows.push([name, here.toFixed(2), spark.seconds.toFixed(1), `${(spark.seconds / here).toFixed(1)}×`, same]);
    }
    printTable(['word count, whole command', 'SpiderLab s', 'Spark s', 'speed', 'same output'], rows);
  } finally {
    await cluster.stop();
    rmSync(folder, { recursive: true });
  }
};

export default suite;
