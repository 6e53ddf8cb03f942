import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { runCli } from '../testing.ts';

const folder = mkdtempSync(join(tmpdir(), '作业 '));
afterAll(() => rmSync(folder, { recursive: true }));

const texts = join(folder, 'texts');
const [first, second, edges] = [join(texts, 'a.txt'), join(texts, 'b.txt'), join(folder, 'edges.csv')];
mkdirSync(texts);
writeFileSync(first, iconv.encode('蜘蛛抓取网页。\r\n\r\n网页 Web', 'gbk'));
writeFileSync(second, '\ufeff网页，web');
writeFileSync(edges, 'from,to\nA,B\nA,C\nA,D\nB,A\nB,D\nC,C\nD,B\nD,C\n');

test('counts the words of a folder, sorted by key', async () => {
  expect((await runCli(['mapreduce', 'word-count', texts])).stdout).toBe('web\t2\n抓取\t1\n网页\t3\n蜘蛛\t1\n');
});

test('lists the files that hold each word', async () => {
  expect((await runCli(['mapreduce', 'inverted-index', texts])).stdout).toContain(`网页\t${first}:2, ${second}:1\n`);
});

test('iterates PageRank to the limit in Mining of Massive Datasets, example 5.6', async () => {
  const { stdout } = await runCli(['mapreduce', 'pagerank', edges, '--damping', '0.8', '--iterations', '100']);
  const ranks = stdout
    .trim()
    .split('\n')
    .map((line) => Number(line.split('\t')[1]) * 148);
  expect(ranks).toEqual([15, 19, 95, 19].map((share) => expect.closeTo(share, 6)));
});

test.each([
  [['grep', texts], /word-count/],
  [['word-count', join(folder, 'missing')], /does not exist/],
  [['word-count', texts, '--reducers', '0'], /Reducers/],
  [['word-count', texts, '--spark', 'not a master'], /spark:\/\/HOST:PORT/],
])('refuses %j with a message', async (words, message) => {
  const { status, stderr } = await runCli(['mapreduce', ...words]);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
