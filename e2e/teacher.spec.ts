import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './student.ts';

const EXPLANATION =
  '蜘蛛先把种子网址放进队列，每次从队首取出一个来下载，再把新发现的链接排到队尾，所以总是先抓完浅的一层。';

test('a teacher reads 120 reports, sees two side by side, and exports the table', async ({ student }) => {
  const { page } = student;
  const folder = join(student.folder, '作业');
  mkdirSync(folder);
  const handIn = async (name: string, id: string, explanation: string) => {
    await page.getByLabel('姓名', { exact: true }).fill(name);
    await page.getByLabel('学号', { exact: true }).fill(id);
    await page.getByRole('group', { name: '广度优先' }).getByLabel('基本原理').fill(explanation);
    await student.saveFile(`作业/${id}.docx`, () => student.button('导出 Word').click());
  };
  await student.open('report');
  await handIn('=甲', '1', EXPLANATION);
  await handIn('乙', '2', `我觉得${EXPLANATION}`);
  await handIn('丙', '3', '像水波一样散开。');
  for (let id = 4; id < 120; id++) copyFileSync(join(folder, '3.docx'), join(folder, `${id}.docx`));
  writeFileSync(join(folder, '120.docx'), '坏文件');

  await student.open('teacher');
  await student.answerDialogs(folder);
  await student.button('打开作业文件夹…').click();
  await expect(page.getByText('共 120 份，齐全 0 份，读不了 1 份')).toBeVisible();
  await page.getByRole('button', { name: /^2 乙/ }).click();
  await expect(page.getByRole('dialog').locator('mark')).toHaveText([/蜘蛛先把.*浅的一层/, /蜘蛛先把.*浅的一层/]);
  await page.keyboard.press('Escape');

  const csv = (await student.saveFile('class.csv', () => student.button('导出 CSV').click())).toString();
  expect(csv.trim().split('\r\n')).toHaveLength(121);
  expect(csv).toContain(`1,"'=甲"`);
});
