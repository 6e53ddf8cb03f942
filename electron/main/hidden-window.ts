import { BrowserWindow, type WebPreferences } from 'electron';
import { APP_ORIGIN } from '../../shared/bridge.ts';
import { INERT_PAGE } from './app-protocol.ts';
import { SAFE_PREFERENCES } from './security.ts';

export interface Size {
  width: number;
  height: number;
}

// Chromium cannot paint a surface larger than this on either side.
const MAX_CAPTURE_PIXELS = 16_000;

export interface HiddenWindow {
  contents: Electron.WebContents;
  /** A PNG of the page's top left corner, however much larger than the screen that is. */
  capture: (size: Size, scale: number) => Promise<Uint8Array>;
  close: () => void;
}

/** Loads one of the app's pages off screen, in the light theme, with a viewport that does not depend on the display. */
export async function openHiddenWindow(
  page: string,
  viewport: Size,
  extra: WebPreferences = {},
): Promise<HiddenWindow> {
  const window = new BrowserWindow({
    ...viewport,
    show: false,
    frame: false,
    backgroundColor: '#ffffff',
    webPreferences: { ...SAFE_PREFERENCES, offscreen: true, backgroundThrottling: false, ...extra },
  });
  const contents = window.webContents;
  await contents.loadURL(`${APP_ORIGIN}/${page}`);
  // The main window's zoom is shared by origin, so it is undone here.
  const zoom = contents.getZoomFactor();
  contents.debugger.attach();
  const send = (method: string, params: object): Promise<{ data: string }> =>
    contents.debugger.sendCommand(method, params);
  const zoomed = ({ width, height }: Size): Size => ({
    width: Math.ceil(width * zoom),
    height: Math.ceil(height * zoom),
  });
  await send('Emulation.setDeviceMetricsOverride', { ...zoomed(viewport), deviceScaleFactor: 1, mobile: false });
  await send('Emulation.setEmulatedMedia', {
    features: [
      { name: 'prefers-color-scheme', value: 'light' },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ],
  });

  return {
    contents,
    async capture(size, scale) {
      const fitted = Math.min(scale, MAX_CAPTURE_PIXELS / Math.max(size.width, size.height));
      const clip = { x: 0, y: 0, ...zoomed(size), scale: fitted / zoom };
      const { data } = await send('Page.captureScreenshot', { format: 'png', clip, captureBeyondViewport: true });
      return new Uint8Array(Buffer.from(data, 'base64'));
    },
    close: () => void (window.isDestroyed() || window.destroy()),
  };
}

/**
 * Shows a student's or a crawled page in a hidden window while `work` measures or captures it. None of the page's
 * scripts run and it can load nothing, so its styles and images must already be inline.
 */
export async function withInertPage<Result>(
  html: string,
  viewport: Size,
  work: (page: HiddenWindow) => Promise<Result>,
): Promise<Result> {
  const page = await openHiddenWindow(INERT_PAGE, viewport);
  try {
    const { frameTree } = await page.contents.debugger.sendCommand('Page.getFrameTree');
    await page.contents.debugger.sendCommand('Page.setDocumentContent', { frameId: frameTree.frame.id, html });
    await page.contents.executeJavaScript(
      'Promise.allSettled([...document.images].map((image) => { image.loading = "eager"; return image.decode(); })).then(() => {})',
    );
    return await work(page);
  } finally {
    page.close();
  }
}
