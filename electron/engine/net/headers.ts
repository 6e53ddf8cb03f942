import { isWebUrl } from '../../../shared/labs/crawl/typed-url.ts';
import type { Headers } from './request.ts';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

export function isRedirect(status: number): boolean {
  return REDIRECTS.has(status);
}

/** Such as `text/html`, or empty. */
export function mediaType(headers: Headers): string {
  return (headers['content-type'] ?? '').split(/[;,\s]/, 1)[0].toLowerCase();
}

export function mayBeHtml(headers: Headers): boolean {
  return ['text/html', 'application/xhtml+xml', ''].includes(mediaType(headers));
}

/** The charset that the Content-Type header names. */
export function headerCharset(headers: Headers): string | undefined {
  return /charset\s*=\s*["']?([\w.:-]+)/i.exec(headers['content-type'] ?? '')?.[1];
}

/** Where a redirect leads. Raw bytes in Location are sent back as they came, whether UTF-8 or GBK, as browsers do. */
export function redirectTarget(url: string, headers: Headers): URL | undefined {
  if (!headers.location) return undefined;
  const escaped = headers.location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const target = URL.parse(escaped, url);
  if (!target || !isWebUrl(target)) return undefined;
  target.hash = target.username = target.password = '';
  return target;
}

/** How long Retry-After asks to wait, given in seconds or as a date. */
export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers['retry-after']?.trim() ?? '';
  // A date is measured against the server's own clock where it gives one.
  const now = Date.parse(headers.date) || Date.now();
  const wait = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
