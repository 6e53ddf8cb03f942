import { getDomain } from 'tldts';
import { isPracticeHost } from '../../../shared/practice-web.ts';

export type Scope = 'host' | 'site' | 'any';

/** No host name holds a space. */
const PRACTICE_WEB = 'practice web';

/** The registrable domain, such as `pku.edu.cn`. An address, or a name with no domain, is a site with its port. */
export function siteOf(url: URL): string {
  if (isPracticeHost(url.hostname)) return PRACTICE_WEB;
  // Private suffixes count, so that one student's page on github.io is not the same site as everybody else's.
  return getDomain(url.hostname, { allowPrivateDomains: true }) ?? url.host;
}

/** The part of the web that a crawl stays in. */
export class Territory {
  readonly #scope: Scope;
  readonly #homes = new Set<string>();
  readonly #known = new Map<string, boolean>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Takes in the start URL, or where it redirects. */
  include(url: URL): void {
    this.#homes.add(this.#regionOf(url));
    this.#known.clear();
  }

  contains(url: URL): boolean {
    if (this.#scope === 'any') return true;
    const { host } = url;
    if (!this.#known.has(host)) this.#known.set(host, this.#homes.has(this.#regionOf(url)));
    return this.#known.get(host) === true;
  }

  #regionOf(url: URL): string {
    return this.#scope === 'host' ? url.host : siteOf(url);
  }
}
