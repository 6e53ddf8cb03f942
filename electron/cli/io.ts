import { once } from 'node:events';
import type { Language } from '../../shared/words.ts';
import { readBytes, readStream } from '../engine/files.ts';

const FLUSH_CHARACTERS = 1 << 16;

export function userLanguage(): Language {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en';
}

/** The bytes of a file, or of standard input when there is no file or it is `-`. */
export function readInput(file: string | undefined, maxBytes: number): Promise<Buffer> {
  return file === undefined || file === '-' ? readStream(process.stdin, 'stdin', maxBytes) : readBytes(file, maxBytes);
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export async function printLines(lines: Iterable<string>): Promise<void> {
  let pending = '';
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < FLUSH_CHARACTERS) continue;
    await write(pending);
    pending = '';
  }
  await write(pending);
}
