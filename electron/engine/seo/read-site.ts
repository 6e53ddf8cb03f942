import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, parse, posix, relative, resolve, sep } from 'node:path';
import { tooLarge } from '../../../shared/limits.ts';
import { InputError } from '../../../shared/errors.ts';
import { ROBOTS_FILE, SITE_LIMITS, SITEMAP_FILE } from '../../../shared/labs/seo/model.ts';
import { seoProblems } from '../../../shared/labs/seo/problems.ts';
import { decodePath } from '../../algorithms/seo/addresses.ts';
import { referencesIn } from '../../algorithms/seo/references.ts';
import { findHome, isPage, isScript, isText, textOf, type Site, type SiteFile } from '../../algorithms/seo/site.ts';
import { explainFileError, readBytes } from '../files.ts';
import { readZip } from '../zip.ts';

const NOT_OF_THE_SITE = /(^|\/)(\.(?!well-known|htaccess|nojekyll)[^/]*|node_modules|__MACOSX|Thumbs\.db)(\/|$)/;
const NAMED_IN_SCRIPT = /["']([^"'\n]{1,200}\.(?:html?|css|js|jpe?g|png|gif|webp|svg|mp[34]))["']/gi;

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The files of a site as they are read, within its limits. */
export class Gathering {
  readonly files = new Map<string, SiteFile>();
  readonly #name: string;
  #bytes = 0;

  constructor(name: string) {
    this.#name = name;
  }

  add(path: string, file: SiteFile): void {
    if (isText(path) && file.bytes.length > SITE_LIMITS.maxPageBytes) throw tooLarge(path, SITE_LIMITS.maxPageBytes);
    this.#bytes += file.bytes.length;
    this.files.set(path, file);
    if (this.#bytes > SITE_LIMITS.maxBytes || this.files.size > SITE_LIMITS.maxFiles) {
      throw new InputError(seoProblems.tooBig(this.#name));
    }
  }

  async read(path: string, from: string): Promise<void> {
    this.add(path, { bytes: await readBytes(from, isText(path) ? SITE_LIMITS.maxPageBytes : SITE_LIMITS.maxBytes) });
  }

  finish(home = findHome(this.files.keys())): Site {
    if (home === undefined) throw new InputError(seoProblems.noPages(this.#name));
    return { name: this.#name, home, files: this.files };
  }
}

/** A symbolic link counts only if it ends at a file inside `root`, which must be a real path. */
async function isFileIn(root: string, path: string): Promise<boolean> {
  const real = await realpath(join(root, path)).catch(() => undefined);
  return real !== undefined && isInside(real, root) && (await stat(real)).isFile();
}

async function readFolder(root: string): Promise<Site> {
  const gathering = new Gathering(basename(root));
  const folders = [''];
  const paths: string[] = [];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (NOT_OF_THE_SITE.test(path)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() || (await isFileIn(root, path))) paths.push(path);
    }
    if (paths.length + folders.length > SITE_LIMITS.maxFiles) throw new InputError(seoProblems.tooBig(root));
  }
  for (const path of paths.sort()) await gathering.read(path, join(root, path));
  return gathering.finish();
}

async function readArchive(path: string): Promise<Site> {
  const wanted = (entry: string): boolean => !NOT_OF_THE_SITE.test(entry);
  let entries = [...readZip(await readBytes(path, SITE_LIMITS.maxBytes), basename(path), { ...SITE_LIMITS, wanted })];
  const topOf = (entry: string): string => entry.slice(0, entry.indexOf('/') + 1);
  // Zipping a folder puts everything under its name.
  while (
    entries.length > 0 &&
    entries.every(([entry]) => topOf(entry) !== '' && topOf(entry) === topOf(entries[0][0]))
  ) {
    entries = entries.map(([entry, bytes]) => [entry.slice(topOf(entry).length), bytes]);
  }
  const gathering = new Gathering(parse(path).name);
  for (const [entry, bytes] of entries.sort(([a], [b]) => (a < b ? -1 : 1))) gathering.add(entry, { bytes });
  return gathering.finish();
}

/** The paths that an address in `file` may mean. A path on somebody's disk may mean any tail of itself. */
function candidates(written: string, file: string): string[] {
  const path = decodePath(written.split(/[?#]/, 1)[0]).replaceAll('\\', '/');
  if (/^(file:|[a-z]:\/)/i.test(path)) return path.split('/').map((_, at, parts) => parts.slice(at).join('/'));
  if (path === '' || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(path)) return [];
  const whole = posix.join(path[0] === '/' ? '.' : posix.dirname(file), path);
  const twin = whole.replace(/\.html?$/i, (ending) => (ending.length === '.htm'.length ? '.html' : '.htm'));
  return [whole, twin, posix.join(whole, 'index.html'), posix.join(whole, 'index.htm')];
}

/** One page with whatever it leads to in its folder. The folder may be a desktop, so nothing else is read. */
async function readPage(path: string): Promise<Site> {
  const root = await realpath(dirname(path));
  const home = basename(path);
  const gathering = new Gathering(home);
  const listings = new Map<string, string[]>();

  /** The path as the disk spells it, the same on every system. */
  async function locate(wanted: string): Promise<string | undefined> {
    let found = '';
    for (const part of wanted.split('/')) {
      if (!listings.has(found)) {
        const folder = await realpath(join(root, found)).catch(() => dirname(root));
        listings.set(found, isInside(folder, root) ? await readdir(folder).catch(() => []) : []);
      }
      const names = listings.get(found)!;
      const name = names.includes(part)
        ? part
        : names.find((one) => one.normalize().toLowerCase() === part.toLowerCase());
      if (name === undefined) return undefined;
      found = posix.join(found, name);
    }
    return !NOT_OF_THE_SITE.test(found) && (await isFileIn(root, found)) ? found : undefined;
  }

  async function take(wishes: string[]): Promise<void> {
    for (const wish of wishes) {
      const found = await locate(wish);
      if (found === undefined) continue;
      return gathering.files.has(found) ? undefined : gathering.read(found, join(root, found));
    }
  }

  await gathering.read(home, path);
  for (const name of [ROBOTS_FILE, SITEMAP_FILE]) await take([name]);
  for (const [file, content] of gathering.files) {
    const named = isPage(file) || isScript(file) ? [...textOf(content).text.matchAll(NAMED_IN_SCRIPT)] : [];
    const addresses = [...referencesIn(content, file).map(({ written }) => written), ...named.map((match) => match[1])];
    for (const written of new Set(addresses)) await take(candidates(written, isScript(file) ? home : file));
  }
  return { ...gathering.finish(home), isPart: true };
}

/** Reads a folder, a zip or a page. Nothing outside the folder is read, and nothing is written. */
export async function readSite(given: string): Promise<Site> {
  const path = resolve(given);
  try {
    if ((await stat(path)).isDirectory()) return await readFolder(await realpath(path));
    if (/\.zip$/i.test(path)) return await readArchive(path);
    if (isPage(path)) return await readPage(path);
  } catch (error) {
    throw explainFileError(error, (error as NodeJS.ErrnoException).path ?? given, 'read');
  }
  throw new InputError(seoProblems.notAPage(given));
}
