import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { seededRandom } from '../shared/random.ts';
import { LAB_IDS } from '../shared/routes.ts';
import { expect, test, type Student } from './student.ts';

const KILLS = Number(process.env.KILLS ?? 5);

const conclusion = ({ page }: Student) => page.getByRole('textbox', { name: '实验总结' });

async function changeNotebook(student: Student, item: string, path: string) {
  await student.answerDialogs(path);
  const reloaded = student.page.waitForEvent('load');
  await student.chooseMenuItem(item);
  await reloaded;
}

test('after a restart the student is on the same step of the same run', async ({ student }) => {
  await student.open('segment');
  await student.chooseAlgorithm('bmm');
  await student.chooseExample(':random');
  await student.goToStep(3);
  const said = await student.narration.innerText();
  await student.quit();
  await student.launch();
  await expect(student.narration).toHaveText(said);
  await expect(student.timeline).toHaveValue('3');
});

test('New, Save As and Open keep notebooks apart, and a damaged file is refused untouched', async ({ student }) => {
  const [copy, fresh, damaged] = ['副本', '新的', '坏的'].map((name) => join(student.folder, `${name}.spiderlab`));
  await student.open('report');
  await conclusion(student).fill('第一本');
  await changeNotebook(student, 'save-notebook-as', copy);
  await expect(conclusion(student)).toHaveValue('第一本');
  await changeNotebook(student, 'new-notebook', fresh);
  await expect(conclusion(student)).toHaveValue('');
  await changeNotebook(student, 'open-notebook', copy);
  await expect(conclusion(student)).toHaveValue('第一本');
  const recent = await student.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .getMenuItemById('recent')!
      .submenu!.items.map(({ label }) => label),
  );
  expect(recent).toContain(fresh);

  const bytes = readFileSync(copy).subarray(0, 6000);
  writeFileSync(damaged, bytes);
  await student.answerDialogs(damaged);
  await student.chooseMenuItem('open-notebook');
  await expect(student.page.getByRole('alert')).toContainText('已损坏');
  expect(readFileSync(damaged).equals(bytes)).toBe(true);
  await expect(conclusion(student)).toHaveValue('第一本');

  await student.quit();
  writeFileSync(copy, bytes);
  await student.launch();
  await expect(student.page.getByRole('alert')).toContainText('实验本打不开');
  await changeNotebook(student, 'open-notebook', fresh);
  await expect(conclusion(student)).toHaveValue('');
});

test('when the engine dies the window says so, and carries on', async ({ student }) => {
  await student.open('segment');
  const pid = await student.app.evaluate(
    ({ app }) => app.getAppMetrics().find(({ name }) => name === 'SpiderLab Engine')!.pid,
  );
  process.kill(pid, 'SIGKILL');
  await (await student.showTab('我的理解')).getByRole('textbox').fill('引擎不在时写的');
  await expect(student.page.getByRole('alert').first()).toContainText('引擎');
  await student.saved();
  const said = await student.narration.innerText();
  await student.chooseExample(':random');
  await expect(student.narration).not.toHaveText(said);
  await student.kill();
  await student.launch();
  await expect((await student.showTab('我的理解')).getByRole('textbox')).toHaveValue('引擎不在时写的');
});

test('a second launch leaves the first in charge', async ({ student }) => {
  await student.open('report');
  const [program, ...words] = student.command;
  const second = spawn(program, [...words, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])], {
    env: student.env,
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await conclusion(student).fill('仍然能写');
  await student.saved();
});

test(`killed ${KILLS} times while saving, the notebook opens with all that was shown as saved`, async ({ student }) => {
  test.setTimeout(60_000 * KILLS);
  const random = seededRandom(KILLS);
  await student.open('report');
  for (let round = 0; round < KILLS; round++) {
    let shownAsSaved = 0;
    student.page.on('console', (message) => (shownAsSaved = Number(message.text()) || shownAsSaved));
    // Types the next version the moment that the last is shown as saved, so a save is nearly always under way.
    await conclusion(student).evaluate((box: HTMLTextAreaElement) => {
      let version = parseInt(box.value) || 0;
      const type = () => {
        Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, 'value')!.set!.call(
          box,
          `${++version}${'字'.repeat(5000)}${version}`,
        );
        box.dispatchEvent(new Event('input', { bubbles: true }));
      };
      const status = document.querySelector<HTMLElement>('[data-save-status]')!;
      new MutationObserver(() => {
        if (status.dataset.saveStatus !== 'saved') return;
        console.log(version);
        setTimeout(type);
      }).observe(status, { attributeFilter: ['data-save-status'] });
      type();
    });
    await expect.poll(() => shownAsSaved, { intervals: [20] }).toBeGreaterThan(0);
    await student.page.waitForTimeout(random() * 200);
    await student.kill();
    const promised = shownAsSaved;

    await student.launch();
    const [head, tail] = (await conclusion(student).inputValue()).split('字'.repeat(5000));
    expect(tail).toBe(head);
    expect(Number(head)).toBeGreaterThanOrEqual(promised);
  }
});

test('a notebook of format version 1 opens whole', async ({ student }) => {
  const { page } = student;
  const path = join(student.folder, '旧的.spiderlab');
  copyFileSync(appPath('e2e/fixtures/format-1.spiderlab'), path);
  await changeNotebook(student, 'open-notebook', path);
  for (const lab of LAB_IDS) {
    await student.open(lab);
    await expect(student.narration).not.toBeEmpty();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  // Its site is long gone, so these pages can only come from the notebook.
  await student.open('crawl');
  await expect(page.getByRole('group', { name: '算法图示' })).toContainText('存下的乙页');

  await student.open('report');
  await student.button('预览').click();
  await expect(page.getByRole('article')).toContainText(
    /示例同学.*一层一层地抓。.*选定关键词：机械键盘.*第一版写下的总结。/s,
  );
  await student.button('填写').click();
  await student.button('回到这一步').click();
  await expect(page.getByRole('textbox', { name: '文本', exact: true })).toHaveValue('旧实验本里的句子');
  await expect(student.timeline).toHaveValue('4');
});
