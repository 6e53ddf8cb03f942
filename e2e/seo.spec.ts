import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { imageSize } from 'image-size';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { expect, test, type Student } from './student.ts';

async function show(student: Student, view: string) {
  await student.button(view).click();
  await student.page.locator('.seo-workshop, .seo-site, .seo-compare').waitFor();
  await student.settled();
}

async function pick(student: Student, menu: string, item: string) {
  await student.button(menu).click();
  await student.page.getByRole('menuitem', { name: item }).click();
}

async function openCard(student: Student, name: string) {
  const card = student.page.getByRole('region', { name, exact: true });
  const head = card.locator('.seo-card-head');
  if ((await head.getAttribute('aria-expanded')) === 'false') await head.click();
  return card;
}

async function accept(student: Student) {
  await student.button('接受修改').click({ timeout: 120_000 });
  await student.settled();
}

const source = (student: Student) => student.page.getByRole('textbox', { name: '源代码' });

/** The share of pixels that differ visibly between two PNGs, or 1 if their sizes differ. */
function difference(student: Student, pictures: Buffer[]) {
  return student.app.evaluate(
    ({ nativeImage }, encoded) => {
      const [a, b] = encoded.map((png) => nativeImage.createFromDataURL(`data:image/png;base64,${png}`).toBitmap());
      if (a.length !== b.length) return 1;
      let differing = 0;
      for (let at = 0; at < a.length; at += 4)
        if ([0, 1, 2].some((part) => Math.abs(a[at + part] - b[at + part]) > 32)) differing++;
      return differing / (a.length / 4);
    },
    pictures.map((png) => png.toString('base64')),
  );
}

async function expectAccessible(student: Student) {
  const { violations } = await new AxeBuilder({ page: student.page })
    .setLegacyMode()
    .options({ iframes: false })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a student takes the bundled homepage through the nine techniques and exports it', async ({ student }) => {
  test.setTimeout(400_000);
  const { page } = student;
  await student.open('seo');
  expect(await student.stepCount()).toBeGreaterThan(9);
  await expect(student.narration).toContainText('九项平均');
  for (const name of ['导出图片', '加入报告', '对比', '练习']) await expect(student.button(name)).toBeVisible();

  await show(student, '去工作台动手优化');
  const before = await student.saveFile('before.png', () => pick(student, '导出', '首页长截图'));
  await student.button('添加关键词 机械键盘').click();
  await page.getByLabel('后台路径').fill('admin');
  await page.getByLabel('网址', { exact: true }).fill('xiaoyu.test');
  await student.settled();

  const headings = await openCard(student, 'Heading');
  await headings
    .getByRole('button', { name: /网页没有 <h1>/ })
    .first()
    .click();
  await expect(page.locator('.code-mark').first()).toContainText('FONT');
  await expect(page.locator('.page-region.tone-current')).toBeVisible();
  await expectAccessible(student);

  for (const name of ['标题', '元标签', '内部链接', '结构与 URL', 'robots.txt', 'Heading', '图片', '网页减肥']) {
    const card = await openCard(student, name);
    await card.getByRole('button', { name: '修复这一项…' }).click();
    await accept(student);
    await expect(card.getByRole('button', { name: '修复这一项…' })).toHaveCount(0);
  }

  const images = await openCard(student, '图片');
  await images.getByRole('button', { name: '填写 alt' }).first().click();
  const fields = page.getByRole('dialog').getByRole('textbox');
  const alts = [
    '小鱼电脑配件',
    '',
    '',
    '首页',
    '商品列表',
    '选购指南',
    '关于我们',
    '后台管理',
    '茶轴机械键盘',
    '无线鼠标',
    '耳机',
    'U盘',
    '茶轴键盘',
  ];
  await expect(fields).toHaveCount(alts.length);
  for (const [index, alt] of alts.entries()) {
    await (alt ? fields.nth(index).fill(alt) : page.getByRole('dialog').getByRole('checkbox').nth(index).check());
  }
  await student.button('查看差异').click();
  await accept(student);
  await expect((await openCard(student, '关键词')).locator('.seo-score')).toHaveText('100');

  await show(student, '链接与 robots');
  await expect(page.locator('output')).toContainText('禁止抓取第 2 行 Disallow: /admin/');
  await page.getByRole('textbox', { name: '测试网址' }).fill('http://xiaoyu.test/guide.htm');
  await expect(page.locator('output')).toContainText('允许抓取');

  await show(student, '前后对比');
  const placeIn = async (name) =>
    Number(/\d+/.exec(await page.getByRole('region', { name }).locator('.seo-place > b').innerText())![0]);
  expect(await placeIn('优化后')).toBeLessThan(await placeIn('优化前'));
  await expectAccessible(student);

  const after = await student.saveFile('after.png', () => pick(student, '导出', '首页长截图'));
  expect(await difference(student, [before, after])).toBeLessThan(0.005);
  const changes = String(await student.saveFile('changes.txt', () => pick(student, '导出', '修改清单')));
  expect(changes.match(/^\d\. /gm)).toHaveLength(9);
  expect(changes).not.toContain('没有修改');
  const zipped = unzipSync(await student.saveFile('site.zip', () => pick(student, '导出', '网站 zip')));
  expect(new TextDecoder('gbk').decode(zipped['index.htm'])).toContain('<TITLE>机械键盘_小鱼电脑配件店</TITLE>');
  expect(strFromU8(zipped['robots.txt'])).toContain('Sitemap: http://xiaoyu.test/sitemap.xml');
  await student.answerDialogs(student.folder);
  await pick(student, '导出', '网站文件夹');
  await expect.poll(() => existsSync(join(student.folder, '小鱼电脑配件店-seo', 'sitemap.xml'))).toBe(true);

  await student.open('report');
  await expect(page.locator('img.report-screenshot')).toHaveJSProperty('naturalHeight', imageSize(after).height);
  await expect(page.getByRole('main')).toContainText(`${changes.match(/^ +- /gm)!.length} `);
});

