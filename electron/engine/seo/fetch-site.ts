import filenamify from 'filenamify';
import { InputError } from '../../../shared/errors.ts';
import type { Zone } from '../../../shared/labs/crawl/fetching.ts';
import { crawlProblems } from '../../../shared/labs/crawl/problems.ts';
import { ROBOTS_FILE, SITEMAP_FILE } from '../../../shared/labs/seo/model.ts';
import { MAX_REDIRECTS } from '../../algorithms/crawl/limits.ts';
import { Addresses, decodePath } from '../../algorithms/seo/addresses.ts';
import { freePath } from '../../algorithms/seo/mend.ts';
import { isPage, type Served, type Site } from '../../algorithms/seo/site.ts';
import type { Fetcher, Wish } from '../crawl/fetcher.ts';
import { htmlOf } from '../crawl/load-page.ts';
import type { Fetched } from '../crawl/snapshot.ts';
import { headerCharset, isRedirect, isSuccess, mediaType, redirectTarget } from '../net/headers.ts';
import { mayReach } from '../net/resolver.ts';
import { Gathering } from './read-site.ts';

/** How many requests are made beyond the pages. Somebody else's server is asked for little. */
const BUDGET = { public: { resources: 150, links: 10 }, near: { resources: 5000, links: 1000 } };
const GONE = new Set([404, 410]);

/** A file name for a URL, safe on every system. */
function pathFor(url: URL, isHtml: boolean): string {
  const names = url.pathname
    .slice(1)
    .split('/')
    .map((name) => name && filenamify(decodePath(name), { replacement: '_' }));
  const last = names.pop() || 'index';
  return [...names.filter(Boolean), isHtml && !isPage(last) ? `${last}.html` : last].join('/');
}

/**
 * Copies the pages at `urls` that are on the first one's host, with their styles, scripts and images, under the
 * crawler's rules. Links to other pages are tried, to learn which are broken.
 */
export async function fetchSite(
  urls: string[],
  fetcher: Fetcher,
  onFile: (done: number) => void = () => undefined,
): Promise<Site> {
  const first = await fetcher.follow(new URL(urls[0]));
  const problem = htmlOf(first);
  if (typeof problem === 'string')
    throw new InputError(crawlProblems.cannotFetch(urls[0], problem, first.status), 'url');
  const root = new URL('/', first.url);
  const served: Served = { root: root.href, urls: [], redirects: [], failed: [], robotsTags: [] };
  const gathering = new Gathering(root.host);
  const asked = new Set([first.url]);
  const taken = new Set<string>();

  function keep({ url, headers, body }: Fetched, isHtml: boolean): string {
    const path = freePath(pathFor(new URL(url), isHtml), taken);
    taken.add(path.toLowerCase());
    gathering.add(path, { bytes: body, charset: headerCharset(headers) });
    served.urls.push([path, url]);
    if (headers['x-robots-tag']) served.robotsTags.push([path, headers['x-robots-tag']]);
    onFile(gathering.files.size);
    return path;
  }

  async function ask(start: URL, kind: Wish['kind']): Promise<Fetched | undefined> {
    let url: URL | undefined = start;
    let from: Zone = first.zone;
    for (let hops = 0; url?.host === root.host && !asked.has(url.href) && hops <= MAX_REDIRECTS; hops++) {
      asked.add(url.href);
      const fetched: Fetched = await fetcher.fetch(url, { kind, from });
      if (GONE.has(fetched.status)) served.failed.push(url.href);
      if (!isRedirect(fetched.status)) return !fetched.problem && isSuccess(fetched.status) ? fetched : undefined;
      [url, from] = [redirectTarget(fetched.url, fetched.headers), fetched.zone];
      if (url) served.redirects.push([fetched.url, url.href]);
    }
    return undefined;
  }

  async function takeResource(url: URL): Promise<void> {
    const fetched = await ask(url, 'resource');
    // Some servers answer every unknown address with their homepage.
    if (fetched && mediaType(fetched.headers) !== 'text/html') keep(fetched, false);
  }

  const home = keep(first, true);
  for (const url of urls.slice(1)) {
    const fetched = await ask(new URL(url), 'page');
    if (fetched && typeof htmlOf(fetched) !== 'string') keep(fetched, true);
  }
  for (const name of [ROBOTS_FILE, SITEMAP_FILE]) await takeResource(new URL(name, root));

  const site = { ...gathering.finish(home), served };
  const budget = { ...BUDGET[mayReach(first.zone, 'practice') ? 'near' : 'public'] };
  const pages = new Addresses(site, served.root);
  for (const path of gathering.files.keys()) {
    for (const { url, reference } of pages.linksOf(path)) {
      if (url?.host !== root.host || asked.has(url.href) || reference.kind === 'hint') continue;
      if (reference.kind !== 'link' && budget.resources-- > 0) await takeResource(url);
      else if (reference.kind === 'link' && budget.links-- > 0) await ask(url, 'page');
    }
  }
  return site;
}
