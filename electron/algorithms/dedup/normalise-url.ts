const ESCAPE = /%[0-9a-f]{2}/gi;
const UNRESERVED = /[\w.~-]/;

function normaliseEscape(escape: string): string {
  const character = String.fromCharCode(Number.parseInt(escape.slice(1), 16));
  return UNRESERVED.test(character) ? character : escape.toUpperCase();
}

/** An address without its fragment. In a parsed URL, the first `#` always starts the fragment. */
export function withoutFragment(href: string): string {
  const hash = href.indexOf('#');
  return hash < 0 ? href : href.slice(0, hash);
}

/**
 * One spelling for every spelling of an address (RFC 3986, 6.2.2): scheme and host in lower case, no dot segments,
 * default port or fragment, and escapes in one form. Escaped bytes are never read as text, so GBK queries survive.
 */
export function normaliseUrl(url: URL): string {
  const href = withoutFragment(url.href);
  return href.includes('%') ? href.replace(ESCAPE, normaliseEscape) : href;
}
