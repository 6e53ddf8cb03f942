import { imageSize } from 'image-size';
import { MAX_PICTURE_BYTES, readStamp } from '../../shared/api/report.ts';
import { InputError } from '../../shared/errors.ts';
import { readFileBytes } from '../controls/file-button.tsx';
import type { Print } from '../paper/print.ts';
import { call } from '../shell/api.ts';
import { addFigure } from './figures.ts';

export const PICTURE_TYPES = '.png,.jpg,.jpeg,.gif,.webp,.bmp';

const MAX_PIXELS = 120_000_000;
// Sharp across a printed page, without making a Word file of camera photos too large to send.
const MAX_KEPT_WIDTH = 2000;

function unreadable({ name }: File): InputError {
  return new InputError({
    zh: `“${name}”不是能识别的图片。请用 PNG、JPEG、GIF、WebP 或 BMP，且不超过 1.2 亿像素。`,
    en: `“${name}” is not a picture that can be read. Use PNG, JPEG, GIF, WebP or BMP, of up to 120 megapixels.`,
  });
}

async function decode(file: File, bytes: Uint8Array): Promise<ImageBitmap> {
  try {
    // The header is read first, so that a small file which claims a vast size is never unpacked.
    const { width, height } = imageSize(bytes);
    if (width * height <= MAX_PIXELS) return await createImageBitmap(file);
  } catch {
    // Told below, like a picture that is too large.
  }
  throw unreadable(file);
}

async function toPng(bitmap: ImageBitmap): Promise<Uint8Array> {
  const scale = Math.min(1, MAX_KEPT_WIDTH / bitmap.width);
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Puts the student's own pictures into a row of the report. */
export async function addPictures(files: File[], topic: string): Promise<void> {
  for (const file of files) {
    const bytes = await readFileBytes(file, MAX_PICTURE_BYTES);
    const bitmap = await decode(file, bytes);
    const reopens = (await call(readStamp, bytes)).length > 0;
    const print: Print = { png: reopens ? bytes : await toPng(bitmap), width: bitmap.width, height: bitmap.height };
    bitmap.close();
    // A pasted screenshot is always called image.png, which is no caption.
    await addFigure(print, { topic, reopens, caption: file.name.replace(/\.\w+$/, '').replace(/^image$/, '') });
  }
}
