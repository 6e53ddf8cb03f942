import { zipSync } from 'fflate';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { TECHNIQUES } from '../../../shared/labs/seo-report.ts';
import { appPath } from '../../engine/paths.ts';
import { GOOD_SITE, inBody } from '../../engine/seo/testing.ts';
import { runCli } from '../testing.ts';

const SHOP = appPath('content/seo-example/shop');
const scratch = mkdtempSync(join(tmpdir(), '网站 优化-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), content);
  }
}

async function problems(...words) {
  const { status, stdout, stderr } = await runCli(['seo', ...words, '--json']);
  expect(status, stderr).toBe(0);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

test('prints problems of all nine techniques, and --fix leaves none that is fixable', async () => {
  const options = ['--keyword', '机械键盘', '--admin', '/admin'];
  const found = await problems(SHOP, ...options, '--fix', join(scratch, 'out'));
  expect([...new Set(found.map(({ technique }) => technique))]).toEqual(TECHNIQUES);
  expect(found[0]).toEqual({
    technique: 'title',
    check: 'title-placeholder',
    file: 'index.htm',
    line: 3,
    message: expect.stringContaining('无标题文档'),
    fixable: true,
  });
  expect((await problems(join(scratch, 'out'), ...options)).filter(({ fixable }) => fixable)).toEqual([]);
});

test('one page brings what it leads to, and nothing from outside its folder', async () => {
  write({
    'secret.css': 'secret',
    'desk/page.html':
      '<link rel=stylesheet href="../secret.css"><link rel=stylesheet href="link.css"><img src="PIC/a.svg">',
    'desk/pic/a.svg': '<svg/>',
    'desk/diary.txt': 'private',
  });
  if (process.platform !== 'win32') symlinkSync(join(scratch, 'secret.css'), join(scratch, 'desk/link.css'));
  await problems(join(scratch, 'desk/page.html'), '--fix', join(scratch, 'one'));
  expect(readdirSync(join(scratch, 'one')).toSorted()).toEqual(['page.html', 'pic', 'robots.txt', 'sitemap.xml']);
  expect(readFileSync(join(scratch, 'one/page.html'), 'utf8')).toContain('src="pic/a.svg"');
  await problems(join(scratch, 'desk'), '--fix', join(scratch, 'all'));
  expect(readdirSync(join(scratch, 'all'))).not.toContain('link.css');
});

test('a zip of a well-made site has no problems', async () => {
  write({
    'good.zip': zipSync(
      Object.fromEntries(Object.entries(GOOD_SITE).map(([path, text]) => [`网站/${path}`, Buffer.from(text)])),
    ),
  });
  expect(await problems(join(scratch, 'good.zip'))).toEqual([]);
});

test('a URL shows what only a server knows', async () => {
  const moves = { '/old': '/older', '/older': '/' };
  const server = createServer(({ url }, response) => {
    if (moves[url]) response.writeHead(301, { location: moves[url] }).end();
    else if (url !== '/') response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'content-type': 'text/html', 'x-robots-tag': 'noindex' })
        .end(inBody('<a href="/gone">旧闻</a><a href="/old">旧址</a>')['index.html']);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const found = await problems(`http://127.0.0.1:${server.address().port}/`).finally(() => server.close());
  expect(found.map(({ check }) => check).toSorted()).toEqual([
    'link-broken',
    'noindex',
    'redirect-chain',
    'robots-missing',
    'sitemap-missing',
  ]);
});

test.each([
  [['missing'], /does not exist/],
  [['bad/notes.txt'], /not a web page/],
  [['bad'], /holds no web page/],
  [['bad/site.zip'], /damaged/],
  [['site', 'site/out'], /inside the original/],
  [['site', 'bad'], /already holds files/],
])('refuses %j with status 2', async ([path, out], message) => {
  write({ 'bad/notes.txt': 'x', 'bad/site.zip': 'x', 'site/index.html': 'x' });
  const { status, stdout, stderr } = await runCli([
    'seo',
    join(scratch, path),
    ...(out ? ['--fix', join(scratch, out)] : []),
  ]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
