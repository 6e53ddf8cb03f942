import { InputError } from '../../../shared/errors.ts';
import type { FetchProblem, Zone } from '../../../shared/labs/crawl/fetching.ts';
import { crawlProblems } from '../../../shared/labs/crawl/problems.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import type { PageSource } from '../../../shared/sources.ts';
import { decodeText, type DecodedText } from '../../algorithms/common/decode.ts';
import type { EngineContext } from '../context.ts';
import { headerCharset, isSuccess, mayBeHtml } from '../net/headers.ts';
import { withFetcher } from './fetcher.ts';
import type { Fetched } from './snapshot.ts';

/** How far into a page a browser looks for signs of a binary file. */
const BINARY_PROBE_CHARACTERS = 1445;
const MAX_CONTROL_SHARE = 0.02;

export interface LoadedPage {
  /** After redirects. Absent for a page that the student pasted or dropped. */
  url?: string;
  html: string;
  charset: string;
  /** Give it as `from` when fetching what the page refers to. */
  zone: Zone;
}

function looksBinary(text: string): boolean {
  const probe = text.slice(0, BINARY_PROBE_CHARACTERS);
  const controls = probe.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > probe.length * MAX_CONTROL_SHARE;
}

/** A response's HTML, or why it has none. */
export function htmlOf({ problem, status, headers, body }: Fetched): DecodedText | FetchProblem {
  if (problem) return problem;
  if (!isSuccess(status)) return 'status';
  if (!mayBeHtml(headers)) return 'not-html';
  try {
    const decoded = decodeText(body, headerCharset(headers));
    return looksBinary(decoded.text) ? 'not-html' : decoded;
  } catch {
    return 'garbled';
  }
}

/** The page that a lab works on. One that cannot be had is an `InputError` at the field `url`. */
export async function loadPage(source: PageSource, context: EngineContext, replayOnly = false): Promise<LoadedPage> {
  // A pasted page may have come from anywhere, so it is not trusted with private addresses.
  if (source.kind === 'html') return { html: source.html, charset: 'utf-8', zone: 'practice' };
  const url = readTypedUrl(source.url);
  const fetched = await withFetcher(context, { snapshot: source.snapshot, replayOnly }, (fetcher) =>
    fetcher.follow(url),
  );
  const page = htmlOf(fetched);
  if (typeof page === 'string') throw new InputError(crawlProblems.cannotFetch(url.href, page, fetched.status), 'url');
  return { url: fetched.url, html: page.text, charset: page.charset, zone: fetched.zone };
}
