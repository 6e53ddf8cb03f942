import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { runCli } from '../testing.ts';

const TRAP = 'A B\nA C\nA D\nB A\nB D\nC C\nD B\nD C\n';
const objectsOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('spiderlab rank', () => {
  it.each(['pagerank', 'gauss-seidel'])('prints MMDS example 5.6 best first with %s', async (algorithm) => {
    const { stdout } = await runCli(['rank', '-', '--damping', '0.8', '--algorithm', algorithm, '--json'], TRAP);
    const ranks = objectsOf(stdout);
    expect(ranks.map(({ score }) => score * 148)).toEqual([95, 19, 19, 15].map((score) => expect.closeTo(score, 6)));
    expect([ranks[0].node, ranks[3].node]).toEqual(['C', 'A']);
  });

  it('prints authorities and hubs for a GBK table with a header', async () => {
    const table = iconv.encode('起点,终点\r\n网站首页,手机新闻\r\n网站首页,手机新闻\r\n', 'gbk');
    const { stdout, stderr } = await runCli(['rank', '-', '--algorithm', 'hits'], table);
    expect(stdout).toBe('手机新闻\t1\t0\n网站首页\t0\t1\n');
    expect(stderr).toMatch(/heading[^]*Repeated/);
  });

  it.each([
    [['-'], '', /no pages/],
    [['-', '--damping', '1.5'], TRAP, /from 0 to 1/],
    [['-', '--tolerance', 'abc'], TRAP, /tolerance/],
    [['-', '--damping', '1'], 'A B\nB A\nB C\nC B', /did not settle/],
    [['no-such-file.txt'], '', /does not exist/],
  ])('refuses %j with status 2', async (words, stdin, message) => {
    expect(await runCli(['rank', ...words], stdin)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
