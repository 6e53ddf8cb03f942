import { expect, test } from './student.ts';

test('a student searches a crawl, sees why, and moves PageRank’s share', async ({ student }) => {
  const { page, narration } = student;
  const results = page.locator('.picture .search-result');
  const query = page.getByRole('textbox', { name: '搜索' });
  await student.open('search');

  await query.fill('手机 防水');
  await expect(results.first()).toContainText('手机进水');
  await expect(results.first().locator('mark').first()).toHaveText('手机');
  await results.nth(1).click();
  await expect(await student.showTab('状态')).toContainText(
    await results.nth(1).locator('.search-entry-title').innerText(),
  );

  await page.getByRole('slider', { name: 'PageRank 占比' }).fill('1');
  await expect(results.first()).not.toContainText('手机进水');
  await student.settled();
  await student.goToStep(6);
  await expect(narration).toContainText('在索引里查“手机”');
  await student.goToStep(9);
  await expect(page.locator('.picture .formula')).toHaveCount(2);
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');

  await query.fill('"" -手机');
  await expect(page.getByRole('alert')).toContainText('至少一个要找的词');
  await query.fill('"<b>没有这句话</b>"');
  await expect(narration).toContainText('没有网页符合');
});

test('counting is fooled by a common word, and BM25 is not', async ({ student }) => {
  const first = student.page.locator('.picture .search-result').first();
  await student.open('search');
  await student.chooseExample('common-word');
  await expect(first).toContainText('防水');
  await student.chooseAlgorithm('term-count');
  await expect(first).not.toContainText('防水');
});