test('typing is audited at once, and the work and its undo history survive a restart', async ({ student }) => {
  test.setTimeout(240_000);
  const site = join(student.folder, '我的 网站');
  cpSync(appPath('content/seo-example/shop'), site, { recursive: true });
  await student.open('seo');
  await student.answerDialogs(site);
  await pick(student, '打开', '网站文件夹');
  await source(student).waitFor();
  await student.settled();

  const card = await openCard(student, '标题');
  await card.getByRole('button', { name: /index\.htm.*无标题文档/ }).click();
  await student.page.locator('.code-mark', { hasText: '无标题文档' }).last().click();
  await student.page.keyboard.press('End');
  await student.page.keyboard.press('Shift+Home');
  await student.page.keyboard.insertText('<title>小鱼的电脑配件 🐟</title>');
  await expect(card.getByRole('button', { name: /index\.htm.*无标题文档/ })).toHaveCount(0);
  await student.settled();
  await student.button('全部自动修复…').click();
  await accept(student);
  await expect(source(student)).toContainText('name="viewport"');
  await student.saved();
  await student.kill();

  await student.launch();
  await student.open('seo');
  await show(student, '优化工作台');
  await expect(source(student)).toContainText('name="viewport"');
  await student.button('撤销').click();
  await expect(source(student)).not.toContainText('name="viewport"');
  await expect(source(student)).toContainText('小鱼的电脑配件 🐟');
  await student.button('撤销').click();
  await expect(source(student)).toContainText('无标题文档');
  await student.button('重做').click();
  await expect(source(student)).toContainText('🐟');
  expect(readFileSync(join(site, 'index.htm'))).toEqual(readFileSync(appPath('content/seo-example/shop/index.htm')));
});

test('a crawled site opens in the workshop', async ({ student }) => {
  await student.open('seo');
  await pick(student, '打开', '抓取过的网站');
  await student.page.getByRole('dialog').getByRole('button', { name: '打开' }).click();
  await expect(student.page.locator('.seo-top')).toContainText('astro.test');
  await expect(await openCard(student, '内部链接')).toContainText('指向的文件不存在');
});
