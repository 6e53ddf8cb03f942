import { expect, test } from './student.ts';

test('editing one of two pages moves the scores, and an empty page is refused', async ({ student }) => {
  const { page } = student;
  await student.open('dedup');
  const jaccard = page.getByRole('group', { name: 'MinHash', exact: true });
  await expect(jaccard).not.toContainText('不重复');
  await expect(page.locator('mark').first()).toContainText('今年发布的手机');

  const editor = page.getByLabel('修改乙的文字');
  await editor.fill('番茄炒蛋，先炒蛋。');
  await expect(student.narration).toContainText('两页没有相同的段落');
  await page.keyboard.type(' ok');
  await expect(editor).toHaveValue('番茄炒蛋，先炒蛋。 ok');
  await expect(jaccard).toContainText('Jaccard 相似度 0不重复');

  await editor.fill('');
  await expect(page.getByRole('alert')).toContainText('还没有文字');
  await expect(jaccard).toBeVisible();
});

test('each content method reaches its verdict, and concepts are fooled by one topic', async ({ student }) => {
  await student.open('dedup');
  for (const method of ['concepts', 'simhash', 'minhash']) {
    await student.chooseAlgorithm(method);
    await expect(student.narration).toContainText('判为重复');
  }
  await student.chooseExample('same-topic');
  await expect(student.narration).toContainText('判为不重复');
  await student.chooseAlgorithm('concepts');
  await expect(student.narration).toContainText('判为重复');
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');
});

test('the URL methods find the three respellings, and a Bloom filter is fooled', async ({ student }) => {
  await student.open('dedup');
  const result = await student.showTab('结果');
  for (const method of ['url-hash', 'url-md5', 'bloom']) {
    await student.chooseAlgorithm(method);
    await expect(result).toContainText('重复的网址3');
  }
  await expect(student.narration).toContainText('找到了误判');
  await student.page.getByRole('textbox', { name: '网址', exact: true }).fill('a.test\nftp://a.test');
  await expect(student.page.getByRole('alert')).toContainText('第 2 行');
});

test('a crawl falls into clusters, the threshold trades recall, and a cluster opens side by side', async ({
  student,
}) => {
  const { page } = student;
  await student.open('dedup');
  await student.chooseAlgorithm('clusters-minhash');
  await expect(page.getByText('6 组重复 · 准确率 100% · 召回率 100%')).toBeVisible();
  await page.getByRole('slider', { name: '相似度至少' }).fill('0.95');
  await expect(page.getByText(/准确率 100% · 召回率 \d0%/)).toBeVisible();
  await page.locator('[data-pick="http://kitchen.test/tomato-egg.html"]').click();
  await student.button('和同组的网页对照').click();
  await expect(page.getByLabel('修改甲的文字')).toHaveValue(/我家的做法/);
  await expect(page.getByLabel('修改乙的文字')).toHaveValue(/正确的做法/);
});
