import { stampPng } from '../../shared/api/report.ts';
import { InputError } from '../../shared/errors.ts';
import type { Moment } from '../../shared/run.ts';
import { wordsNow } from '../locales/language.ts';
import { topicOf } from '../player/topic.ts';
import { addFigure } from '../report/figures.ts';
import { call } from '../shell/api.ts';
import { saveAs } from '../shell/save-as.ts';
import { withProgress } from '../shell/task-dialog.tsx';
import { showToast } from '../shell/toasts.tsx';
import { drawSvg, printSheet, sheetOf, type Print, type Shot } from './print.ts';
import { figureWords } from './words.ts';

export const PAGE_CENTIMETRES = 15;
const PIXELS_PER_CENTIMETRE = 96 / 2.54;

/** What is to become a figure: one step, several steps of one run, or two runs with their table. */
export interface Subject {
  shots: Shot[];
  table?: string[][];
}

/** One shot of each run: a strip reopens at its first step. */
function runsOf({ shots }: Subject): Shot[] {
  return shots.filter(({ trace }, place) => shots.findIndex((shot) => shot.trace === trace) === place);
}

function titleOf(subject: Subject): string {
  const words = wordsNow(figureWords);
  const names = runsOf(subject).map(({ trace }) => wordsNow(trace.located.view.words).name);
  return [...new Set(names)].join(words.versus) + words.steps(subject.shots.map(({ index }) => index + 1).join(', '));
}

async function print(subject: Subject, centimetres = PAGE_CENTIMETRES): Promise<Print> {
  const printed = await printSheet(sheetOf(subject.shots, subject.table));
  const moments = runsOf(subject).map(({ trace, index, selected }): Moment => ({
    run: trace.run,
    step: index,
    selected,
  }));
  return { ...printed, png: await call(stampPng, { png: printed.png, moments, centimetres }) };
}

export async function savePng(subject: Subject): Promise<void> {
  await saveAs(`${titleOf(subject)}.png`, (await print(subject)).png);
}

export async function addToReport(subject: Subject): Promise<void> {
  const topic = topicOf(subject.shots[0].trace.located.view);
  await addFigure(await print(subject), { topic, caption: titleOf(subject), reopens: true });
}

/** The clipboard keeps no pixel density, so a chosen width travels as HTML beside the picture. */
export async function copyFigure(subject: Subject, centimetres?: number): Promise<void> {
  const { png, width, height } = await print(subject, centimetres);
  const flavours: Record<string, Blob | string> = { 'image/png': new Blob([png as BlobPart], { type: 'image/png' }) };
  if (centimetres) {
    const wide = Math.round(centimetres * PIXELS_PER_CENTIMETRE);
    flavours['text/html'] =
      `<img width="${wide}" height="${Math.round((wide * height) / width)}" src="data:image/png;base64,${png.toBase64()}">`;
  }
  await navigator.clipboard.write([new ClipboardItem(flavours)]);
  showToast({
    text: { zh: '图片已复制，可以粘贴到 Word 里。', en: 'The figure is copied, ready to paste into Word.' },
  });
}

export async function saveSvg(subject: Subject): Promise<void> {
  const svg = await drawSvg(sheetOf(subject.shots, subject.table));
  if (svg) return saveAs(`${titleOf(subject)}.svg`, svg);
  throw new InputError({
    zh: '这张图里有真实渲染的网页，不能存成矢量图。请导出 PNG。',
    en: 'This figure shows a rendered web page, so it is not a drawing. Export it as PNG.',
  });
}

export async function saveGif({ shots: [shot] }: Subject): Promise<void> {
  const { animate } = await import('./gif.ts');
  const gif = await withProgress(wordsNow(figureWords).animating, (report, signal) => animate(shot, report, signal));
  await saveAs(`${wordsNow(shot.trace.located.view.words).name}.gif`, gif);
}
