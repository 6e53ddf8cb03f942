import { strFromU8, unzipSync } from 'fflate';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { assess } from '../electron/engine/teacher/assess.ts';
import { readDocx } from '../electron/engine/teacher/read-docx.ts';
import { expect, test, type Student } from './student.ts';

const ICON = readFileSync(appPath('content/icon.png'));

async function exportAs(student: Student, name: string, item: string) {
  await student.button('其他格式').click();
  return student.saveFile(name, () => student.page.getByRole('menuitem', { name: item }).click());
}

async function optimiseHomepage(student: Student) {
  await student.button('去工作台动手优化').click();
  await student.button('添加关键词 机械键盘').click();
  await student.page.getByLabel('后台路径').fill('admin');
  await student.settled();
  await student.page.getByRole('button', { name: /^全部自动修复/ }).click();
  await student.button('接受修改').click({ timeout: 120_000 });
  await student.settled();
}

function picturesIn(docx: Buffer) {
  return strFromU8(unzipSync(docx)['word/document.xml']).match(/<w:drawing>/g)?.length;
}

test('a student goes from an empty notebook to a full report with a figure for every row', async ({
  student,
}, info) => {
  test.setTimeout(600_000);
  const { page } = student;
  const checklist = page.getByRole('complementary', { name: '还差什么' });
  await student.open('report');
  await expect(checklist).toContainText('已完成 0 / 17 项');
  for (const [name, value] of Object.entries({ 姓名: '示例同学', 学号: '2027001', 班级: '计算机一班' })) {
    await page.getByLabel(name, { exact: true }).fill(value);
  }
  await student.button('填今天').click();

  for (let row = 1; row <= 13; row++) {
    await checklist
      .getByRole('button', { name: /缺原理/ })
      .first()
      .click();
    await page
      .getByRole('textbox', { name: '我的理解' })
      .fill(`第 ${row} 行：当 a < b && b > c 时，它会先处理 a。\n这是我自己的说法。`);
    await student.settled();
    await student.goToStep(Math.ceil((await student.stepCount()) * 0.6));
    await student.button('加入报告').click();
    await student.settled();
    await student.open('report');
  }

  await checklist.getByRole('button', { name: /优化主页/ }).click();
  await optimiseHomepage(student);
  await student.open('report');
  await page.getByRole('textbox', { name: '实验总结' }).fill('同一个问题有好几种办法，各有代价。');
  await expect(checklist).toContainText('已完成 17 / 17 项');

  const docx = await student.saveFile('报告.docx', () => student.button('导出 Word').click());
  expect(await student.suggestedName()).toBe('2027001_示例同学_实验三.docx');
  const report = assess(readDocx(docx, '报告.docx'));
  expect(report).toMatchObject({ name: '示例同学', id: '2027001', missing: [] });
  expect(report.writing[12].text).toBe('第 13 行：当 a < b && b > c 时，它会先处理 a。\n这是我自己的说法。');
  expect(picturesIn(docx)).toBe(14);

  const pdf = (await exportAs(student, '报告.pdf', 'PDF')).toString('latin1');
  expect(pdf.match(/\/Subtype \/Image/g)!.length).toBeGreaterThanOrEqual(14);
  expect((await exportAs(student, '报告.md', 'Markdown')).toString().match(/^!\[/gm)).toHaveLength(14);
  expect(readdirSync(join(student.folder, 'images'))).toHaveLength(14);
  expect(Object.keys(unzipSync(await exportAs(student, '图片.zip', 'zip')))).toHaveLength(14);
  // Kept with the test's results, to be looked at.
  for (const name of ['报告.docx', '报告.pdf', 'data/我的实验本.spiderlab'])
    cpSync(join(student.folder, name), info.outputPath(name));
});

test('a figure is captioned, moved, removed, restored and reopened', async ({ student }) => {
  const { page } = student;
  const captions = () =>
    page.getByRole('textbox', { name: /图题/ }).evaluateAll((boxes) => boxes.map((box) => box.value));
  await student.open('crawl');
  await student.goToStep(5);
  const said = await student.narration.innerText();
  await student.button('加入报告').dblclick();
  await student.settled();
  await student.button('对比').click();
  await student.settled();
  await student.button('跳到第一处不同').click();
  const parted = await student.narration.allInnerTexts();
  await student.button('加入报告').click();
  await student.settled();
  await student.button('对比').click();
  await student.chooseExample('trap');

  await student.open('report');
  await student.drop('草图.png', 'image/png', ICON, page.getByRole('group', { name: '广度优先' }));
  await page.getByRole('textbox', { name: '图 1 图题' }).fill('甲');
  await page.getByRole('textbox', { name: '图 2 图题' }).fill('乙');
  await expect.poll(captions).toEqual(['甲', '乙', '草图']);
  await page.getByRole('figure', { name: '图 1' }).getByRole('button', { name: '后移' }).click();
  await page.getByRole('figure', { name: '图 3' }).getByRole('button', { name: '删除这张图' }).click();
  await expect.poll(captions).toEqual(['乙', '甲']);
  await student.button('撤销').click();
  await student.button('撤销').click();
  await expect.poll(captions).toEqual(['甲', '乙', '草图']);

  await page.getByRole('figure', { name: '图 2' }).getByRole('button', { name: '回到这一步' }).click();
  await expect(student.narration).toHaveText(parted);
  await student.open('report');
  await page.getByRole('figure', { name: '图 1' }).getByRole('button', { name: '回到这一步' }).click();
  await expect(student.narration).toHaveText(said);
});

test('words taken from the teaching text are pointed out, and the 学号 seeds an example', async ({ student }) => {
  const { page } = student;
  await student.open('segment');
  const teaching = await (await student.showTab('原理')).locator('p').first().innerText();
  await (await student.showTab('我的理解')).getByRole('textbox').fill(`我认为${teaching}`);
  await expect(page.getByRole('note')).toContainText(teaching.slice(2, 10));

  const seeded = async (id: string) => {
    await student.open('report');
    await page.getByLabel('学号', { exact: true }).fill(id);
    await student.open('segment');
    await student.chooseExample(':seeded');
    return page.getByRole('textbox', { name: '文本', exact: true }).inputValue();
  };
  const mine = await seeded('2027001');
  expect(await seeded('2027002')).not.toBe(mine);
  expect(await seeded('２０２７００１')).toBe(mine);
});

test('a report with 100 figures exports, with its progress shown', async ({ student }) => {
  const { page } = student;
  await student.open('report');
  const files = Array.from({ length: 100 }, (_, index) => ({
    name: `${index}.png`,
    mimeType: 'image/png',
    buffer: ICON,
  }));
  await page.locator('input[type=file]').first().setInputFiles(files);
  await expect(page.getByRole('figure')).toHaveCount(100, { timeout: 120_000 });
  const shown = await page.evaluateHandle(() => {
    const totals = new Set();
    const note = () => totals.add(document.querySelector('dialog progress')?.getAttribute('max'));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return totals;
  });
  expect(picturesIn(await student.saveFile('报告.docx', () => student.button('导出 Word').click()))).toBe(100);
  expect(await shown.evaluate((totals) => [...totals])).toContain('101');
});
