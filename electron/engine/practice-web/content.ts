import { readdirSync, readFileSync } from 'node:fs';
import { PRACTICE_SITES } from '../../../shared/practice-web.ts';
import { appPath } from '../paths.ts';

/** One entry of a site's `pages.txt`. The format is described in docs/practice-web.md. */
export interface PageSource {
  url: string;
  /** The site's defaults, overridden by the page's own `name: value` lines. */
  fields: Readonly<Record<string, string | undefined>>;
  body: string;
}

export interface SiteSource {
  /** The layout, stylesheet, images and robots.txt, by file name. */
  files: ReadonlyMap<string, Buffer>;
  defaults: PageSource['fields'];
  pages: ReadonlyMap<string, PageSource>;
}

const PAGES_FILE = 'pages.txt';
const ENTRY_MARK = /^=== /m;

/** The link farm's hosts are one site under several names. */
function folderOf(host: string): string {
  return appPath('content', 'practice-web', host.replace(/\d*\.test$/, ''));
}

function readFields(lines: string[]): Record<string, string> {
  return Object.fromEntries(lines.filter(Boolean).map((line) => line.split(/: (.*)/, 2)));
}

function readSite(host: string): SiteSource {
  const folder = folderOf(host);
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
  const [head, ...entries] = String(files.get(PAGES_FILE)).split(ENTRY_MARK);
  const defaults = readFields(head.split('\n'));
  const pages = new Map<string, PageSource>();
  for (const entry of entries) {
    const [header, ...blocks] = entry.trimEnd().split('\n\n');
    const [address, ...lines] = header.split('\n');
    const url = new URL(address, `http://${host}`);
    if (url.host !== host) continue;
    pages.set(url.pathname, {
      url: url.href,
      fields: { ...defaults, ...readFields(lines) },
      body: blocks.join('\n\n'),
    });
  }
  return { files, defaults, pages };
}

const sites = new Map<string, SiteSource>();

/** The host must be one of the practice web's. */
export function siteSource(host: string): SiteSource {
  const site = sites.get(host) ?? readSite(host);
  sites.set(host, site);
  return site;
}

export function siteText(host: string, name: string): string {
  return String(siteSource(host).files.get(name));
}

export function pageSource(url: string): PageSource | undefined {
  const { host, pathname } = new URL(url);
  return siteSource(host).pages.get(pathname);
}

/** Every written entry, redirects included. The calendar's months and the catalogue's results are not written. */
export function pageSources(): PageSource[] {
  return PRACTICE_SITES.flatMap(({ host }) => [...siteSource(host).pages.values()]);
}
