import { chromium, expect, type Browser } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { appPath } from '../electron/engine/paths.ts';
import { isRoot, onScreen } from '../electron/launcher/system.ts';
import { LAB_IDS } from '../shared/routes.ts';

// Tries the Linux build from a path with Chinese and spaces, with Chromium's sandbox on, and never as root. Its fuses
// shut out Playwright's usual way in, so it is driven through the debugging port.
const NOBODY = 65534;

const folder = mkdtempSync(join(tmpdir(), '冒烟 测试-'));
const [installed, home] = [join(folder, '搜索引擎 实验室'), join(folder, '学生 目录')];

function install(): void {
  cpSync(appPath('release/linux-unpacked'), installed, { recursive: true, verbatimSymlinks: true });
  mkdirSync(home);
  if (!isRoot) return;
  chmodSync(folder, 0o755);
  execFileSync('chown', [`${NOBODY}`, home]);
  // As an installer does, for systems that allow no user namespaces.
  chmodSync(join(installed, 'chrome-sandbox'), 0o4755);
}

async function tryEveryLab(browser: Browser): Promise<void> {
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const patiently = expect.configure({ timeout: 90_000 });
  for (const lab of LAB_IDS) {
    await page.getByRole('navigation').locator(`a[href="#/${lab}"]`).click();
    await patiently(page.locator(`a[href="#/${lab}"][aria-current]`)).toBeVisible();
    await patiently(page.getByRole('status', { name: '讲解' })).not.toBeEmpty();
    await page.getByRole('button', { name: '加入报告' }).click();
    await patiently(page.locator('[aria-busy="true"]')).toHaveCount(0);
    console.log(`${lab}: ran, and gave a figure`);
  }
  await page.getByRole('navigation').locator('a[href="#/report"]').click();
  await patiently(page.getByRole('figure')).toHaveCount(LAB_IDS.length);
}

install();
const [program, ...words] = onScreen([join(installed, 'spiderlab'), '--remote-debugging-port=0']);
const app = spawn(program, words, {
  // With its fuse off, ELECTRON_RUN_AS_NODE must change nothing.
  env: { PATH: process.env.PATH, DISPLAY: process.env.DISPLAY, HOME: home, LANG: 'C.UTF-8', ELECTRON_RUN_AS_NODE: '1' },
  cwd: home,
  detached: true,
  ...(isRoot ? { uid: NOBODY, gid: NOBODY } : {}),
});
try {
  const address = await new Promise<string>((resolve, reject) => {
    const said: string[] = [];
    for (const input of [app.stdout, app.stderr]) {
      createInterface({ input }).on('line', (line) =>
        line.includes('ws://') ? resolve(line.slice(line.indexOf('ws://'))) : said.push(line),
      );
    }
    app.on('close', () => reject(new Error(`The app did not start:\n${said.join('\n')}`)));
  });
  await tryEveryLab(await chromium.connectOverCDP(address));
  console.log('The packaged app works.');
} finally {
  if (app.exitCode === null) await Promise.all([once(app, 'exit'), process.kill(-app.pid!, 'SIGKILL')]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
