import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './student.ts';

test('a student crawls the phone industry, marks a page, and searches what was found', async ({ student }) => {
  const { page } = student;
  await student.open('focus');
  await expect(student.narration).toContainText('已抓满 25 页');
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');

  await student.chooseAlgorithm('best-first');
  await student.chooseExample('lure');
  await expect(student.narration).toContainText('其中 5 页属于主题');
  await page.locator('[data-pick="http://portal.test/wallpaper/"]').first().click();
  await student.button('不要').click();
  await expect(student.narration).toContainText(/其中 ([6-9]|1\d) 页属于主题/);

  await student.showTab('结果');
  await page.getByRole('button', { name: /^搜索这 \d+ 个相关网页$/ }).click();
  await expect(page).toHaveURL(/#\/search$/);
  await expect(page.getByLabel('网页来源').locator('option:checked')).toContainText(/（\d+ 页/);
  await expect(page.locator('.picture .search-result').first()).toBeVisible();
});

test('an access log describes a topic, and an empty topic is refused at its field', async ({ student }) => {
  const { page } = student;
  await student.open('focus');
  await page.getByLabel('关键词或一句话').fill('');
  await student.button('开始抓取').click();
  await expect(page.getByRole('alert')).toContainText('没有可用的词');

  const log = join(student.folder, 'access.log');
  writeFileSync(log, '192.0.2.1 - - [12/Oct/2026:10:00:00 +0800] "GET /life/tomato-egg.html HTTP/1.1" 200 512\r\n');
  await student.button('描述主题').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('描述方式').selectOption('log');
  await dialog.locator('input[type=file]').setInputFiles(log);
  await expect(dialog).toContainText('/life/tomato-egg.html');
  await dialog.getByRole('button', { name: '开始抓取' }).click();
  await expect(await student.showTab('状态')).toContainText(/主题词及权重.*番茄/);
});

test('a student uncovers the catalogue, and exports a table from two marked records', async ({ student }) => {
  const { page } = student;
  await student.open('focus');
  await student.chooseAlgorithm('surface');
  await expect(student.narration).toContainText('挖出了 60 条记录；只顺着链接，能看到其中的 0 条');

  await student.chooseAlgorithm('wrapper');
  await student.button('标记两条示例').click();
  const dialog = page.getByRole('dialog');
  for (const [example, values] of [
    ['青岚 X2', '1899'],
    ['青岚 X4', '2799'],
  ].entries()) {
    await dialog.getByLabel('正在标记').selectOption(String(example));
    for (const name of ['清空', ...values]) await dialog.getByRole('button', { name, exact: true }).first().click();
  }
  await dialog.getByRole('button', { name: '抽取记录' }).click();
  await expect(await student.showTab('结果')).toContainText(/字段数\s*2/);
  const csv = await student.saveFile('记录.csv', () => student.button('导出 CSV').click());
  expect(csv.toString()).toContain('字段 1,价格\r\n青岚 X2,1899\r\n青岚 X3,2299\r\n');
});
