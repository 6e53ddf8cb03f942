import { expect, test } from './student.ts';

test('a crawled page goes through extraction and segmentation, is searched for, its graph is ranked, and the figure exports', async ({
  student,
}) => {
  const { page } = student;
  const main = page.getByRole('main');
  const picture = page.getByRole('group', { name: '算法图示' });
  const handOver = async (lab: string) => {
    await main.getByRole('button', { name: lab }).first().click();
    await expect(page.getByRole('navigation').getByRole('link', { name: lab })).toHaveAttribute('aria-current', 'page');
    await student.settled();
  };

  await student.open('crawl');
  await page.getByRole('textbox', { name: '网址', exact: true }).fill('astro.test/planets.html');
  await page.getByRole('textbox', { name: '关键词', exact: true }).fill('大红斑');
  await student.button('开始抓取').click();
  await expect(student.narration).toContainText('含有“大红斑”');
  await picture.locator('[data-pick="http://astro.test/jupiter.html"]').first().click();

  await handOver('正文提取');
  await expect(await student.showTab('结果')).toContainText('大红斑');
  await handOver('中文分词');
  await expect(page.getByRole('textbox', { name: '文本', exact: true })).toHaveValue(/大红斑/);
  await expect(await student.showTab('结果')).toContainText('木星');

  await student.open('crawl');
  await student.showTab('状态');
  await handOver('搜索');
  await expect(picture.locator('.search-result').first()).toContainText('木星');

  await student.open('crawl');
  await student.showTab('状态');
  await handOver('链接分析');
  await expect(picture).toContainText('木星');
  const figure = await student.inspectPng(await student.exportFigure());
  expect(figure.width).toBeGreaterThanOrEqual(1600);
  expect(figure.corner).toEqual([255, 255, 255, 255]);
  expect(figure.inkShare).toBeGreaterThan(0.02);
});
