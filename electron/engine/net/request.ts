import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, zstdDecompressSync } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { MEGABYTE } from '../../../shared/limits.ts';
import type { FetchProblem } from '../../../shared/labs/crawl/fetching.ts';

/** Before and after unpacking. */
const MAX_BODY_BYTES = 10 * MEGABYTE;
export const NO_BODY: Uint8Array = new Uint8Array();

export type Headers = Record<string, string>;

export interface Answer {
  status: number;
  headers: Headers;
  body: Uint8Array;
  problem?: FetchProblem;
}

export interface RequestOptions {
  headers: Headers;
  /** For the whole exchange. Half of it is allowed for silence. */
  timeoutMs: number;
  /** Turns a response away by its headers, before its body is downloaded. */
  refuse?: (status: number, headers: Headers) => FetchProblem | undefined;
}

const LIMIT = { maxOutputLength: MAX_BODY_BYTES };
const ZLIB_METHOD = 8;

const UNPACKERS = new Map<string, (bytes: Uint8Array) => Uint8Array>([
  ['gzip', (bytes) => gunzipSync(bytes, LIMIT)],
  ['x-gzip', (bytes) => gunzipSync(bytes, LIMIT)],
  ['br', (bytes) => brotliDecompressSync(bytes, LIMIT)],
  ['zstd', (bytes) => zstdDecompressSync(bytes, LIMIT)],
  // Servers send deflate both with and without its zlib wrapper.
  ['deflate', (bytes) => ((bytes[0] & 0x0f) === ZLIB_METHOD ? inflateSync : inflateRawSync)(bytes, LIMIT)],
]);

function unpack(packed: Uint8Array, encodings: string | undefined): Pick<Answer, 'body' | 'problem'> {
  if (!encodings || packed.length === 0) return { body: packed };
  try {
    const names = encodings.toLowerCase().split(',').slice(-UNPACKERS.size);
    return { body: names.reduceRight((bytes, name) => UNPACKERS.get(name.trim())?.(bytes) ?? bytes, packed) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : code === 'Z_BUF_ERROR' ? 'cut-short' : 'garbled';
    return { body: NO_BODY, problem };
  }
}

function problemOf(error: NodeJS.ErrnoException, hasAnswered: boolean): FetchProblem {
  const code = error.code ?? '';
  if (code === 'UND_ERR_HEADERS_TIMEOUT' || code === 'UND_ERR_BODY_TIMEOUT') return 'timeout';
  if (hasAnswered) return 'cut-short';
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return 'tls';
  return error.name === 'HTTPParserError' || code === 'UND_ERR_HEADERS_OVERFLOW' ? 'garbled' : 'unreachable';
}

/** These cannot be lists, so of several the last counts. */
const SINGLE_HEADERS = new Set(['content-type', 'location', 'retry-after']);

function flatten(received: Record<string, string | string[] | undefined>): Headers {
  const entries = Object.entries(received).filter(([name]) => name !== 'set-cookie');
  return Object.fromEntries(
    entries.map(([name, value = '']) => {
      if (typeof value === 'string') return [name, value];
      return [name, SINGLE_HEADERS.has(name) ? value[value.length - 1] : value.join(', ')];
    }),
  );
}

/** One GET, with no redirect followed. It never rejects: whatever goes wrong is the answer's `problem`. */
export function request(dispatcher: Dispatcher, url: URL, options: RequestOptions): Promise<Answer> {
  return new Promise((resolve) => {
    let status = 0;
    let headers: Headers = {};
    let size = 0;
    let running: Dispatcher.DispatchController | undefined;
    const chunks: Buffer[] = [];
    const deadline = setTimeout(giveUp, options.timeoutMs, 'timeout');

    function finish(outcome: Pick<Answer, 'body' | 'problem'>): void {
      clearTimeout(deadline);
      chunks.length = 0;
      resolve({ status, headers, ...outcome });
    }

    function giveUp(problem: FetchProblem): void {
      finish({ body: NO_BODY, problem });
      running?.abort(new Error(problem));
    }

    const silence = options.timeoutMs / 2;
    const path = url.href.slice(url.origin.length);
    dispatcher.dispatch(
      {
        origin: url.origin,
        path,
        method: 'GET',
        headers: options.headers,
        headersTimeout: silence,
        bodyTimeout: silence,
      },
      {
        onRequestStart(controller) {
          running = controller;
        },
        onResponseStart(_, code, received) {
          if (code < 200) return;
          status = code;
          headers = flatten(received);
          const problem = options.refuse?.(status, headers);
          if (problem) giveUp(problem);
        },
        onResponseData(_, chunk) {
          size += chunk.length;
          if (size > MAX_BODY_BYTES) giveUp('too-large');
          else chunks.push(chunk);
        },
        onResponseEnd: () => finish(unpack(Buffer.concat(chunks), headers['content-encoding'])),
        onResponseError: (_, error) => finish({ body: NO_BODY, problem: problemOf(error, status > 0) }),
      },
    );
  });
}
