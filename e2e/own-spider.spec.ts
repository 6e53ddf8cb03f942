import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { appPath } from '../electron/engine/paths.ts';
import { ensureProgram } from '../electron/launcher/system.ts';
import { expect, test } from './student.ts';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

test('a spider in Python is drawn, marked, and put into the report with its source', async ({ student }) => {
  const { page } = student;
  const script = appPath('e2e/fixtures/spider.py');
  ensureProgram(PYTHON, 'python3');
  await student.open('crawl');
  await student.chooseAlgorithm('own-spider');
  await student.button('开放练习站').click();
  const address = await page.getByLabel('起始网址').inputValue();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  const { stdout } = await promisify(execFile)(PYTHON, ['-X', 'utf8', script, '望远镜', '2', address]);
  await expect(student.narration).toContainText('重复 1，违规 1，太深 0；漏抓 0 页');
  await expect(page.getByRole('group', { name: '算法图示' }).getByText('×2')).toBeVisible();
  await page.getByLabel('程序的输出').fill(stdout);
  await expect(student.narration).toContainText('对了 4 条，漏了 0 条，多了 0 条');
  await page.getByLabel('程序的输出').fill(`${address} 星空社`);
  await expect(student.narration).toContainText('对了 0 条，漏了 4 条，多了 1 条');

  await student.button('源代码').click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(script);
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/import urllib/);
  await page.keyboard.press('Escape');
  await student.button('加入报告').click();
  await student.settled();
  await student.button('关闭练习站').click();
  await expect(student.button('开放练习站')).toBeVisible();

  await student.open('report');
  await student.button('预览').click();
  await expect(page.getByRole('article')).toContainText(/自己编写的网络蜘蛛.*图 1 检查我写的蜘蛛.*import urllib/s);
});
