// Scripts are never run or rewritten, so a file, class or id that one might name is left as it is.
import { posix } from 'node:path';
import { ROBOTS_FILE, SITEMAP_FILE } from '../../../shared/labs/seo/model.ts';
import { tagSet } from '../extract/page/tags.ts';
import { decodePath } from './addresses.ts';
import { pageOf, sourceIn, type Page } from './page.ts';
import { URL_ATTRIBUTES } from './references.ts';
import { isPage, remembered, textOf, type SiteFile } from './site.ts';
import type { Survey } from './survey.ts';

const OPAQUE_TAGS = tagSet('script template noframes textarea iframe');
const PLAIN_ATTRIBUTES = tagSet('alt title class id name lang type rel width height align valign target');
const MAY_NAME_FILES = /\.(m?js|json|svg|webmanifest|php|aspx?|jsp|inc|xml)$/i;

function opaqueText(page: Page): string {
  const parts = page.comments.map(({ from, to }) => page.source.slice(from, to)).filter(isActiveComment);
  for (const element of page.elements) {
    if (OPAQUE_TAGS.has(element.tag)) parts.push(sourceIn(page, element));
    for (const { name, value } of element.attributes) {
      const isFollowed =
        URL_ATTRIBUTES.has(name) && element.tag !== 'base' && !/^\s*javascript:|image-set\(/i.test(value);
      if (!isFollowed && !PLAIN_ATTRIBUTES.has(name)) parts.push(value);
    }
  }
  return parts.join('\n');
}

/** A comment that a browser, a server, an editor's template or a licence gives meaning to. */
export function isActiveComment(comment: string): boolean {
  return /^<(\?|!\[|!--\s*(\[|<!|#|!|\/?ko\b|\/?\$|(Instance|Template)(Begin|End)))|licen[cs]e/i.test(comment);
}

const scriptText = remembered((file: SiteFile, path: string): string => {
  if (isPage(path)) return opaqueText(pageOf(file, path));
  return MAY_NAME_FILES.test(path) && path !== SITEMAP_FILE ? textOf(file).text : '';
});

const namesIn = remembered((file: SiteFile, path: string) => {
  const pieces = scriptText(file, path)
    .toLowerCase()
    .split(/['"`/\\=(),;<>?#\n{}]/);
  return new Set(pieces.map((piece) => decodePath(piece).trim()));
});

const identifiersIn = remembered((file: SiteFile, path: string) => new Set(scriptText(file, path).match(/[\w-]+/g)));

function gather(survey: Survey, find: (file: SiteFile, path: string) => Set<string>): Set<string> {
  const found = new Set<string>();
  for (const [path, file] of survey.site.files) for (const name of find(file, path)) found.add(name);
  return found;
}

function scriptNames(survey: Survey): Set<string> {
  return gather(survey, namesIn);
}

export function scriptIdentifiers(survey: Survey): Set<string> {
  return gather(survey, identifiersIn);
}

/** Each file and folder that robots.txt or the admin paths speak of, or that holds one. Renaming would expose it. */
function guardedPaths(survey: Survey): Set<string> {
  const agents = robotsAgents(survey);
  const guarded = new Set<string>();
  for (const path of survey.site.files.keys()) {
    if (!survey.isAdmin(path) && agents.every((agent) => survey.verdict(path, agent).allowed)) continue;
    for (let part = path; part !== '.'; part = posix.dirname(part)) guarded.add(part);
  }
  return guarded;
}

/** `*`, and each spider that robots.txt has a group for. */
export function robotsAgents(survey: Survey): string[] {
  const named = (survey.text(ROBOTS_FILE) ?? '').matchAll(/^[ \t]*user-agent[ \t]*[:：][ \t]*([^\s#]+)/gim);
  return [...new Set(['*', ...[...named].map((match) => match[1])])];
}

/** Whether every mention of this file or folder is one that can be rewritten. */
export function canRename(survey: Survey, path: string): boolean {
  const names = survey.once(scriptNames);
  const name = posix.basename(path).toLowerCase();
  // A bare extension is the end of a name that a script puts together.
  const isNamed = names.has(name) || (posix.extname(name) !== '' && names.has(posix.extname(name)));
  return !isNamed && !survey.once(guardedPaths).has(path);
}
