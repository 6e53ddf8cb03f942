import { capturePaper, openPaper, paperToPdf } from '../../shared/api/paper.ts';
import type { Block } from '../../shared/report/document.ts';
import { useLanguageStore } from '../locales/language.ts';
import type { Trace } from '../player/trace.ts';
import { call } from '../shell/api.ts';
import { PAPER_CHANNEL, type Laid, type Panel, type PaperReply, type PaperRequest, type Sheet } from './sheet.ts';

const PRINT_SCALE = 2;
const REPLY_TIMEOUT_MS = 90_000;

/** One step of a trace. */
export interface Shot {
  trace: Trace;
  index: number;
  selected?: string;
}

export interface Print {
  png: Uint8Array;
  /** In CSS pixels. The PNG has `scale` times as many. */
  width: number;
  height: number;
}

export function sheetOf(shots: Shot[], table?: string[][]): Sheet {
  const panels = shots.map(({ trace, index, selected }): Panel => ({
    lab: trace.run.lab,
    algorithm: trace.run.algorithm,
    frame: trace.frameAt(index, selected),
    stepCount: trace.steps.length,
  }));
  return { language: useLanguageStore.getState().language, panels, columns: Math.min(2, panels.length), table };
}

async function lay(request: PaperRequest): Promise<Laid> {
  await call(openPaper, undefined);
  const channel = new BroadcastChannel(PAPER_CHANNEL);
  const reply = await new Promise<PaperReply>((resolve) => {
    channel.addEventListener('message', ({ data }) => resolve(data));
    setTimeout(resolve, REPLY_TIMEOUT_MS, { error: 'The paper window did not answer' });
    channel.postMessage(request);
  }).finally(() => channel.close());
  if ('error' in reply) throw new Error(reply.error);
  return reply;
}

/** Draws afresh on white paper, off screen, and then takes the result. There is one paper window, so jobs take turns. */
function onPaper<Result>(request: PaperRequest, take: (laid: Laid) => Result | Promise<Result>): Promise<Result> {
  return navigator.locks.request(PAPER_CHANNEL, async () => take(await lay(request)));
}

export function printSheet(sheet: Sheet, scale = PRINT_SCALE): Promise<Print> {
  return onPaper({ sheet }, async ({ width, height }) => ({
    width,
    height,
    png: await call(capturePaper, { width, height, scale }),
  }));
}

export function drawSvg(sheet: Sheet): Promise<string | undefined> {
  return onPaper({ sheet, vector: true }, ({ svg }) => svg);
}

export function printDocument(document: Block[]): Promise<Uint8Array> {
  return onPaper({ document }, () => call(paperToPdf, undefined));
}
