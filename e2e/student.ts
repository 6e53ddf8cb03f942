import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { findElectron } from '../electron/launcher/find-electron.ts';

export { expect };

// What is left of a 1366×768 screen under the title bar and menu, and above the task bar.
const SMALL_LAPTOP = { width: 1366, height: 680 };

/** Drives the real app as a student would. */
export class Student {
  app!: ElectronApplication;
  page!: Page;
  /** Holds the app's data and exported files. Its name has Chinese and a space, as students' folders do. */
  readonly folder = mkdtempSync(join(tmpdir(), '搜索 实验-'));
  readonly pageErrors: string[] = [];
  private running = false;

  readonly command = [findElectron(), appPath(), `--user-data-dir=${join(this.folder, 'data')}`];
  readonly env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'));

  async launch() {
    const [executablePath, ...args] = this.command;
    this.app = await _electron.launch({
      executablePath,
      args,
      env: this.env,
      colorScheme: null,
      timeout: 120_000,
    });
    this.running = true;
    this.page = await this.app.firstWindow({ timeout: 120_000 });
    this.page.setDefaultTimeout(30_000);
    this.page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
    await this.page.getByRole('navigation').waitFor();
    await this.resize(SMALL_LAPTOP);
  }

  async resize(size: { width: number; height: number }) {
    const window = await this.app.browserWindow(this.page);
    await window.evaluate((shown, { width, height }) => shown.setContentSize(width, height), size);
  }

  async quit() {
    if (this.running) await this.app.close();
    this.running = false;
  }

  /** Ends the app and all its processes without warning, as a power cut would. */
  async kill() {
    const main = this.app.process();
    const pids = await this.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
    const exited = once(main, 'exit');
    for (const pid of pids) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It went down with its parent.
      }
    }
    await exited;
    this.running = false;
  }

  get narration() {
    return this.page.getByRole('status', { name: /^(讲解|Narration)$/ });
  }

  get timeline() {
    return this.page.getByRole('slider', { name: /^(步骤|Step)$/ });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(page: string) {
    await this.page.getByRole('navigation').locator(`a[href="#/${page}"]`).click();
    await this.page.getByRole('navigation').locator(`a[href="#/${page}"][aria-current]`).waitFor();
    await this.settled();
  }

  /** Waits until nothing is loading or running. */
  async settled() {
    await expect(this.page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 120_000 });
  }

  async saved() {
    await this.page.locator('[data-save-status="saved"]').waitFor();
  }

  async chooseAlgorithm(id: string) {
    await this.page.getByLabel(/^(算法|Algorithm)$/).selectOption(id);
    await this.settled();
  }

  async chooseExample(id: string) {
    await this.page.getByLabel(/^(示例|Example)$/).selectOption(id);
    await this.settled();
  }

  async stepCount() {
    return Number(await this.timeline.getAttribute('max'));
  }

  /** Goes to a step, counted from 1 as on the screen. */
  async goToStep(step: number) {
    await this.timeline.fill(String(step));
  }

  async showTab(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click();
    return this.page.getByRole('tabpanel', { name, exact: true });
  }

  async chooseMenuItem(id: string) {
    await this.app.evaluate(({ Menu }, wanted) => Menu.getApplicationMenu()!.getMenuItemById(wanted)!.click(), id);
  }

  /** Answers the system's next open and save dialogs with this path. */
  async answerDialogs(path: string) {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async (...given) => {
        globalThis.suggestedPath = given.at(-1).defaultPath;
        return { canceled: false, filePath };
      };
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, path);
  }

  /** The file name that the last save dialog offered. */
  async suggestedName() {
    return basename(await this.app.evaluate(() => globalThis.suggestedPath));
  }

  /** Does something that saves a file, and gives its bytes. The file is `name` in `folder`. */
  async saveFile(name: string, action: () => Promise<unknown>) {
    const path = join(this.folder, name);
    rmSync(path, { force: true });
    await this.answerDialogs(path);
    await action();
    await expect.poll(() => existsSync(path), { timeout: 120_000 }).toBe(true);
    return readFileSync(path);
  }

  /** Drops a file, by default on the middle of the window. */
  async drop(name: string, type: string, bytes: Buffer, target = this.page.getByRole('main')) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.fromBase64(file.base64)], file.name, { type: file.type }));
        return transfer;
      },
      { name, type, base64: bytes.toString('base64') },
    );
    await target.dispatchEvent('drop', { dataTransfer });
  }

  /** A PNG's size, its top left pixel, and the share of its pixels that are not white. */
  inspectPng(png: Buffer) {
    return this.page.evaluate(async (base64) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const { width, height } = bitmap;
      const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
      canvas.drawImage(bitmap, 0, 0);
      const { data } = canvas.getImageData(0, 0, width, height);
      const inked = new Uint32Array(data.buffer).filter((pixel) => pixel !== 0xffffffff).length;
      return { width, height, corner: [...data.subarray(0, 4)], inkShare: inked / (width * height) };
    }, png.toString('base64'));
  }

  exportFigure(name = 'figure.png') {
    return this.saveFile(name, () => this.page.getByRole('button', { name: /^(导出图片|Export figure)$/ }).click());
  }
}

export const test = base.extend<{ student: Student }>({
  student: async ({}, use) => {
    const student = new Student();
    await student.launch();
    await use(student);
    await student.quit();
    rmSync(student.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(student.pageErrors).toEqual([]);
  },
});
