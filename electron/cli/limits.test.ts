import { zipSync } from 'fflate';
import { existsSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MEGABYTE } from '../../shared/limits.ts';
import { createNotebook } from '../engine/notebook/database.ts';
import { putEntries } from '../engine/notebook/entries.ts';
import { runCli } from './testing.ts';

const folder = mkdtempSync(join(tmpdir(), 'limits-'));
afterAll(() => rmSync(folder, { recursive: true }));

const isWindows = process.platform === 'win32';
const OUT = join(folder, 'report.md');
const QUERIES = file('queries.jsonl', '{"query": "网页"}');
const DOCUMENTS = file('documents.jsonl', '{"id": 1, "text": "网页"}');

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function notebook(name, entries, sql = '') {
  using database = createNotebook(join(folder, name));
  putEntries(database, entries);
  database.exec(sql);
  return join(folder, name);
}

function refusal(reason) {
  return { status: 2, stdout: '', stderr: expect.stringContaining(reason) };
}

// Each file is one hole, which takes no room on the disk. Windows would write it all out.
test.skipIf(isWindows).each([
  ['text.txt', 200, (path) => ['segment', path]],
  ['dictionary.txt', 50, (path) => ['segment', '--dictionary', path]],
  ['edges.txt', 256, (path) => ['rank', path]],
  ['rules.txt', 10, (path) => ['robots', path, '/']],
  ['article.html', 32, (path) => ['extract', path]],
  ['copy.html', 20, (path) => ['dedup', path]],
  ['homepage.html', 10, (path) => ['seo', path]],
  ['site.zip', 300, (path) => ['seo', path]],
  ['many.jsonl', 64, (path) => ['search', path, '--queries', QUERIES]],
  ['asked.jsonl', 64, (path) => ['search', DOCUMENTS, '--queries', path]],
  ['work.spiderlab', 16_384, (path) => ['report', path, '--out', OUT]],
])('%s is refused one byte past %i MB', async (name, megabytes, command) => {
  const path = file(name, '');
  truncateSync(path, megabytes * MEGABYTE + 1);
  expect(await runCli(command(path))).toEqual(refusal(`The limit is ${megabytes} MB`));
});

test('standard input is read up to the limit, and refused past it', async () => {
  const robots = 'User-agent: *\nDisallow: /\n'.padEnd(10 * MEGABYTE, '#');
  expect((await runCli(['robots', '-', '/'], robots)).stdout).toBe('disallowed\n');
  expect(await runCli(['robots', '-', '/'], `${robots}#`)).toEqual(refusal('The limit is 10 MB'));
});

test.skipIf(isWindows)('a file that never ends is refused', async () => {
  expect(await runCli(['robots', '/dev/zero', '/'])).toEqual(refusal('The limit is 10 MB'));
});

test('a zip of more than 20,000 files is refused', async () => {
  const files = Array.from({ length: 20_001 }, (_, number) => [`${number}.html`, new Uint8Array()]);
  const zip = zipSync(Object.fromEntries(files), { level: 0 });
  expect(await runCli(['seo', file('crowded.zip', zip)])).toEqual(refusal('over 20000 files'));
});

test('a very deep page is refused by the audit, and read by extraction', async () => {
  const sentence = '搜索引擎先抓取网页，再建立索引，最后按相关程度排序。';
  const page = file('deep.html', '<div>'.repeat(20_000) + sentence.repeat(10));
  expect(await runCli(['seo', page])).toEqual(refusal('2000'));
  expect((await runCli(['extract', page])).stdout).toContain(sentence);
});

test.each([
  ['one tag', (names) => `<p ${names.join(' ')}>`],
  ['a repeated body', (names) => names.map((name) => `<body ${name}>`).join('')],
])('the audit refuses over 1,000 attributes on %s', async (name, write) => {
  const page = file(`${name}.html`, write(Array.from({ length: 1001 }, (_, number) => `a${number}`)));
  expect(await runCli(['seo', page])).toEqual(refusal('over 1000 attributes'));
});

test('a query past 1,000 characters is refused', async () => {
  const query = JSON.stringify({ query: '网'.repeat(1001) });
  expect(await runCli(['search', DOCUMENTS, '--queries', '-'], query)).toEqual(refusal('1000'));
});

test.each([
  ['too large', JSON.stringify('x'.repeat(16 * MEGABYTE)), 'The limit is 16 MB'],
  ['too deep', '['.repeat(1001) + ']'.repeat(1001), 'damaged'],
  ['cut short', '{"sections"', 'damaged'],
])('a notebook entry that is %s makes no report', async (name, json, reason) => {
  expect(await runCli(['report', notebook(name, { 'report.writing': json }), '--out', OUT])).toEqual(refusal(reason));
});

test.each([
  ['a view', `CREATE VIEW entries AS SELECT 'a' AS key, '1' AS json`],
  ['a computed column', `CREATE TABLE entries (key TEXT, json TEXT AS (printf('%9d', key)))`],
  ['missing', ''],
])('a notebook whose entries are %s is refused', async (name, sql) => {
  expect(await runCli(['report', notebook(name, {}, `DROP TABLE entries; ${sql}`), '--out', OUT])).toEqual(
    refusal('damaged'),
  );
});

test('a picture whose name is a path is not written', async () => {
  const figure = {
    id: '1',
    topic: 'report/other',
    caption: '图',
    image: '../out',
    width: 1,
    height: 1,
    reopens: false,
  };
  const entries = { 'report.figures': JSON.stringify([figure]) };
  const path = notebook('pictures', entries, `INSERT INTO blobs VALUES ('../out', x'00')`);
  expect(await runCli(['report', path, '--out', OUT])).toEqual(refusal('damaged'));
  expect(existsSync(join(folder, 'out.png'))).toBe(false);
});
