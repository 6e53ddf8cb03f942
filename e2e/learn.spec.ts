import { LAB_IDS } from '../shared/routes.ts';
import { expect, test, type Student } from './student.ts';

/** Answers the question on the screen, and says whether any try was wrong. It never looks the answer up. */
async function solve(student: Student) {
  const { page, narration } = student;
  const box = page.getByRole('textbox', { name: '你的答案' });
  if (await box.isVisible()) {
    await box.fill('-987');
    await box.press('Enter');
    await expect(narration).toContainText('还不对');
    await student.button('看答案').click();
    return true;
  }
  let wrong = false;
  for (const option of await page.getByRole('group', { name: '你的答案' }).getByRole('button').all()) {
    await option.click();
    await expect(narration).toContainText(/答对了|还不对/);
    if (await student.button('下一题').isVisible()) break;
    wrong = true;
  }
  return wrong;
}

/** Types what an earlier round revealed, which is how a test can be right about a number. */
async function answerRevealedNumber(student: Student) {
  const revealed = await student.page.getByRole('textbox', { name: '你的答案' }).inputValue();
  await student.button('练习').click();
  await student.button('练习').click();
  await student.page.getByRole('textbox', { name: '你的答案' }).fill(revealed);
  await student.button('提交').click();
}

for (const lab of LAB_IDS) {
  test(`${lab}: answers wrongly and rightly, compares two runs, and follows the lesson`, async ({ student }) => {
    const { page, narration } = student;
    await student.open(lab);
    await student.button('练习').click();
    while (!(await solve(student))) {
      await student.button('下一题').click();
      await student.settled();
    }
    if (await page.getByRole('textbox', { name: '你的答案' }).isVisible()) await answerRevealedNumber(student);
    await expect(narration).toContainText('答对了');
    await expect(page.getByText(/累计答对 [1-9]/)).toBeVisible();
    await student.button('换一组题').click();
    await student.settled();
    await expect(page.getByText(/^第 1 题/)).toBeVisible();

    await student.button('对比').click();
    await student.settled();
    await expect(page.getByRole('group', { name: '算法图示' })).toHaveCount(2);
    await expect(page.getByRole('row', { name: /^步数 \d+ \d+/ })).toBeVisible();
    const differs = await student.button('跳到第一处不同').isEnabled();
    if (differs) await student.button('跳到第一处不同').click();
    await expect(page.getByText(differs ? '这一步两边的决定不同' : '每一步的决定都相同')).toBeVisible();
    expect((await student.inspectPng(await student.exportFigure())).width).toBeGreaterThan(2400);
    await student.button('对比').click();

    await student.button('五分钟导学').click();
    for (const onward of ['下一节', '下一节', '下一节', '学完了']) {
      await student.settled();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await student.button(onward).click();
    }
    await expect(page.getByRole('region', { name: '五分钟导学' })).toBeHidden();
  });
}

test('a question can be answered in the picture by keyboard alone', async ({ student }) => {
  await student.open('crawl');
  await student.button('练习').click();
  await student.page.getByRole('group', { name: '算法图示' }).locator('.candidate').first().press('Enter');
  await expect(student.narration).toContainText(/答对了|还不对/);
});

test('the tour leads from the first screen to a figure in the report', async ({ student }) => {
  const { page } = student;
  await page.getByRole('button', { name: '两分钟上手' }).click();
  await expect(page.getByText('按下面的播放键')).toBeVisible();
  await student.button('播放').click();
  await expect(page.getByText('点右下角的“加入报告”')).toBeVisible();
  await student.button('加入报告').click();
  await expect(page.getByText('图已经进了报告')).toBeVisible();
  await student.open('report');
  await expect(page.getByRole('figure', { name: '图 1' })).toBeVisible();
});

test('presentation mode gives the picture the whole window', async ({ student }) => {
  await student.open('rank');
  await student.chooseMenuItem('present');
  await expect(student.page.getByRole('navigation')).toBeHidden();
  expect((await student.page.getByRole('group', { name: '算法图示' }).boundingBox())!.width).toBeGreaterThan(1300);
  await student.page.keyboard.press('Escape');
  await expect(student.page.getByRole('navigation')).toBeVisible();
});
