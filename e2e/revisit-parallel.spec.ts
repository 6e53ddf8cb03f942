import { expect, test } from './student.ts';

test('a student compares revisit policies, sets a priority and sees what a re-crawl finds', async ({ student }) => {
  await student.open('crawl');
  await student.chooseAlgorithm('revisit-optimal');
  await student.chooseExample('textbook');
  await expect(student.narration).toContainText('公式给出 0.3739');

  await student.chooseAlgorithm('revisit-priority');
  await student.page.getByLabel('优先级', { exact: true }).fill('6');
  await expect(student.narration).not.toContainText('公式给出 0.3651');
  await student.goToStep(2);
  await expect(student.narration).toContainText('5 × 6 ÷ 10 = 3');

  await student.chooseAlgorithm('recrawl');
  await expect(student.page.getByRole('group', { name: '算法图示' })).toContainText('江川大桥今晚十点起封闭检修');
});

test('a student sees what each parallel mode costs, and exports the lanes', async ({ student }) => {
  await student.open('crawl');
  await student.chooseAlgorithm('parallel-domain');
  const picture = student.page.getByRole('group', { name: '算法图示' });
  await expect(picture).toContainText(/覆盖率 100%\s+重叠率 0%\s+传递网址 [1-9]/);
  await student.chooseExample('firewall');
  await expect(picture).toContainText(/覆盖率 \d\d%\s+重叠率 0%\s+传递网址 0/);
  await student.chooseExample('crossover');
  await expect(picture).toContainText(/覆盖率 100%\s+重叠率 [1-9]/);
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');
});
