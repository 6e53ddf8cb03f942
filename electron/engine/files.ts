import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Attachment } from '../../shared/api/shell.ts';
import { InputError } from '../../shared/errors.ts';
import { tooLarge } from '../../shared/limits.ts';
import type { Localised } from '../../shared/words.ts';

const IN_USE: Localised = {
  zh: '没有权限，或者文件正被 Word 等程序打开',
  en: 'permission was denied, or another program such as Word has it open',
};

const REASONS: Record<string, Localised> = {
  ENOENT: { zh: '文件或它所在的文件夹不存在', en: 'it or its folder does not exist' },
  ENOTDIR: { zh: '路径中有一段不是文件夹', en: 'part of the path is not a folder' },
  EISDIR: { zh: '这是一个文件夹', en: 'it is a folder' },
  ENAMETOOLONG: { zh: '名字太长', en: 'its name is too long' },
  ELOOP: { zh: '符号链接绕成了圈', en: 'its symbolic links go round in a circle' },
  ENOSPC: { zh: '磁盘已满', en: 'the disk is full' },
  EROFS: { zh: '磁盘是只读的', en: 'the disk is read-only' },
  EACCES: IN_USE,
  EPERM: IN_USE,
  EBUSY: IN_USE,
};

/** Puts a failure of the file system into the user's words. Other errors pass through. */
export function explainFileError(error: unknown, path: string, action: 'read' | 'write'): unknown {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
  if (!reason) return error;
  return new InputError({
    zh: `无法${action === 'read' ? '读取' : '写入'}“${path}”：${reason.zh}。`,
    en: `Cannot ${action} “${path}”: ${reason.en}.`,
  });
}

/** Reads a stream to its end, and stops as soon as it passes the limit. */
export async function readStream(stream: AsyncIterable<Buffer>, name: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(name, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a user's file, refusing one past the limit before reading any of it. */
export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (file.size > maxBytes) throw tooLarge(path, maxBytes);
    // A pipe or a device does not know its size.
    return await (file.isFile() ? readFile(path) : readStream(createReadStream(path), path, maxBytes));
  } catch (error) {
    throw explainFileError(error, path, 'read');
  }
}

/** Lets `write` fill a file beside the target, then swaps it in, so the target is never half-written. */
export async function replaceFile(path: string, write: (draft: string) => void | Promise<void>): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    await write(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw explainFileError(error, path, 'write');
  }
}

/** The attachments go first, so the file never names one that is missing. */
export function writeWhole(path: string, data: Uint8Array | string, attachments: Attachment[] = []): Promise<void> {
  return replaceFile(path, async (draft) => {
    await writeFile(draft, data, { flush: true });
    for (const attachment of attachments) {
      const folder = join(dirname(path), attachment.folder);
      await mkdir(folder, { recursive: true });
      await writeWhole(join(folder, attachment.name), attachment.data);
    }
  });
}
