import { once } from 'node:events';
import type { Language } from '../../shared/words.ts';
import { readBytes, tooLarge } from '../engine/files.ts';

const FLUSH_CHARACTERS = 1 << 16;

export function userLanguage(): Language {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en';
}

/** The bytes of a file, or of standard input when there is no file or it is `-`. */
export async function readInput(file: string | undefined, maxBytes: number): Promise<Buffer> {
  if (file !== undefined && file !== '-') return readBytes(file, maxBytes);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge('stdin', maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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
