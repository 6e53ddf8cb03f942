import type { OpenDialogOptions } from 'electron';
import { imageSize } from 'image-size';
import { choosePath, takeScreenshot } from '../../../shared/api/seo.ts';
import { askOpenPath } from '../dialogs.ts';
import { handle } from '../handle.ts';
import { withInertPage, type Size } from '../hidden-window.ts';

const VIEWPORT = { width: 1024, height: 600 };
const SCALE = 1.5;
const MEASURE = '({ width: document.scrollingElement.scrollWidth, height: document.scrollingElement.scrollHeight })';

const DIALOGS = {
  file: {
    properties: ['openFile'],
    filters: [{ name: 'HTML, ZIP', extensions: ['html', 'htm', 'xhtml', 'shtml', 'zip'] }],
  },
  folder: { properties: ['openDirectory'] },
  destination: { properties: ['openDirectory', 'createDirectory'] },
} satisfies Record<string, OpenDialogOptions>;

export const handlers = [
  handle(choosePath, async (kind) => (await askOpenPath(DIALOGS[kind])) ?? null),
  handle(takeScreenshot, (html) =>
    withInertPage(html, VIEWPORT, async (page) => {
      await page.contents.debugger.sendCommand('Emulation.setScrollbarsHidden', { hidden: true });
      const png = await page.capture((await page.contents.executeJavaScript(MEASURE)) as Size, SCALE);
      const { width, height } = imageSize(png);
      return { png, width, height };
    }),
  ),
];
