import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../../shared/errors.ts';
import { MEGABYTE } from '../../shared/limits.ts';
import { decodeText } from '../algorithms/common/decode.ts';

export interface ZipLimits {
  maxFiles: number;
  /** Of the wanted files together, once unpacked. */
  maxBytes: number;
  /** Only these are unpacked. By default, all. */
  wanted?: (path: string) => boolean;
}

const MAX_PATH_CHARACTERS = 1000;

function refuse(name: string, zh: string, en: string): InputError {
  return new InputError({ zh: `无法打开“${name}”：${zh}。`, en: `Cannot open “${name}”: ${en}.` });
}

/** Windows writes names in the system's charset and does not say which. All of them together tell better than one. */
function charsetOfNames(zip: Uint8Array, count: () => void): string {
  const names: Uint8Array[] = [];
  unzipSync(zip, {
    filenameDecoder(bytes) {
      names.push(bytes, Buffer.from('\n'));
      return '';
    },
    filter() {
      count();
      return false;
    },
  });
  return decodeText(Buffer.concat(names)).charset;
}

function cleanPath(entry: string, name: string): string {
  const parts = entry.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  if (parts.includes('..') || /^[a-z]:|\0/i.test(entry) || entry.length > MAX_PATH_CHARACTERS) {
    const shown = entry.slice(0, 100);
    throw refuse(name, `其中的路径“${shown}”不安全或太长`, `its path “${shown}” is unsafe or too long`);
  }
  return parts.join('/');
}

function unpack(zip: Uint8Array, name: string, { maxFiles, maxBytes, wanted }: ZipLimits): Map<string, Uint8Array> {
  let entries = 0;
  const charset = charsetOfNames(zip, () => {
    if (++entries > maxFiles) throw refuse(name, `文件超过了 ${maxFiles} 个`, `it holds over ${maxFiles} files`);
  });
  let total = 0;
  const filter = (file: UnzipFileInfo): boolean => {
    if (/[\\/]$/.test(file.name)) return false;
    const path = cleanPath(file.name, name);
    if (path === '' || wanted?.(path) === false) return false;
    // fflate unpacks into a buffer of the stated size, so a file that understates it cannot take more memory.
    total += Math.max(file.size, file.originalSize);
    if (total <= maxBytes) return true;
    const megabytes = Math.round(maxBytes / MEGABYTE);
    throw refuse(name, `解压后超过了 ${megabytes} MB`, `it unpacks to over ${megabytes} MB`);
  };
  const files = unzipSync(zip, { filter, filenameDecoder: (bytes) => decodeText(bytes, charset).text });
  return new Map(Object.entries(files).map(([entry, bytes]) => [cleanPath(entry, name), bytes]));
}

/** The files of a zip, by relative paths with `/` that stay inside it. `name` is what errors call it. */
export function readZip(zip: Uint8Array, name: string, limits: ZipLimits): Map<string, Uint8Array> {
  try {
    return unpack(zip, name, limits);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw refuse(name, '文件已损坏、设了密码，或者不是 zip 格式', 'it is damaged, has a password, or is not a zip');
  }
}
