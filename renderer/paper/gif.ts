import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Progress } from '../../shared/api/call.ts';
import { printSheet, sheetOf, type Shot } from './print.ts';
import { spreadSteps } from './spread-steps.ts';

export const MAX_GIF_FRAMES = 80;
const FRAME_MS = 900;
const LAST_FRAME_MS = 3000;
const COLOURS = 128;

/** A whole run as an animation. A long run is shown by evenly spread steps. */
export async function animate(
  { trace, selected }: Shot,
  report: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const steps = spreadSteps(trace.steps.length, MAX_GIF_FRAMES);
  const total = 2 * steps.length;
  const prints = [];
  for (const index of steps) {
    signal.throwIfAborted();
    prints.push(await printSheet(sheetOf([{ trace, index, selected }]), 1));
    report({ done: prints.length, total });
  }

  const [width, height] = [
    Math.max(...prints.map((print) => print.width)),
    Math.max(...prints.map((print) => print.height)),
  ];
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  const gif = GIFEncoder();
  for (const [frame, { png }] of prints.entries()) {
    signal.throwIfAborted();
    canvas.fillStyle = '#fff';
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(await createImageBitmap(new Blob([png as BlobPart])), 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const palette = quantize(data, COLOURS);
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: frame < prints.length - 1 ? FRAME_MS : LAST_FRAME_MS,
    });
    report({ done: prints.length + frame + 1, total });
  }
  gif.finish();
  return gif.bytes();
}
