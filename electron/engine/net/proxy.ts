import { getProxyForUrl } from 'proxy-from-env';

const SCHEMES = new Map([
  ['PROXY', 'http'],
  ['HTTPS', 'https'],
  ['SOCKS', 'socks5'],
  ['SOCKS5', 'socks5'],
]);

/** The first choice of a PAC answer as a URL, or nothing for `DIRECT`. */
export function readPacAnswer(answer: string): string | undefined {
  const [kind, server] = answer.split(';', 1)[0].trim().split(/\s+/);
  const scheme = SCHEMES.get(kind.toUpperCase());
  return scheme && `${scheme}://${server}`;
}

/** The proxy that HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY name for a URL, in PAC form. */
export async function environmentProxy(url: string): Promise<string> {
  const [scheme, server] = getProxyForUrl(url).split('://');
  if (!server) return 'DIRECT';
  const kind = scheme.startsWith('socks') ? 'SOCKS5' : scheme === 'https' ? 'HTTPS' : 'PROXY';
  return `${kind} ${server}`;
}
