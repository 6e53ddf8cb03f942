import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { APP_ORIGIN } from '../../shared/bridge.ts';
import { appPath } from '../engine/paths.ts';

// A previewed page inherits this policy. Its styles are inline and its images are data: URLs, so it can load nothing.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** An empty page that may run nothing and load nothing, to pour somebody else's HTML into. */
export const INERT_PAGE = 'inert';
const INERT_POLICY =
  "default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:; form-action 'none'";

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function respond({ url }: Request): Promise<Response> {
  // The URL parser has resolved dot segments, and the path is never percent-decoded, so it cannot leave the folder.
  const { pathname } = new URL(url);
  if (pathname === `/${INERT_PAGE}`) {
    return new Response('', { headers: { 'content-type': TYPES['.html'], 'content-security-policy': INERT_POLICY } });
  }
  const type = TYPES[extname(pathname)];
  const served = type && url.startsWith(`${APP_ORIGIN}/`) && !pathname.includes('\\');
  const body = served && (await readFile(join(appPath('dist/renderer'), pathname)).catch(() => undefined));
  if (!body) return new Response(null, { status: 404 });
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY } });
}

export function serveApp(): void {
  protocol.handle('app', respond);
}
