import { capturePaper, openPaper } from '../../shared/api/paper.ts';
import { useLanguageStore } from '../locales/language.ts';
import type { Trace } from '../player/trace.ts';
import { call } from '../shell/api.ts';
import { PAPER_CHANNEL, type Panel, type Sheet, type SheetReply } from './sheet.ts';

const PRINT_SCALE = 2;
const REPLY_TIMEOUT_MS = 30_000;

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

async function lay(sheet: Sheet): Promise<{ width: number; height: number }> {
  await call(openPaper, undefined);
  const channel = new BroadcastChannel(PAPER_CHANNEL);
  const reply = await new Promise<SheetReply>((resolve) => {
    channel.addEventListener('message', ({ data }) => resolve(data));
    setTimeout(resolve, REPLY_TIMEOUT_MS, { error: 'The paper window did not answer' });
    channel.postMessage(sheet);
  }).finally(() => channel.close());
  if ('error' in reply) throw new Error(reply.error);
  return reply;
}

/** Draws a sheet afresh on white paper, off screen. There is one paper window, so prints take turns. */
export function printSheet(sheet: Sheet, scale = PRINT_SCALE): Promise<Print> {
  return navigator.locks.request(PAPER_CHANNEL, async () => {
    const size = await lay(sheet);
    return { ...size, png: await call(capturePaper, { ...size, scale }) };
  });
}
