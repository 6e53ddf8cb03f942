import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { page, serveSite } from '../../engine/crawl/testing.ts';
import { runCli } from '../testing.ts';

test('crawl prints the pages that hold the keyword, whatever its case and width', async () => {
  await using site = await serveSite({
    '/': page('首\t页', '/a', '/b', '/gone'),
    '/a': '<title>甲</title><p>学 Java<b>Script</b>',
    '/b': '<script>javascript</script>',
  });
  const { status, stdout, stderr } = await runCli(['crawl', `127.0.0.1:${site.port}`, '--keyword', 'ＪＡＶＡscript']);
  expect([status, stdout]).toEqual([0, `${site.origin}/a\t甲\n`]);
  expect(stderr).toContain('404');
  expect((await runCli(['crawl', site.origin, '--depth', '0'])).stdout).toBe(`${site.origin}/\t首 页\n`);
});

test('crawl --json gives pages in the order of fetching, with their depths', async () => {
  const { stdout } = await runCli(['crawl', 'astro.test', '--strategy', 'DFS', '--max-pages', '３', '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { url: 'http://astro.test/', title: '星空社', depth: 0 },
    { url: 'http://astro.test/planets.html', title: '行星', depth: 1 },
    { url: 'http://astro.test/mars.html', title: '火星', depth: 2 },
  ]);
});

test.each([
  [['astro.test', '--depth', 'abc'], 'Depth'],
  [['astro.test', '--depth', '-1'], 'Depth'],
  [['astro.test', '--strategy', 'best'], 'Strategy'],
  [['http://'], 'not a web address'],
  [['nowhere.test'], 'not found'],
])('crawl %j is bad input', async (words, message) => {
  expect(await runCli(['crawl', ...words])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each(['utf-8', 'gbk', 'utf-16'])('robots reads a file saved as %s', async (charset) => {
  const file = iconv.encode('# 禁止抓取后台管理页面\r\nUser-agent: FooBot\r\nDisallow: /后台/\r\n', charset);
  expect((await runCli(['robots', '-', 'http://a.test/后台/x', '--agent', 'FooBot'], file)).stdout).toBe(
    'disallowed\n',
  );
  expect((await runCli(['robots', '-', '/后台/x'], file)).stdout).toBe('allowed\n');
});
