import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { EXAMPLE_ARTICLE_URL, EXAMPLE_REPOST_URL, EXAMPLE_THREAD_URL } from '../../../shared/practice-web.ts';
import { pageSource } from '../../engine/practice-web/content.ts';
import { respond } from '../../engine/practice-web/respond.ts';
import { runCli } from '../testing.ts';

const folder = mkdtempSync(join(tmpdir(), '去重 '));
afterAll(() => rmSync(folder, { recursive: true }));

const recipe = pageSource('http://kitchen.test/pork.html')!.body;
mkdirSync(join(folder, '转载'));
for (const [name, bytes] of Object.entries({
  'news.html': respond(EXAMPLE_ARTICLE_URL).body,
  '转载/repost.HTM': respond(EXAMPLE_REPOST_URL).body,
  'same-site.html': respond('http://mobile.test/guide/battery-care.html').body,
  'thread.html': respond(EXAMPLE_THREAD_URL).body,
  'recipe.txt': recipe,
  'recipe-gbk.txt': iconv.encode(recipe.replaceAll('\n', '\r\n'), 'gbk'),
  'empty-1.txt': '',
  'empty-2.txt': '\n',
  'report.docx': Buffer.from('PK\x03\x04\x14\0\0\0\x08\0\0\0\xff\xfe\x81', 'latin1'),
})) {
  writeFileSync(join(folder, name), bytes);
}

test.each(['minhash', 'simhash', 'concepts'])('%s finds a repost and a GBK copy, and nothing else', async (method) => {
  const { status, stdout, stderr } = await runCli([
    'dedup',
    folder,
    join(folder, 'news.html'),
    '--algorithm',
    method,
    '--json',
  ]);
  const pairs = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(pairs.map(({ a, b }) => [basename(a), basename(b)])).toEqual([
    ['recipe-gbk.txt', 'recipe.txt'],
    ['news.html', 'repost.HTM'],
  ]);
  expect(pairs[0].score).toBe(1);
  expect(stderr).toMatch(/report\.docx[^]*empty-1\.txt/);
});

test('a strict threshold keeps only the exact copy, and clusters take one line', async () => {
  const { stdout } = await runCli(['dedup', folder, '--threshold', '0.99', '--clusters']);
  expect(stdout).toBe(`${join(folder, 'recipe-gbk.txt')}\t${join(folder, 'recipe.txt')}\n`);
});

test.each([
  [[join(folder, 'missing')], 'does not exist'],
  [[join(folder, 'report.docx')], 'report.docx'],
  [[folder, '--algorithm', 'md6'], 'minhash, simhash, concepts'],
  [[folder, '--algorithm', 'simhash', '--threshold', '0.5'], 'whole number'],
])('bad input exits with status 2 and names the cause: %#', async (words, cause) => {
  expect(await runCli(['dedup', ...words])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
