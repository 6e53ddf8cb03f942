import { InputError } from './errors.ts';

export const MEGABYTE = 1024 * 1024;

export function tooLarge(name: string, maxBytes: number): InputError {
  const megabytes = Math.round(maxBytes / MEGABYTE);
  return new InputError({
    zh: `“${name}”太大了，上限是 ${megabytes} MB。`,
    en: `“${name}” is too large. The limit is ${megabytes} MB.`,
  });
}
