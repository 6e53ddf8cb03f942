import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { loadLab, locate } from '../labs/registry.ts';
import { setLanguage } from '../locales/language.ts';
import { SheetView } from './sheet-view.tsx';
import { PAPER_CHANNEL, type Sheet, type SheetReply } from './sheet.ts';

const SETTLE_TIMEOUT_MS = 15_000;

const container = document.getElementById('root')!;
let root: Root | undefined;

/** Waits until the fonts are in, nothing is `aria-busy`, and the size has stopped changing. */
async function settle(): Promise<SheetReply> {
  const deadline = performance.now() + SETTLE_TIMEOUT_MS;
  let lastHeight = -1;
  while (performance.now() < deadline) {
    await new Promise(requestAnimationFrame);
    const { scrollWidth: width, scrollHeight: height } = container;
    await document.fonts.ready;
    if (height === lastHeight && !container.querySelector('[aria-busy="true"]')) return { width, height };
    lastHeight = height;
  }
  return { error: 'The picture did not finish drawing' };
}

async function draw(sheet: Sheet): Promise<SheetReply> {
  const located = await Promise.all(
    sheet.panels.map(async ({ lab, algorithm }) => locate(await loadLab(lab), algorithm)),
  );
  let error: string | undefined;
  root?.unmount();
  setLanguage(sheet.language);
  root = createRoot(container, { onUncaughtError: (thrown) => (error = String(thrown)) });
  flushSync(() => root!.render(<SheetView sheet={sheet} located={located} />));
  const settled = await settle();
  return error ? { error } : settled;
}

const channel = new BroadcastChannel(PAPER_CHANNEL);
channel.addEventListener('message', async ({ data }: MessageEvent<Sheet>) => {
  channel.postMessage(await draw(data).catch((error: Error) => ({ error: error.message })));
});
