// A version of a site is a blob that lists its files' blobs, so versions share every file that did not change.
import type { DatabaseSync } from 'node:sqlite';
import { InputError } from '../../../shared/errors.ts';
import { EXAMPLE_SITES, type Copy } from '../../../shared/labs/seo/model.ts';
import { seoProblems } from '../../../shared/labs/seo/problems.ts';
import { rewrite } from '../../algorithms/seo/mend.ts';
import type { Site, SiteFile } from '../../algorithms/seo/site.ts';
import { getBlob, putBlob } from '../notebook/blobs.ts';
import { inTransaction } from '../notebook/database.ts';
import { appPath } from '../paths.ts';
import { readSite } from './read-site.ts';

type Listing = Omit<Site, 'files'> & { files: [path: string, hash: string, charset: string | null][] };

const REMEMBERED_VERSIONS = 3;

/** The latest versions stay in memory, so that a page is parsed again only when it has changed. */
interface Shelf {
  sites: Map<string, Site>;
  hashes: WeakMap<SiteFile, string>;
}
const shelves = new WeakMap<DatabaseSync, Shelf>();

function shelfOf(notebook: DatabaseSync): Shelf {
  if (!shelves.has(notebook)) shelves.set(notebook, { sites: new Map(), hashes: new WeakMap() });
  return shelves.get(notebook)!;
}

function shelve({ sites }: Shelf, version: string, site: Site): void {
  sites.delete(version);
  sites.set(version, site);
  if (sites.size > REMEMBERED_VERSIONS) sites.delete(sites.keys().next().value!);
}

export function saveVersion(notebook: DatabaseSync, site: Site): string {
  const shelf = shelfOf(notebook);
  const stored = new Map<SiteFile, string>();
  const version = inTransaction(notebook, () => {
    const files = [...site.files].map(([path, file]) => {
      stored.set(file, shelf.hashes.get(file) ?? putBlob(notebook, file.bytes));
      return [path, stored.get(file), file.charset];
    });
    return putBlob(notebook, Buffer.from(JSON.stringify({ ...site, files })));
  });
  for (const [file, hash] of stored) shelf.hashes.set(file, hash);
  shelve(shelf, version, site);
  return version;
}

function readVersion(notebook: DatabaseSync, version: string): Site {
  const { sites, hashes } = shelfOf(notebook);
  const bytesOf = (hash: string): Uint8Array => {
    const bytes = getBlob(notebook, hash);
    if (!bytes) throw new InputError(seoProblems.lost());
    return bytes;
  };
  const listing = JSON.parse(Buffer.from(bytesOf(version)).toString()) as Listing;
  const files = listing.files.map(([path, hash, label]): [string, SiteFile] => {
    const charset = label ?? undefined;
    const known = [...sites.values()].map((site) => site.files.get(path));
    const file = known.find((one) => one && hashes.get(one) === hash && one.charset === charset) ?? {
      bytes: bytesOf(hash),
      charset,
    };
    hashes.set(file, hash);
    return [path, file];
  });
  return { ...listing, files: new Map(files) };
}

export async function loadCopy(notebook: DatabaseSync, { version, drafts }: Copy): Promise<Site> {
  const shelf = shelfOf(notebook);
  const example = EXAMPLE_SITES.find((name) => name === version);
  const site =
    shelf.sites.get(version) ??
    (example ? await readSite(appPath('content/seo-example', example)) : readVersion(notebook, version));
  shelve(shelf, version, site);
  const files = new Map(site.files);
  for (const { file, text } of drafts) files.set(file, rewrite(file, text, files.get(file)));
  return { ...site, files };
}
