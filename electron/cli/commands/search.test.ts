import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { runCli } from '../testing.ts';

const folder = mkdtempSync(join(tmpdir(), '搜索 '));
afterAll(() => rmSync(folder, { recursive: true }));

const queries = join(folder, 'queries.jsonl');
writeFileSync(queries, '\ufeff{"query": "手机电池"}\r\n\r\n{"query": "\\"\\" OR"}\r\n');
const DOCUMENTS = '{"id": "a", "text": "电池没电了"}\n{"id": 7, "text": "手机的电池很耐用"}\n{"id": "c", "text": ""}\n';

test('prints the best ids for each query, from a GBK file too', async () => {
  const { status, stdout } = await runCli(
    ['search', '-', '--queries', queries, '--json'],
    iconv.encode(DOCUMENTS, 'gbk'),
  );
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { query: '手机电池', hits: [7, 'a'] },
    { query: '"" OR', hits: [] },
  ]);
});

test.each([
  [`${DOCUMENTS}{"id": "a", "text": "又一篇"}`, /line 4.*line 1/],
  ['{"id": "a", "body": "正文"}', /line 1.*"text"/],
  ['id,text', /line 1.*JSON/],
  ['', /empty/],
])('names what is wrong with %j', async (documents, message) => {
  const { status, stderr } = await runCli(['search', '-', '--queries', queries], documents);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});
