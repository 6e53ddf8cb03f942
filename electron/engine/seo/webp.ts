import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import resize, { initResize } from '@jsquash/resize';
import encodeWebp, { init as initWebp } from '@jsquash/webp/encode.js';
import decodeBmp from 'decode-bmp';
import { unzipSync } from 'fflate';
import { imageSize } from 'image-size';
import { readFileSync } from 'node:fs';

const MAX_PIXELS = 50_000_000;
const QUALITY = { jpg: 82, other: 92 };

let ready: Promise<unknown> | undefined;

function loadCodecs(archive: string): Promise<unknown> {
  const { jpeg, png, resize: scaler, webp } = unzipSync(readFileSync(archive));
  const quietly = (wasmBinary: Uint8Array): object => ({ wasmBinary, printErr: () => undefined });
  return Promise.all([initJpeg(quietly(jpeg)), initPng(png), initResize(scaler), initWebp(quietly(webp))]);
}

function bitmapOf(buffer: ArrayBuffer): ImageData {
  const { data, width, height } = decodeBmp(buffer);
  return { data: new Uint8ClampedArray(data), width, height, colorSpace: 'srgb' };
}

async function decode(bytes: Uint8Array, type: string | undefined): Promise<ImageData> {
  const { buffer } = new Uint8Array(bytes);
  if (type === 'jpg') return decodeJpeg(buffer, { preserveOrientation: true });
  return type === 'png' ? decodePng(buffer) : bitmapOf(buffer);
}

/** A JPEG, PNG or BMP as WebP. Nothing for one that is damaged or too large to decode. */
export async function toWebp(bytes: Uint8Array, maxWidth: number, codecs: string): Promise<Uint8Array | undefined> {
  await (ready ??= loadCodecs(codecs));
  try {
    const { width, height, type } = imageSize(bytes);
    if (width * height > MAX_PIXELS) return undefined;
    let image = await decode(bytes, type);
    if (image.width > maxWidth) {
      image = await resize(image, {
        width: maxWidth,
        height: Math.max(1, Math.round((image.height * maxWidth) / image.width)),
      });
    }
    const lossy = await encodeWebp(image, { quality: type === 'jpg' ? QUALITY.jpg : QUALITY.other });
    // A drawing or a screenshot is often smaller without loss.
    const isTried = type === 'png' && lossy.byteLength * 2 > bytes.length;
    const lossless = isTried ? await encodeWebp(image, { lossless: 1 }) : lossy;
    return new Uint8Array(lossless.byteLength < lossy.byteLength ? lossless : lossy);
  } catch {
    return undefined;
  }
}
