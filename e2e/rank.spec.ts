import iconv from 'iconv-lite';
import { expect, test } from './student.ts';

test('a student sees where a score comes from, cures a spider trap, and exports the figure', async ({ student }) => {
  const { page } = student;
  await student.open('rank');
  await expect(student.narration).toContainText('排第一');

  await student.chooseExample('four');
  await student.goToStep(4);
  await expect(student.narration).toContainText('新得分是 0.2146');
  const flows = page.locator('.picture .graph-flow');
  await expect(flows).toHaveCount(2);
  await page.locator('.formula [data-term]').first().hover();
  await expect(flows).toHaveCount(1);

  await student.chooseExample('trap');
  await expect(page.getByRole('button', { name: /^C (1\.00|0\.999|1\.000)$/ })).toBeVisible();
  await page.getByRole('slider', { name: '阻尼系数 d' }).fill('0.8');
  // 95/148, as in Mining of Massive Datasets, example 5.6.
  await expect(page.getByRole('button', { name: 'C 0.642' })).toBeVisible();
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');
});

test('a student draws a graph, undoes a link, drags a page and imports a spreadsheet', async ({ student }) => {
  const { page } = student;
  await student.open('rank');
  await student.button('编辑图').click();
  const dialog = page.getByRole('dialog', { name: '编辑图' });
  const list = dialog.getByRole('textbox', { name: '边表' });
  const node = (name: string) => dialog.getByRole('button', { name, exact: true });
  await expect(list).toHaveValue(/星空社 -> 行星/);

  for (const name of ['清空', '添加页面', '添加页面', 'A', 'B', 'B', 'A']) await node(name).click();
  await expect(list).toHaveValue('A -> B\nB -> A');
  await node('撤销').click();
  await expect(list).toHaveValue('A -> B');

  const before = (await node('A').boundingBox())!;
  await node('A').hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 150, before.y - 80, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await node('A').boundingBox())!.y).toBeLessThan(before.y - 60);

  await list.fill('A B\nC');
  await node('完成').click();
  await expect(dialog.getByRole('alert')).toContainText('第 2 行');

  const buffer = iconv.encode('我的链接表,\r\n起点,终点\r\n首页,新闻\r\n论坛,新闻\r\n新闻,首页\r\n', 'gbk');
  await dialog.locator('input[type=file]').setInputFiles({ name: '链接.csv', mimeType: 'text/csv', buffer });
  await expect(list).toHaveValue('首页 -> 新闻\n新闻 -> 首页\n论坛 -> 新闻');
  await node('完成').click();
  await expect(student.narration).toContainText('“新闻”以 0.486');
});

test('the practice web folds by site, a site opens, and the farm fools PageRank', async ({ student }) => {
  await student.open('rank');
  await student.chooseExample('web');
  await student.button('展开 astro.test').click();
  await expect(student.page.locator('.graph-caption', { hasText: '北斗七星' })).toBeVisible();
  await student.chooseAlgorithm('link-farm');
  await expect((await student.showTab('结果')).getByRole('definition').first()).toHaveText(/→ 第 1 名/);
});

test('VIPS finds the advert in a rendered page, and its link loses weight', async ({ student }) => {
  await student.open('rank');
  await student.chooseAlgorithm('vips');
  await expect(student.page.locator('.page-region[aria-label*="广告 木铎"]')).toHaveClass(/tone-done/);
  await student.chooseAlgorithm('block-matrices');
  await expect(student.page.locator('.bar', { hasText: '木铎 K87' })).toContainText('↓');
  await expect(student.page.locator('.bar', { hasText: '快充协议' })).toContainText('↑');
});
