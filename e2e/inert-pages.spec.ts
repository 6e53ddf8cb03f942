import { zipSync } from 'fflate';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test, type Student } from './student.ts';

const SENTENCE = '江边的旧码头荒废了二十年，上个月终于改成了一座图书馆。开馆第一天，门口的队伍一直排到了堤坝上。';
const RED = 0xff0000ff;

/** Whichever script runs paints the page red, wipes its text and calls home. */
function restlessPage(at: string) {
  const run = `document.documentElement.style.background='red';document.body.textContent='跑了';fetch('${at}/ran')`;
  return `<!doctype html><meta charset="utf-8"><title>码头</title><meta http-equiv="refresh" content="0;url=${at}/refresh">
    <link rel="stylesheet" href="${at}/site.css"><link rel="prefetch" href="${at}/prefetch"><link rel="icon" href="${at}/icon">
    <style>@import "${at}/import.css"; @font-face { font-family: f; src: url(${at}/font) }
      p { font-family: f; background: url(${at}/background) }</style><script src="${at}/run.js"></script>
    <body onload="${run}"><p>${SENTENCE}</p><script>${run}</script><svg onload="${run}"><image href="${at}/svg"/></svg>
    <img src="${at}/photo.png" srcset="${at}/large.png 2x" onerror="${run}"><iframe src="${at}/frame"></iframe>
    <video src="${at}/video" poster="${at}/poster" autoplay></video><object data="${at}/object"></object>
    <form action="${at}/form"><input name="q" autofocus onfocus="${run}"><button>提交</button></form>
    <a href="${at}/link" ping="${at}/ping">链接</a><script>document.forms[0].submit()</script>`;
}

async function listen() {
  const requests: string[] = [];
  const server = createServer(({ url }, response) => {
    requests.push(url!);
    if (url === '/') response.setHeader('content-type', 'text/html').end(html);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const at = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const html = restlessPage(at);
  return { at, html, requests };
}

/** Presses whatever the preview has kept of the page's link and form. */
async function expectInertPreview(student: Student) {
  const shown = student.page.frameLocator('iframe').first();
  await expect(shown.getByText(SENTENCE)).toBeVisible();
  for (const control of await shown.locator('a, button').filter({ visible: true }).all()) {
    await control.click({ force: true });
  }
  await student.settled();
  await expect(shown.getByText(SENTENCE)).toBeVisible();
}

async function expectNoRed(student: Student, png: Buffer) {
  const hasRed = await student.page.evaluate(
    async ([base64, red]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
      canvas.drawImage(bitmap, 0, 0);
      return new Uint32Array(canvas.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer).includes(red);
    },
    [png.toString('base64'), RED] as const,
  );
  expect(hasRed).toBe(false);
}

test('a page full of scripts, remote images and forms runs nothing and asks for nothing', async ({ student }) => {
  test.setTimeout(300_000);
  const { page } = student;
  const { at, html, requests } = await listen();
  const pick = async (menu: string, item: string) => {
    await student.button(menu).click();
    await page.getByRole('menuitem', { name: item }).click();
  };

  await test.step('zipped, then audited, previewed, compared and exported', async () => {
    const zip = join(student.folder, 'site.zip');
    writeFileSync(zip, zipSync({ '网站/index.html': Buffer.from(html) }));
    await student.open('seo');
    await student.answerDialogs(zip);
    await pick('打开', '网页或 zip');
    await page.locator('.seo-workshop').waitFor();
    await expectInertPreview(student);
    await expectNoRed(student, await student.saveFile('page.png', () => pick('导出', '首页长截图')));
    await student.saveFile('exported.zip', () => pick('导出', '网站 zip'));
    await student.button('前后对比').click();
    await page.locator('.seo-compare').waitFor();
    await student.settled();
    expect(requests).toEqual([]);
  });

  await test.step('pasted, then extracted and exported', async () => {
    await student.open('extract');
    await student.button('粘贴 HTML').click();
    await page.getByRole('dialog').getByRole('textbox').fill(html);
    await page.getByRole('dialog').getByRole('button', { name: '提取' }).click();
    await expectInertPreview(student);
    await expectNoRed(student, await student.exportFigure());
    expect(requests).toEqual([]);
  });

  await test.step('served: the engine stores its styles and images, and showing it asks for no more', async () => {
    await page.getByLabel('网址').fill(at);
    await page.getByLabel('网址').press('Enter');
    await expect.poll(() => requests).toContain('/site.css');
    await student.settled();
    const stored = [...requests];
    await expectInertPreview(student);
    await expectNoRed(student, await student.exportFigure());
    expect(requests).toEqual(stored);
    const storable = ['/robots.txt', '/', '/site.css', '/import.css', '/background', '/photo.png', '/large.png'];
    expect(stored.filter((url) => !storable.includes(url))).toEqual([]);
  });
});
