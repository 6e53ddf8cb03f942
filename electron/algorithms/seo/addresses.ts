import { posix } from 'node:path';
import { isWebUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { resolveLink } from '../crawl/links.ts';
import type { Edit } from './markup.ts';
import { pageOf } from './page.ts';
import { baseHref, referencesIn, type Reference } from './references.ts';
import { isPage, textOf, type Site } from './site.ts';

const INDEX_FILES = ['index.html', 'index.htm', 'default.html', 'default.htm'];
const LOCAL_DISK = /^(file:|[a-z]:[\\/])/i;
const ABSOLUTE = /^([a-z][a-z\d+.-]*:|[\\/]{2})/i;

/** A reference with where it leads. */
export interface Link {
  file: string;
  reference: Reference;
  /** What it was resolved against. */
  base: string;
  url: URL | undefined;
  /** The path that it names, if that is within the site. */
  path: string | undefined;
  /** The file that a reader gets. */
  target: string | undefined;
  isBroken: boolean;
}

export function encodePath(path: string): string {
  return path
    .split('/')
    .map((name) => encodeURIComponent(name.toWellFormed()))
    .join('/');
}

export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Turns a site's paths into URLs and back. */
export class Addresses {
  readonly root: URL;
  readonly #site: Site;
  readonly #urls: Map<string, string>;
  readonly #paths: Map<string, string>;
  readonly #redirects: Map<string, string>;
  readonly #failed: Set<string>;

  constructor(site: Site, root: string) {
    this.root = new URL(root);
    this.#site = site;
    this.#urls = new Map(site.served?.urls);
    this.#paths = new Map(site.served?.urls.map(([path, url]) => [url, path]));
    this.#redirects = new Map(site.served?.redirects);
    this.#failed = new Set(site.served?.failed);
  }

  urlOf(path: string): string {
    return this.#urls.get(path) ?? this.root.href + encodePath(path);
  }

  /** The address to publish: that of an index page is its folder's. */
  publicUrlOf(path: string): string {
    const folder = this.urlOf(path).replace(/(?<=\/)index\.html?$/, '');
    return this.fileAt(new URL(folder)) === path ? folder : this.urlOf(path);
  }

  pathOf(url: URL): string | undefined {
    const { host, pathname } = this.root;
    return url.host === host && url.pathname.startsWith(pathname)
      ? decodePath(url.pathname.slice(pathname.length))
      : undefined;
  }

  /** The URLs that a server sends a reader on to, in order. */
  redirectsFrom(url: string): string[] {
    const hops = new Set<string>();
    for (let next = this.#redirects.get(url); next && !hops.has(next); next = this.#redirects.get(next)) hops.add(next);
    return [...hops];
  }

  fileAt(url: URL): string | undefined {
    const { files, served } = this.#site;
    const final = (served && this.redirectsFrom(url.href).at(-1)) ?? url.href;
    const path = this.#paths.get(final) ?? this.pathOf(final === url.href ? url : new URL(final));
    if (path === undefined || files.has(path)) return path;
    const folder = path === '' || path.endsWith('/') ? path : `${path}/`;
    return INDEX_FILES.map((name) => folder + name).find((index) => files.has(index));
  }

  linksOf(file: string): Link[] {
    const content = this.#site.files.get(file)!;
    const references = referencesIn(content, file);
    if (references.length === 0) return [];
    const own = this.urlOf(file);
    const base = URL.parse((isPage(file) && baseHref(pageOf(content, file))) || '', own)?.href ?? own;
    const { charset } = textOf(content);
    return references.flatMap((reference) => {
      const { written } = reference;
      if (written === '' || written[0] === '#' || written.startsWith('data:')) return [];
      const url = resolveLink(written, base, charset);
      const path = url && this.pathOf(url);
      const target = url && this.fileAt(url);
      const isMissing = url !== undefined && path !== undefined && !target && this.#mustExist(file, reference, url);
      return { file, reference, base, url, path, target, isBroken: isMissing || LOCAL_DISK.test(written) };
    });
  }

  /** Whether the copy would hold this file if there were one. */
  #mustExist(file: string, { written, kind }: Reference, url: URL): boolean {
    if (kind === 'hint') return false;
    if (this.#site.served) return this.#failed.has(this.redirectsFrom(url.href).at(-1) ?? url.href);
    if (ABSOLUTE.test(written)) return false;
    const leavesFolder = posix.join(posix.dirname(file), written.replaceAll('\\', '/')).startsWith('..');
    return !(this.#site.isPart && (leavesFolder || written[0] === '/'));
  }

  /** Points a reference at `path`, in the form it had, with its query and fragment. `base` is for a file that moves. */
  redirect({ file, reference, base: oldBase }: Link, path: string, base = oldBase): Edit {
    const { from, to, written } = reference;
    const suffix = textOf(this.#site.files.get(file)!)
      .text.slice(from, to)
      .search(/\?|(?<!&)#/);
    const { pathname, href } = new URL(this.root.href + encodePath(path));
    const start = URL.parse('.', base);
    let text = href;
    if (/^[\\/](?![\\/])/.test(written)) text = pathname;
    else if (
      start &&
      isWebUrl(start) &&
      start.host === this.root.host &&
      (!ABSOLUTE.test(written) || LOCAL_DISK.test(written))
    ) {
      text = `${posix.relative(start.pathname, pathname) || '.'}${pathname.endsWith('/') ? '/' : ''}`;
    }
    // Chinese names stay readable. All that could end an attribute or a url() stays escaped.
    const readable = text === href ? text : text.replace(/(%[89A-F][\dA-F])+/g, decodePath);
    const safe = readable.replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return { from, to: suffix < 0 ? to : from + suffix, text: safe };
  }
}
