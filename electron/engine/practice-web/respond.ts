import { hash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { extname } from 'node:path';
import iconv from 'iconv-lite';
import { isPracticeHost, PRACTICE_DAY_HEADER } from '../../../shared/practice-web.ts';
import { calendarPage } from './calendar.ts';
import { cataloguePage } from './catalogue.ts';
import { siteSource, type PageSource } from './content.ts';
import { editionOf, renderPage } from './render.ts';

export interface PracticeResponse {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

const FIRST_EDITION = Date.UTC(2026, 9, 12);
const DAY_MS = 24 * 60 * 60 * 1000;
const HTML = 'text/html; charset=utf-8';

const FILE_TYPES = new Map([
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.wav', 'audio/wav'],
  ['.json', 'application/json'],
  ['.csv', 'text/csv; charset=utf-8'],
]);

const MADE_ON_REQUEST = new Map([
  ['calendar.test/calendar', calendarPage],
  ['phonedb.test/search', cataloguePage],
]);

const NOT_FOUND: PracticeResponse = {
  status: 404,
  headers: { 'content-type': HTML },
  body: Buffer.from('<!DOCTYPE html><title>404 找不到网页</title><h1>找不到网页</h1><p>它可能已被删除，或者换了地址。'),
};

function found(type: string, body: Uint8Array, edition = 0): PracticeResponse {
  const headers = {
    'content-type': type,
    etag: `"${hash('md5', body).slice(0, 16)}"`,
    'last-modified': new Date(FIRST_EDITION + edition * DAY_MS).toUTCString(),
  };
  return { status: 200, headers, body };
}

function pageResponse(page: PageSource, day: number): PracticeResponse {
  const { redirect, status, charset } = page.fields;
  if (redirect) return { status: Number(status ?? 301), headers: { location: redirect }, body: Buffer.alloc(0) };
  const html = renderPage(page, day);
  const edition = editionOf(page, day);
  if (!charset) return found(HTML, Buffer.from(html), edition);
  return found(
    charset === 'gbk-in-header' ? 'text/html; charset=GBK' : 'text/html',
    iconv.encode(html, 'gbk'),
    edition,
  );
}

function resource(url: URL, day: number): PracticeResponse {
  if (!isPracticeHost(url.host)) return NOT_FOUND;
  const { pages, files } = siteSource(url.host);
  const page = pages.get(url.pathname) ?? MADE_ON_REQUEST.get(url.host + url.pathname)?.(url);
  if (page) return pageResponse(page, day);
  const name = url.pathname.slice(1);
  const type = name === 'robots.txt' ? 'text/plain; charset=utf-8' : FILE_TYPES.get(extname(name));
  const file = files.get(name);
  return type && file ? found(type, file) : NOT_FOUND;
}

/** If-None-Match outranks If-Modified-Since (RFC 9110, 13.1.3). */
function isUnchanged(request: IncomingHttpHeaders, response: PracticeResponse['headers']): boolean {
  const tags = request['if-none-match'];
  if (tags !== undefined) return tags === '*' || tags.includes(response.etag);
  return Date.parse(response['last-modified']) <= Date.parse(request['if-modified-since'] ?? '');
}

/** What the practice web answers to a GET. Header names are in lower case, as Node gives them. */
export function respond(url: string | URL, headers: IncomingHttpHeaders = {}): PracticeResponse {
  const response = resource(new URL(url), Number(headers[PRACTICE_DAY_HEADER]) || 0);
  if (response.status !== 200 || !isUnchanged(headers, response.headers)) return response;
  return { ...response, status: 304, body: Buffer.alloc(0) };
}
