import { create } from 'zustand';
import { loadBlob, saveBlob } from '../../shared/api/notebook.ts';
import { readStamp } from '../../shared/api/report.ts';
import { figuresEntry, type ReportFigure } from '../../shared/report/entries.ts';
import type { Print } from '../paper/print.ts';
import { openMoment } from '../player/open-in.tsx';
import { call } from '../shell/api.ts';
import { getEntry, updateEntry } from '../shell/notebook.ts';
import { navigate } from '../shell/route.ts';
import { showToast } from '../shell/toasts.tsx';

/** Where a figure was before it was moved or removed. Undoing puts that one back, and touches no other. */
interface Place {
  figure: ReportFigure;
  index: number;
}

export const useFigureHistory = create<{ places: Place[] }>(() => ({ places: [] }));

/** Puts a picture into the report, in the row of `topic`. */
export async function addFigure(
  { png, width, height }: Print,
  about: Pick<ReportFigure, 'topic' | 'caption' | 'reopens'>,
): Promise<void> {
  const figure = { ...about, id: crypto.randomUUID(), image: await call(saveBlob, png), width, height };
  updateEntry(figuresEntry, (figures) => [...figures, figure]);
  showToast({
    text: { zh: '已加入实验报告。', en: 'Added to the lab report.' },
    action: { label: { zh: '去看看', en: 'Show' }, run: () => navigate('report') },
  });
}

export function setCaption(id: string, caption: string): void {
  updateEntry(figuresEntry, (figures) => figures.map((figure) => (figure.id === id ? { ...figure, caption } : figure)));
}

function placeOf(id: string): Place {
  const figures = getEntry(figuresEntry);
  const index = figures.findIndex((figure) => figure.id === id);
  return { figure: figures[index], index };
}

function put(id: string, place: Place | undefined): void {
  updateEntry(figuresEntry, (figures) => {
    const others = figures.filter((figure) => figure.id !== id);
    return place ? others.toSpliced(place.index, 0, place.figure) : others;
  });
}

function change(id: string, to: (figure: ReportFigure) => Place | undefined): void {
  const before = placeOf(id);
  useFigureHistory.setState(({ places }) => ({ places: [...places, before] }));
  put(id, to(before.figure));
}

export function undoFigureChange(): void {
  const { places } = useFigureHistory.getState();
  const last = places.at(-1);
  if (!last) return;
  useFigureHistory.setState({ places: places.slice(0, -1) });
  const caption = placeOf(last.figure.id).figure?.caption ?? last.figure.caption;
  put(last.figure.id, { ...last, figure: { ...last.figure, caption } });
}

export function movePast(id: string, neighbour: string): void {
  change(id, (figure) => ({ figure, index: placeOf(neighbour).index }));
}

export function moveToTopic(id: string, topic: string): void {
  change(id, (figure) => ({ figure: { ...figure, topic }, index: Infinity }));
}

export function removeFigure(id: string): void {
  change(id, () => undefined);
  showToast({
    text: { zh: '图片已删除。', en: 'The figure was removed.' },
    action: { label: { zh: '撤销删除', en: 'Undo removing' }, run: undoFigureChange },
  });
}

/** Brings back the step that a PNG carries, and says whether it carried one. */
export async function reopenPng(png: Uint8Array): Promise<boolean> {
  const [moment, against] = await call(readStamp, png);
  if (moment) await openMoment(moment, against);
  return moment !== undefined;
}

export async function reopenFigure({ image }: ReportFigure): Promise<void> {
  await reopenPng((await call(loadBlob, image))!);
}
