import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { loadLab, locate } from '../labs/registry.ts';
import { setLanguage } from '../locales/language.ts';
import { DocumentView } from '../report/document-view.tsx';
import { SheetView } from './sheet-view.tsx';
import { PAPER_CHANNEL, type PaperReply, type PaperRequest } from './sheet.ts';
import { toSvg } from './vector.ts';

const SETTLE_TIMEOUT_MS = 60_000;

const container = document.getElementById('root')!;
let root: Root | undefined;

/** Waits until the fonts are in, nothing is `aria-busy`, and the size has stopped changing. */
async function settle(): Promise<PaperReply> {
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

async function contentOf(request: PaperRequest): Promise<ReactNode> {
  if ('document' in request) return <DocumentView blocks={request.document} />;
  const { sheet } = request;
  setLanguage(sheet.language);
  const located = await Promise.all(
    sheet.panels.map(async ({ lab, algorithm }) => locate(await loadLab(lab), algorithm)),
  );
  return <SheetView sheet={sheet} located={located} />;
}

async function draw(request: PaperRequest): Promise<PaperReply> {
  let error: string | undefined;
  root?.unmount();
  const content = await contentOf(request);
  root = createRoot(container, { onUncaughtError: (thrown) => (error = String(thrown)) });
  flushSync(() => root!.render(content));
  const settled = await settle();
  if (error) return { error };
  return 'vector' in request ? { ...settled, svg: toSvg(container) } : settled;
}

const channel = new BroadcastChannel(PAPER_CHANNEL);
channel.addEventListener('message', async ({ data }: MessageEvent<PaperRequest>) => {
  channel.postMessage(await draw(data).catch((error: Error) => ({ error: error.message })));
});
