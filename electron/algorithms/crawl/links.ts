import iconv from 'iconv-lite';
import { isWebUrl } from '../../../shared/labs/crawl/typed-url.ts';

const NON_ASCII = /\P{ASCII}/u;
/** Pages in these send queries in UTF-8. */
const UNICODE_CHARSET = /^(utf|ucs|(us-)?ascii)/i;
const QUESTION_MARK = 0x3f;

function escapeInCharset(character: string, charset: string): string {
  const bytes = iconv.encode(character, charset);
  // What the charset lacks goes as a character reference, as from a form.
  if (bytes.length === 1 && bytes[0] === QUESTION_MARK) return `%26%23${character.codePointAt(0)}%3B`;
  return bytes.toString('hex').toUpperCase().replace(/../g, '%$&');
}

/** A browser sends a link's path in UTF-8, but its query in the page's own charset. */
function encodeQuery(href: string, charset: string): string {
  const start = href.indexOf('?');
  if (start < 0 || !NON_ASCII.test(href) || UNICODE_CHARSET.test(charset) || !iconv.encodingExists(charset))
    return href;
  return (
    href.slice(0, start) + href.slice(start).replace(/\P{ASCII}/gu, (character) => escapeInCharset(character, charset))
  );
}

/** The http(s) address that a link leads to, or nothing for `mailto:`, `javascript:` and the malformed. */
export function resolveLink(href: string, base: string, charset: string): URL | undefined {
  const hash = href.indexOf('#');
  const url = URL.parse(encodeQuery(hash < 0 ? href : href.slice(0, hash), charset), base);
  if (!url || !isWebUrl(url)) return undefined;
  if (url.username || url.password) url.username = url.password = '';
  return url;
}

/** The target in `5; url='next.html'`, read as leniently as HTML does. */
export function refreshTarget(content: string): string | undefined {
  const rest = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?(.+)/is.exec(content)?.[1].trim();
  if (!rest) return undefined;
  return rest[0] === '"' || rest[0] === "'" ? rest.split(rest[0], 2)[1] : rest;
}

const FILE_EXTENSION =
  /\.(jpe?g|png|gif|webp|svg|ico|bmp|mp[34]|avi|mov|flv|wmv|wav|zip|rar|7z|gz|tar|iso|exe|msi|apk|dmg|pdf|docx?|xlsx?|pptx?|wps|css|woff2?)$/i;

/** Asking for these would only cost the server a request. With a query, the name may hide a page. */
export function namesFile(url: URL): boolean {
  return FILE_EXTENSION.test(url.href) && url.search === '';
}
