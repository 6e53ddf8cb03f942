import { imageSize } from 'image-size';
import { LAB_IDS } from '../shared/routes.ts';
import { expect, test } from './student.ts';

test('every lab opens from the first screen on a finished, paused run', async ({ student }) => {
  const { page } = student;
  for (const lab of LAB_IDS) {
    await student.open('');
    await page.getByRole('main').locator(`a[href="#/${lab}"]`).click();
    await expect(student.narration).not.toBeEmpty();
    await student.settled();
    expect(await student.stepCount()).toBeGreaterThanOrEqual(5);
    for (const name of ['播放', '导出图片', '加入报告', '对比', '练习'])
      await expect(student.button(name)).toBeEnabled();
  }
});

test('the keyboard plays and steps, but rests while typing or composing', async ({ student }) => {
  const { page, timeline, narration } = student;
  await student.open('segment');
  await page.keyboard.press('Home');
  await expect(timeline).toHaveValue('1');
  const first = await narration.innerText();
  await page.keyboard.press('ArrowRight');
  await expect(narration).not.toHaveText(first);
  await expect(page.getByRole('region', { name: '伪代码' }).locator('[aria-current]')).toHaveCount(1);
  await page.keyboard.press('ArrowLeft');
  await expect(narration).toHaveText(first);

  await page.locator('body').dispatchEvent('keydown', { key: 'End', isComposing: true });
  await (await student.showTab('我的理解')).getByRole('textbox').press('End');
  await expect(timeline).toHaveValue('1');

  await page.getByLabel('速度').selectOption('32');
  await timeline.press('Space');
  await expect(timeline).toHaveValue(String(await student.stepCount()));
  await expect(student.button('播放')).toBeVisible();
});

test('looking at examples, random ones too, keeps what the student typed', async ({ student }) => {
  const text = student.page.getByRole('textbox', { name: '文本', exact: true });
  await student.open('segment');
  await text.fill('这是我自己写的句子');
  await student.chooseExample(':random');
  await expect(text).not.toHaveValue('这是我自己写的句子');
  await student.chooseExample(':own');
  await expect(text).toHaveValue('这是我自己写的句子');
});

test('language and theme change at once and survive a restart', async ({ student }) => {
  await student.open('segment');
  await student.button('切换深浅色').click();
  await student.button('Switch to English').click();
  await expect(student.button('Export figure')).toBeVisible();
  const isDark = () => student.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const dark = await isDark();
  await student.quit();
  await student.launch();
  await expect(student.button('Export figure')).toBeVisible();
  expect(await isDark()).toBe(dark);
  expect(
    await student.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label)),
  ).toContain('File');
});

test('a step exports as PNG, SVG, a strip and a GIF, and a dropped PNG brings its step back', async ({ student }) => {
  const { page } = student;
  const more = async (name: string) => {
    await student.button('更多导出方式').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await student.button('切换深浅色').click();
  await student.open('segment');
  await student.chooseAlgorithm('bmm');
  await student.goToStep(4);
  const said = await student.narration.innerText();
  const png = await student.exportFigure();
  const picture = await student.inspectPng(png);
  expect(picture.width).toBeGreaterThanOrEqual(1600);
  expect(picture.corner).toEqual([255, 255, 255, 255]);
  expect(picture.inkShare).toBeGreaterThan(0.01);

  const svg = (await student.saveFile('figure.svg', () => more('SVG'))).toString();
  const drawnText = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.textContent,
    svg,
  );
  expect(drawnText.replace(/\s/g, '')).toContain(said.replace(/\s/g, ''));

  await more('几步拼成一张图');
  await page.getByLabel('要哪几步').fill('１，２、3');
  const strip = await student.saveFile('strip.png', () =>
    page.getByRole('dialog').getByRole('button', { name: '导出图片' }).click(),
  );
  expect(imageSize(strip).height).toBeGreaterThan(1.5 * picture.height);

  const gif = await student.saveFile('run.gif', () => more('GIF'));
  const frames = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: 'image/gif' });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    return decoder.tracks.selectedTrack!.frameCount;
  }, gif.toString('base64'));
  expect(frames).toBe(await student.stepCount());

  await more('按指定宽度复制');
  await page.getByRole('dialog').getByRole('button', { name: '复制图片' }).click();
  await expect(page.getByText('图片已复制')).toBeVisible();

  await student.chooseAlgorithm('dag');
  await student.chooseExample(':random');
  await student.open('');
  await student.drop('figure.png', 'image/png', png);
  await expect(student.narration).toHaveText(said);
  await expect(student.timeline).toHaveValue('4');
});

test('the window is locked down', async ({ student }) => {
  const { page } = student;
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.spiderlab).sort()])).toEqual([
    'undefined',
    'undefined',
    ['connect', 'onNotice'],
  ]);
  expect(await page.evaluate(() => window.open('app://spiderlab/index.html'))).toBeNull();
  const ranInline = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ranInline).toBe(false);
});
