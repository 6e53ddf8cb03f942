import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test, type Student } from './student.ts';

const textField = (student: Student) => student.page.getByRole('textbox', { name: '文本', exact: true });

async function chooseFile(student: Student, button: string, name: string, content: string | Buffer) {
  const path = join(student.folder, name);
  writeFileSync(path, content);
  const [chooser] = await Promise.all([student.page.waitForEvent('filechooser'), student.button(button).click()]);
  await chooser.setFiles(path);
}

test('a student steps through maximum matching, then changes the dictionary and sees the cut change', async ({
  student,
}) => {
  const { page, narration } = student;
  await student.open('segment');
  await expect(narration).toContainText('研究生 / 命 / 的 / 起源');
  await student.goToStep(6);
  await expect(narration).toContainText('“研究生命”不在词典中，去掉末字，再试“研究生”');

  await student.button('词典').click();
  const cut = page.getByRole('status', { name: '现在的切分' });
  await student.button('从词典删除“研究生”').click();
  await expect(cut).toHaveText('研究 / 生命 / 的 / 起源');
  await page.getByRole('textbox', { name: '词', exact: true }).fill('的起源');
  await student.button('添加').click();
  await expect(cut).toHaveText('研究 / 生命 / 的起源');

  await chooseFile(student, '导入词典…', '坏词典.txt', '研究 3\n生命 -1\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('第 2 行');
  await chooseFile(
    student,
    '导入词典…',
    '词典.csv',
    iconv.encode('词语,词频,词性\r\n究生命,50,名词\r\n搜索引擎,20,名词\r\n', 'gbk'),
  );
  await page.getByLabel('只用它，不用内置词典').click();
  await expect(cut).toHaveText('研 / 究生命 / 的起源');
  await student.button('关闭').click();

  await textField(student).fill('');
  await expect(page.getByRole('alert')).toHaveText('请先输入要切分的文本。');
  await expect(narration).toContainText('研 / 究生命 / 的起源');
});

test('an answer from a file scores all seven methods', async ({ student }) => {
  await student.open('segment');
  await student.chooseAlgorithm('lineup');
  await student.button('标准答案').click();
  await chooseFile(student, '从文件读入…', '答案.txt', '商品/和/服务\n研究/生命/的/起源\n');
  await expect(student.page.getByRole('dialog')).toContainText('从第 1 个字起不一致');
  await student.button('改用答案里的文本').click();
  await student.button('完成').click();
  const result = await student.showTab('结果');
  // Forward matching gives 商品/和服/务 and 研究生/命/的/起源: three of seven.
  await expect(result.getByRole('row', { name: /正向匹配/ })).toHaveText('正向匹配42.942.942.9');
  await expect(result.getByRole('row', { name: /最大概率/ })).toHaveText('最大概率100.0100.0100.0');
});

test('in an exercise the student places the cut by clicking in the picture', async ({ student }) => {
  await student.open('segment');
  await student.button('练习').click();
  await student.button('“究”与“生”之间').click();
  await expect(student.narration).toContainText('还轮不到“研究”');
  await student.button('“生”与“命”之间').click();
  await expect(student.narration).toContainText('停在“研究生”');
});

test('a crawled page is segmented by its body, with counts from the crawl', async ({ student }) => {
  const { page } = student;
  await student.open('segment');
  await student.chooseAlgorithm('mi');
  await page.getByLabel('统计语料').selectOption('crawl');
  await expect(page.getByLabel('网页来源')).toBeVisible();
  await student.button('网页').click();
  await page.getByRole('dialog').getByLabel('筛选').fill('今日青藤');
  await page.getByRole('button', { name: /^今日青藤/ }).click();
  // A portal's front page has no body, so all its text is taken.
  await expect(textField(student)).toHaveValue(/地铁四号线月底开通/);
  await student.button('网页').click();
  await page.getByRole('dialog').getByLabel('筛选').fill('评测');
  await page.getByRole('button', { name: /^青岚 X5 评测/ }).click();
  await expect(textField(student)).not.toHaveValue(/新机评测/);
  await expect(student.narration).toContainText('全部切分完毕');
  expect((await textField(student).inputValue()).length).toBeGreaterThan(100);
});

test('a megabyte is cut whole, and the picture shows one sentence', async ({ student }) => {
  await student.open('segment');
  await chooseFile(student, '打开文本文件', '长文.txt', `${'我们研究生命的起源。'.repeat(10)}\n`.repeat(3500));
  await expect(student.narration).toContainText('全部 35000 句都已用同样的方法切完，共 210000 个词');
  await student.goToStep(1);
  await expect(student.page.getByRole('group', { name: '第 1 句' })).toBeVisible();
});
