import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { momentsSchema } from '../../../shared/api/report.ts';
import { InputError } from '../../../shared/errors.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { Moment } from '../../../shared/run.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
// Length, type and checksum.
const CHUNK_FRAME = 12;
const HEADER_END = SIGNATURE.length + CHUNK_FRAME + 13;
// An iTXt chunk's keyword, its "compressed" flag and method, and its empty language and translated keyword.
const STAMP_HEAD = Buffer.from('SpiderLab\0\x01\0\0\0', 'latin1');
const MAX_STAMP_BYTES = 128 * MEGABYTE;
const PER_METRE = 1;

const UNREADABLE = {
  zh: '这张图里记录的步骤读不出来：它已损坏，或者来自更新版本的 SpiderLab。',
  en: 'The step recorded in this picture cannot be read. It is damaged, or comes from a newer SpiderLab.',
};

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type, 'latin1'), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** Adds the moments, and a pixel density that makes Word insert the picture `centimetres` wide. */
export function stamp(bytes: Uint8Array, moments: Moment[], centimetres: number): Buffer {
  const png = asBuffer(bytes);
  const pixelsPerMetre = Math.round((png.readUInt32BE(SIGNATURE.length + 8) * 100) / centimetres);
  const density = Buffer.alloc(9, PER_METRE);
  for (const offset of [0, 4]) density.writeUInt32BE(pixelsPerMetre, offset);
  const text = Buffer.concat([STAMP_HEAD, deflateSync(JSON.stringify(moments))]);
  return Buffer.concat([
    png.subarray(0, HEADER_END),
    chunk('pHYs', density),
    chunk('iTXt', text),
    png.subarray(HEADER_END),
  ]);
}

function findStamp(png: Buffer): Buffer | undefined {
  if (!png.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return undefined;
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= png.length; at += CHUNK_FRAME + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) !== 'iTXt') continue;
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    if (data.subarray(0, STAMP_HEAD.length).equals(STAMP_HEAD)) return data.subarray(STAMP_HEAD.length);
  }
  return undefined;
}

export function momentsIn(bytes: Uint8Array): Moment[] {
  const packed = findStamp(asBuffer(bytes));
  if (!packed) return [];
  try {
    return momentsSchema.parse(JSON.parse(inflateSync(packed, { maxOutputLength: MAX_STAMP_BYTES }).toString()));
  } catch {
    throw new InputError(UNREADABLE);
  }
}
