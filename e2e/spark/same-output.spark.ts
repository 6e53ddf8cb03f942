import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../../electron/cli/testing.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { startCluster } from './cluster.ts';

const folder = mkdtempSync(join(tmpdir(), '搜索 实验-'));
const [awkward, edges] = [join(folder, "it's 文本.txt"), join(folder, 'edges.txt')];
writeFileSync(awkward, '𠮷野家\u2028"quoted"\t__proto__ constructor 😀\r\n蜘蛛\\抓取网页');
writeFileSync(edges, Array.from({ length: 400 }, (_, link) => `页${link % 37} 页${(link * link) % 41}`).join('\n'));
const texts = [awkward, ...['astro', 'mobile'].map((site) => appPath('content/practice-web', site, 'pages.txt'))];

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(async () => {
  await cluster?.stop();
  rmSync(folder, { recursive: true });
});

test.each([
  ['word-count', texts],
  ['inverted-index', texts],
  ['pagerank', [edges]],
])('%s prints the same on a Spark cluster as here', async (job, paths) => {
  const applications = () => cluster.workFolders.map((work) => readdirSync(work).length);
  const before = applications();
  const here = await runCli(['mapreduce', job, ...paths]);
  const there = await runCli(['mapreduce', job, ...paths, '--spark', cluster.master]);
  expect(there.stderr).toBe('');
  expect(here.stdout.split('\n').length).toBeGreaterThan(30);
  expect(there.stdout).toBe(here.stdout);
  // Each worker keeps a folder for every application that it ran an executor for.
  expect(applications()).toEqual(before.map((count) => count + 1));
});
