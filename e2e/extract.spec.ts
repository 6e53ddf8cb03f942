import iconv from 'iconv-lite';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from './student.ts';

const SENTENCE = '江边的旧码头荒废了二十年，上个月终于改成了一座图书馆。开馆第一天，门口的队伍一直排到了堤坝上。';

test('a student steps through the methods, marks the body and goes on to segment it', async ({ student }) => {
  const { page } = student;
  await student.open('extract');
  const frame = page.getByRole('group', { name: '网页', exact: true });
  const body = page.getByRole('group', { name: '提取出的正文' });
  await expect(student.narration).toContainText('提取完毕');
  await expect(body).toContainText('答案主要在负极材料');

  // Stepping paints the same document again; it does not load it again.
  await page.locator('iframe').evaluate((shown: HTMLIFrameElement) => (shown.contentDocument!.title = 'seen'));
  await student.goToStep(3);
  await expect(frame.locator('.tone-current')).toHaveCount(1);
  expect(await page.locator('iframe').evaluate((shown: HTMLIFrameElement) => shown.contentDocument!.title)).toBe(
    'seen',
  );

  await frame.getByRole('button', { name: /答案主要在负极材料/ }).click();
  await expect(page.locator('.extract-source.focus')).toContainText('<p>答案主要在负极材料');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('.extract-source.focus')).toContainText('<p>手机内部的结构');

  for (const method of ['fft', 'line-block', 'density', 'combined']) {
    await student.chooseAlgorithm(method);
    await expect(body).toContainText('答案主要在负极材料');
  }
  await expect(body).not.toContainText('充电宝已经在抽屉里');

  await student.button('标注正文').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: /三年前/ }).click();
  await dialog.locator('.page-frame').evaluate((view) => view.scrollTo(0, view.scrollHeight / 4));
  await dialog.getByRole('button', { name: /不过，容量大/ }).click({ modifiers: ['Shift'] });
  await expect(dialog.getByRole('row', { name: /综合判别/ })).toContainText('1.0001.0001.000');
  await expect(dialog.getByRole('row', { name: /行块分布/ })).not.toContainText('1.0001.000');
  await student.button('保存标注').click();
  await expect(page.locator('.extract-scores')).toContainText('综合判别 1');
  expect((await student.exportFigure()).length).toBeGreaterThan(50_000);

  await page.getByRole('main').getByRole('button', { name: '中文分词' }).click();
  await expect(page.getByRole('textbox').first()).toHaveValue(/^三年前/);
});

test('a page comes from an address, a paste or a file, and can neither run nor fetch', async ({ student }) => {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url!);
    if (url === '/site.css') response.setHeader('content-type', 'text/css').end('p { color: rgb(1, 2, 3) }');
    else if (url !== '/') response.writeHead(404).end();
    else response.setHeader('content-type', 'text/html; charset=utf-8').end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const html = `<link rel=stylesheet href="http://${host}/site.css"><script src="http://${host}/run.js"></script>
    <script>document.write('脚本')</script><div style="visibility:hidden"><p>${SENTENCE}</p></div>`;

  const { page } = student;
  await student.open('extract');
  const body = page.getByRole('group', { name: '提取出的正文' });
  const shown = page.frameLocator('iframe');
  const address = page.getByLabel('网址');

  await address.fill('http://');
  await address.press('Enter');
  await expect(address).toHaveAttribute('aria-invalid', 'true');
  await expect(body).toContainText('负极材料');

  await student.button('粘贴 HTML').click();
  await page.getByRole('dialog').getByRole('textbox').fill(html);
  await page.getByRole('dialog').getByRole('button', { name: '提取' }).click();
  await expect(body).toHaveText(SENTENCE);
  await expect(shown.getByText(SENTENCE)).toBeVisible();
  await expect(shown.getByText('脚本')).toHaveCount(0);
  expect(asked).toEqual([]);

  await address.fill(host);
  await address.press('Enter');
  await expect(shown.locator('p')).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(new Set(asked)).toEqual(new Set(['/robots.txt', '/', '/site.css']));
  server.close();

  const file = join(student.folder, '网页.html');
  writeFileSync(file, iconv.encode(`<p>${SENTENCE}这是存成国标码的文件。</p>`, 'gbk'));
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(body).toContainText('国标码');

  await student.chooseExample('script');
  await expect(student.narration).toContainText('没有正文');
});
