import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { appPath } from '../../electron/engine/paths.ts';
import { CODECS_FILE } from '../../electron/engine/seo/tools.ts';
import type { DataFile } from '../build-data.ts';

/** WebAssembly is not bundled with the code, so it ships as data. */
const CODECS = {
  jpeg: 'node_modules/@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  png: 'node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  resize: 'node_modules/@jsquash/resize/lib/resize/pkg/squoosh_resize_bg.wasm',
  webp: 'node_modules/@jsquash/webp/codec/enc/webp_enc_simd.wasm',
};

function make(): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(CODECS).map(([name, path]) => [name, readFileSync(appPath(path))])));
}

export default { name: CODECS_FILE, sources: Object.values(CODECS), make } satisfies DataFile;
