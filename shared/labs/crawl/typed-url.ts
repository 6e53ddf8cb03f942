import { InputError } from '../../errors.ts';
import { crawlProblems } from './problems.ts';

const MAX_TYPED_LENGTH = 8192;
/** A colon before a port number does not end a scheme. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i;
const HOST = /^(\[[\da-f:]+\]|[\w-]+(\.[\w-]+)*\.?)$/;
/** The URL parser would make a host of a path, of a scheme that lacks its colon, and of a bare number. */
const NO_HOST = /^\/(?!\/)|^https?\/\/|^\d+$/i;

export function isWebUrl(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

/** Reads an address as people type or paste it: with no `http://`, in quotes, or with full-width punctuation. */
export function readTypedUrl(typed: string, field = 'url'): URL {
  const text = typed.trim().replace(/^["'“‘<《](.*)["'”’>》]$/, '$1');
  if (text === '') throw new InputError(crawlProblems.noUrl(), field);
  // Only the part before the path is folded, since a path may really hold full-width characters.
  const folded = text.replace(/^(.{0,5}[:：])?([/／]{2})?[^/／?#]*[/／]?/, (start) => start.normalize('NFKC'));
  const url = URL.parse(SCHEME.test(folded) ? folded : `http://${folded.replace(/^\/\//, '')}`);
  if (!url || !isWebUrl(url) || !HOST.test(url.hostname) || NO_HOST.test(folded) || text.length > MAX_TYPED_LENGTH) {
    throw new InputError(crawlProblems.badUrl(text.slice(0, 200)), field);
  }
  url.hash = url.username = url.password = '';
  return url;
}
