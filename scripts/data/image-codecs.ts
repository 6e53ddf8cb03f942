import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { appPath } from '../../electron/engine/paths.ts';
import { CODECS_FILE } from '../../electron/engine/seo/tools.ts';
import type { DataFile } from '../build-data.ts';

/** WebAssembly is not bundled with the code, so it ships as data. Each folder holds its codec's own licence. */
export const CODECS = {
  jpeg: { folder: '@jsquash/jpeg/codec', file: 'dec/mozjpeg_dec.wasm' },
  png: { folder: '@jsquash/png/codec', file: 'pkg/squoosh_png_bg.wasm' },
  resize: { folder: '@jsquash/resize/lib/resize', file: 'pkg/squoosh_resize_bg.wasm' },
  webp: { folder: '@jsquash/webp/codec', file: 'enc/webp_enc_simd.wasm' },
};

const PATHS = Object.entries(CODECS).map(([name, { folder, file }]) => [name, `node_modules/${folder}/${file}`]);

function make(): Uint8Array {
  return zipSync(Object.fromEntries(PATHS.map(([name, path]) => [name, readFileSync(appPath(path))])));
}

export default { name: CODECS_FILE, sources: PATHS.map(([, path]) => path), make } satisfies DataFile;
