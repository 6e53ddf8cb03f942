import { capturePaper, openPaper, paperToPdf } from '../../../shared/api/paper.ts';
import { handle } from '../handle.ts';
import { openHiddenWindow, type HiddenWindow } from '../hidden-window.ts';
import { PRELOAD } from '../security.ts';
import { printPdf } from './pdf.ts';

const VIEWPORT = { width: 1400, height: 900 };
// Kept for a while, because figures are often made one after another.
const IDLE_MS = 120_000;

let paper: Promise<HiddenWindow> | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function closePaper(): void {
  paper?.then((window) => window.close(), console.error);
  paper = undefined;
}

function paperWindow(): Promise<HiddenWindow> {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(closePaper, IDLE_MS);
  paper ??= openHiddenWindow('paper.html', VIEWPORT, { preload: PRELOAD }).then((window) => {
    window.contents.once('render-process-gone', closePaper);
    return window;
  });
  return paper;
}

export const handlers = [
  handle(openPaper, async () => void (await paperWindow())),
  handle(capturePaper, async ({ scale, ...size }) => (await paperWindow()).capture(size, scale)),
  handle(paperToPdf, async () => printPdf((await paperWindow()).contents)),
];
