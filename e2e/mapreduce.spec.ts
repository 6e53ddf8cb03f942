import { expect, test, type Student } from './student.ts';

async function typeCode(student: Student, code: string) {
  await student.button('编辑代码').click();
  await student.page.getByRole('textbox', { name: 'JavaScript 代码' }).fill(code);
  await student.button('运行').click();
}

test('a student counts their own words, fails a mapper and gets the same output', async ({ student }) => {
  const { page, narration } = student;
  await student.open('mapreduce');
  await page.getByRole('textbox', { name: '文档（每行一篇）' }).fill('猫 狗\n猫 猫');
  await page.getByRole('textbox', { name: 'Mapper 数' }).fill('1');
  await page.getByLabel('故障').selectOption('mapper');
  await expect(page.locator('.picture')).toContainText('Mapper 0 备用机');
  await student.settled();
  await expect(narration).toContainText('2 条记录产生 4 个键值对');
  await expect((await student.showTab('结果')).getByRole('row', { name: '猫 3' })).toBeVisible();
  await student.goToStep(3);
  await expect(narration).toContainText('宕机');
  expect((await student.exportFigure()).subarray(1, 4).toString()).toBe('PNG');
});

test('a student sends a key to its reducer in the picture', async ({ student }) => {
  const { page, narration } = student;
  await student.open('mapreduce');
  await student.button('练习').click();
  await expect(narration).toContainText('该送到哪一台');
  const hash = Number(/散列值是 (\d+)/.exec(await narration.innerText())![1]);
  const reducer = (index: number) => page.locator(`.picture [data-pick="reducer:${index}"]`);
  await reducer(1 - (hash % 2)).click();
  await expect(narration).toContainText('还不对');
  await reducer(hash % 2).click();
  await expect(narration).toContainText('答对了');
});

test('an endless loop in a student’s map names its line, and the code outlives a restart', async ({ student }) => {
  await student.open('mapreduce');
  await student.chooseAlgorithm('own-job');
  await typeCode(
    student,
    'function map(key, value, emit) {\n  while (true) {}\n}\nconst reduce = (key, values) => values.length;',
  );
  await expect(student.page.getByRole('alert')).toContainText(/第 2 行.*死循环/);
  await student.saved();
  await student.quit();

  await student.launch();
  await student.open('mapreduce');
  await student.button('编辑代码').click();
  await expect(student.page.getByRole('textbox', { name: 'JavaScript 代码' })).toContainText('while (true) {}');
  await student.page.keyboard.press('Escape');
  await typeCode(
    student,
    'const map = (key, value, emit) => emit("篇数", 1);\nconst reduce = (key, values) => values.length;',
  );
  await expect(student.page.getByRole('button', { name: '篇数 6' })).toBeVisible();
});

test('a student’s priority function steers the crawl', async ({ student }) => {
  await student.open('crawl');
  await student.chooseAlgorithm('own-priority');
  await typeCode(student, 'function priority(link) {\n  return link.anchr.length;\n}');
  await expect(student.page.getByRole('alert')).toContainText(/第 2 行.*TypeError/);
  await typeCode(student, 'const priority = (link) => (link.anchor === "行星" ? 1 : null);');
  await expect(student.narration).toContainText('共 2 个网页');
});
