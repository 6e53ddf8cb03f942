import { posix } from 'node:path';
import type { Finding, Mend } from './finding.ts';
import { addLookRules, applyEdits, type Edit } from './markup.ts';
import { charsetTags, pageOf, parsePage, type Page } from './page.ts';
import { browserCharset, isPage, textOf, withText, type Site, type SiteFile } from './site.ts';
import { allLinks, type Survey } from './survey.ts';

export interface Mended {
  site: Site;
  applied: Finding[];
  /** The new path of each file that moved. */
  moves: Map<string, string>;
}

/** A file with new text, in the charset that the text declares if the declaration was changed. */
export function rewrite(path: string, text: string, old: SiteFile | undefined): SiteFile {
  if (!isPage(path)) return withText(path, text, old);
  const mentionsIn = (source: string): string => source.match(/charset\s*=\s*["']?[\w.:-]+/gi)?.join() ?? '';
  const isOpen = !old || textOf(old).charset === 'ascii';
  if (!isOpen && mentionsIn(text) === mentionsIn(textOf(old).text)) return withText(path, text, old);
  const declared = browserCharset(charsetTags(parsePage(text, path))[0]?.label ?? '');
  const isUsable = declared !== undefined && !/^(utf-16|iso-2022|x-|replacement)/.test(declared);
  return withText(path, text, old, isUsable ? declared : undefined);
}

const [FREE, SHARED, TAKEN] = [0, 1, 2];

/** The edits to one file. Even cells of the mask are the gaps between characters, where insertions may share a place. */
class Claims {
  readonly edits: Edit[] = [];
  readonly rules = new Set<string>();
  readonly #mask: Uint8Array;
  readonly #made = new Set<string>();

  constructor(length: number) {
    this.#mask = new Uint8Array(2 * length + 1);
  }

  allows(edit: Edit): boolean {
    const { from, to } = edit;
    if (from === to) return this.#mask[2 * from] !== TAKEN;
    return this.#made.has(keyOf(edit)) || this.#mask.subarray(2 * from + 1, 2 * to).every((cell) => cell === FREE);
  }

  add(edit: Edit): void {
    if (this.#made.has(keyOf(edit))) return;
    this.#made.add(keyOf(edit));
    this.edits.push(edit);
    if (edit.from === edit.to) this.#mask[2 * edit.from] = SHARED;
    else this.#mask.fill(TAKEN, 2 * edit.from + 1, 2 * edit.to);
  }
}

function keyOf({ from, to, text }: Edit): string {
  return `${from} ${to} ${text}`;
}

/** Every file and folder, in lower case, since Windows and macOS do not tell names apart by case. */
export function takenPaths({ site }: Survey): Set<string> {
  const taken = new Set<string>();
  for (const path of site.files.keys()) {
    for (let part = path.toLowerCase(); part !== '.'; part = posix.dirname(part)) taken.add(part);
  }
  return taken;
}

/** `wanted`, or else the same with a number before its extension. */
export function freePath(wanted: string, taken: Set<string>): string {
  const { dir, name, ext } = posix.parse(wanted);
  let path = wanted;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = posix.join(dir, `${name}-${number}${ext}`);
  return path;
}

/** Moves files and folders, and rewrites every reference whose spelling no longer leads to its file. */
function renameAll(
  survey: Survey,
  contents: Map<string, SiteFile>,
  wishes: Map<string, string>,
): Omit<Mended, 'applied'> {
  const taken = takenPaths(survey);
  const names = new Map<string, string>();
  const exact = new Set(
    [...contents.keys()].flatMap((path) => path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'))),
  );
  for (const [path, name] of wishes) {
    const wanted = posix.join(posix.dirname(path), name);
    const isOnlyCase = wanted.toLowerCase() === path.toLowerCase() && !exact.has(wanted);
    const free = isOnlyCase ? wanted : freePath(wanted, taken);
    taken.add(free.toLowerCase());
    exact.add(free);
    names.set(path, posix.basename(free));
  }
  const moved = (path: string): string =>
    path
      .split('/')
      .map((name, at, parts) => names.get(parts.slice(0, at + 1).join('/')) ?? name)
      .join('/');

  const { addresses, site } = survey;
  const edits = new Map<string, Edit[]>();
  for (const link of survey.once(allLinks)) {
    if (link.path === undefined || link.target === undefined || moved(link.target) === link.target) continue;
    // A link to a folder stays one, unless the index page in it has been renamed.
    const keepsName = posix.basename(moved(link.target)) === posix.basename(link.target);
    const base = link.base === addresses.urlOf(link.file) ? addresses.urlOf(moved(link.file)) : link.base;
    if (!edits.has(link.file)) edits.set(link.file, []);
    edits.get(link.file)!.push(addresses.redirect(link, moved(keepsName ? link.path : link.target), base));
  }
  const files = new Map<string, SiteFile>();
  const moves = new Map<string, string>();
  for (const [path, file] of contents) {
    const own = edits.get(path);
    files.set(moved(path), own ? rewrite(path, applyEdits(textOf(file).text, own), file) : file);
    if (moved(path) !== path) moves.set(path, moved(path));
  }
  return { site: { ...site, files, home: moved(site.home) }, moves };
}

/**
 * Applies as many of the fixes as do not collide. Those left over are found again in the result. Renaming touches
 * every file, so it has a round to itself.
 */
export function applyMends(survey: Survey, offered: [Finding, Mend][]): Mended {
  const { site } = survey;
  const renaming = offered.filter(([, mend]) => mend.rename);
  const files = new Map(site.files);
  const written = new Set<string>();
  const claims = new Map<string, Claims>();
  const claimsOn = (path: string): Claims => {
    if (!claims.has(path)) claims.set(path, new Claims(survey.text(path)!.length));
    return claims.get(path)!;
  };
  const applied: Finding[] = [];
  for (const [finding, { edits = [], rules = [], files: made = [], rename }] of renaming.length > 0
    ? renaming
    : offered) {
    const collides =
      made.some(([path]) => written.has(path) || claims.has(path)) ||
      edits.some(({ file = finding.file, ...edit }) => written.has(file) || !claimsOn(file).allows(edit));
    if (collides || (edits.length + made.length === 0 && !rename)) continue;
    for (const { file = finding.file, ...edit } of edits) claimsOn(file).add(edit);
    for (const rule of rules) claimsOn(finding.file).rules.add(rule);
    for (const [path, content] of made) {
      files.set(path, content);
      written.add(path);
    }
    applied.push(finding);
  }
  if (renaming.length > 0) {
    const wishes = new Map(renaming.map(([, { rename }]) => [rename!.path, rename!.name]));
    return { ...renameAll(survey, files, wishes), applied };
  }
  for (const [path, { edits, rules }] of claims) {
    if (edits.length === 0) continue;
    let file = rewrite(path, applyEdits(survey.text(path)!, edits), site.files.get(path));
    const { text } = textOf(file);
    const missing = [...rules].filter((rule) => !text.includes(rule));
    if (missing.length > 0) file = rewrite(path, applyEdits(text, [addLookRules(pageOf(file, path), missing)]), file);
    files.set(path, file);
  }
  // The last guard, for markup so broken that an edit changes how the rest is parsed.
  const letters = ({ text }: Page): string => text.replace(/\s/g, '');
  const pages = [...claims.keys()].filter(isPage);
  const harmed = new Set(
    pages.filter((path) => letters(pageOf(files.get(path)!, path)) !== letters(survey.page(path))),
  );
  const rest = offered.filter(([{ file }]) => !harmed.has(file));
  return rest.length < offered.length
    ? applyMends(survey, rest)
    : { site: { ...site, files }, applied, moves: new Map() };
}
