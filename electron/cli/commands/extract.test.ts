import iconv from 'iconv-lite';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { runCli } from '../testing.ts';

const TEXT = '網路蜘蛛從一個網址出發，沿著連結把網頁一張一張抓回來，再交給後面的程式處理。';
const PAGE = `<meta charset=utf-8><title>網路蜘蛛</title><a href=/>首頁</a><p>${TEXT}</p>`;

const folder = mkdtempSync(join(tmpdir(), '正文 '));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it('prints a JSON line for each file, in any charset, and says which has no body', async () => {
  const pages = ['gbk', 'big5', 'utf-8'].map((charset) => save(`${charset}.html`, iconv.encode(PAGE, charset)));
  const empty = save('empty.html', '<a href=/>首頁</a>');
  const { status, stdout, stderr } = await runCli(['extract', ...pages, empty, '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([...pages.map((file) => ({ file, title: '網路蜘蛛', text: TEXT })), { file: empty, title: '', text: '' }]);
  expect(stderr).toContain('empty.html” has no body text');
  expect(status).toBe(0);
});

it('reads standard input with the chosen algorithm', async () => {
  expect(await runCli(['extract', '-', '--algorithm', 'similarity'], PAGE)).toMatchObject({
    status: 0,
    stdout: `${TEXT}\n`,
  });
});

it('names each file that it cannot use, and still prints the others', async () => {
  const files = [join(folder, 'missing.html'), save('paper.pdf', '%PDF-1.7\n'), save('good.html', PAGE)];
  const { status, stdout, stderr } = await runCli(['extract', ...files]);
  expect([status, stdout]).toEqual([2, `${TEXT}\n`]);
  expect(stderr).toMatch(/missing\.html[^]*paper\.pdf” is not a web page/);
});

it('refuses an algorithm that it does not have', async () => {
  const { status, stderr } = await runCli(['extract', '-', '--algorithm', 'constructor'], PAGE);
  expect(status).toBe(2);
  expect(stderr).toContain('line-block');
});
