import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// This file runs from the source tree in tests and from a bundle in the app, at different depths.
function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : packageRoot(dirname(folder));
}

const root = packageRoot(import.meta.dirname);

/** A file that ships with the app, such as `content/…` or `dist/data/…`. */
export function appPath(...parts: string[]): string {
  return join(root, ...parts);
}
