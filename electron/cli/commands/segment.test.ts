import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { runCli } from '../testing.ts';

const folder = mkdtempSync(join(tmpdir(), '分词-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('it prints one line for each input line, from a GBK file with Windows line ends', async () => {
  const path = file('文本.txt', iconv.encode('我们研究生命的起源\r\n\r\n搜索引擎 每天抓取网页', 'gbk'));
  expect(await runCli(['segment', path])).toMatchObject({
    status: 0,
    stdout: '我们 研究 生命 的 起源\n\n搜索引擎 每天 抓取 网页\n',
  });
});

test('--dictionary replaces the words, and --plain neither folds nor keeps numbers whole', async () => {
  const words = ['segment', '--algorithm', 'fmm', '--dictionary', file('词典.txt', '学习\nab\n')];
  expect((await runCli(words, '学习學習生命abAB12')).stdout).toBe('学习 學習 生 命 abAB12\n');
  expect((await runCli([...words, '--plain'], '学习學習生命abAB12')).stdout).toBe('学习 學 習 生 命 ab A B 1 2\n');
});

test('--add adds and removes words', async () => {
  const words = ['segment', '--algorithm', 'FMM', '--add', file('补充.txt', '研究生 0\n杭研大厦\n')];
  expect((await runCli(words, '在杭研大厦研究生命')).stdout).toBe('在 杭研大厦 研究 生命\n');
});

test.each([
  [['--algorithm', 'magic'], /must be one of/],
  [['--window', '0'], /from 1 to/],
  [[join(folder, 'missing.txt')], /does not exist/],
  [['--dictionary', file('坏.txt', '研究 3\n生命 -1\n')], /line 2/],
  [[file('文档.docx', Buffer.from('PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0'))], /not a text file/],
])('bad input exits with 2 and says why: %j', async (words, message) => {
  expect(await runCli(['segment', ...words], '研究')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('--json prints the words of each line', async () => {
  const { stdout } = await runCli(['segment', file('两行.txt', '抓取网页\n\n'), '--json']);
  expect(stdout).toBe('{"words":["抓取","网页"]}\n{"words":[]}\n');
});
