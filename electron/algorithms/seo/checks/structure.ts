import { posix } from 'node:path';
import type { STRUCTURE_CHECKS } from '../../../../shared/labs/seo/checks/site.ts';
import { SITEMAP_FILE } from '../../../../shared/labs/seo/model.ts';
import { decodePath, type Link } from '../addresses.ts';
import { ifFiles, onEachPage, onRepeats, quote, type Checks, type Fault, type Mend } from '../finding.ts';
import { escapeHtml } from '../markup.ts';
import { all, attribute, closest, textIn, type Element, type Page } from '../page.ts';
import { canRename } from '../scripts.ts';
import { isPage, withText } from '../site.ts';
import { clickDepths, linksByTarget, type Survey } from '../survey.ts';
import { linesOf, tally } from '../words.ts';
import { defersToAnother, indexablePages, isRedirectPage } from './indexing.ts';

const MAX_CLICKS = 3;
const MAX_PATH_CHARACTERS = 100;
const MAX_PARAMETERS = 3;
const MIN_SLICES = 3;
const UNFRIENDLY_NAME = /[^!-~]|[A-Z]/;

export async function friendlyName(name: string): Promise<string> {
  const spelt = /\p{Script=Han}/u.test(name)
    ? (await import('pinyin-pro')).pinyin(name, { toneType: 'none', nonZh: 'consecutive', v: true, separator: '-' })
    : name;
  const plain = spelt.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const clean = plain
    .replace(/[^a-z\d._]+/g, '-')
    .replace(/-?([._])-?/g, '$1')
    .replace(/^-|-$/g, '');
  return clean === '' || clean[0] === '.' ? `file${clean}` : clean;
}

export function writeSitemap(survey: Survey): Mend {
  const urls = survey
    .once(indexablePages)
    .map((file) => `  <url><loc>${escapeHtml(survey.addresses.publicUrlOf(file))}</loc></url>\n`);
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
  return { files: [[SITEMAP_FILE, withText(SITEMAP_FILE, xml, undefined)]] };
}

/** Only a copy of the whole site can say what its sitemap should list. */
export function canWriteSitemap(survey: Survey): boolean {
  const { site } = survey;
  return !site.served && !site.isPart && !survey.text(SITEMAP_FILE)?.includes('<sitemapindex');
}

export function pageLinks(survey: Survey): Link[] {
  return survey.pages.flatMap((file) =>
    survey.linksOf(file).filter(({ reference, path }) => reference.kind === 'link' && path !== undefined),
  );
}

export function faultAt({ file, reference }: Link): Fault {
  return { file, span: reference, values: { url: quote(reference.written) } };
}

function countHops(survey: Survey, { url, target }: Link): number {
  const seen = new Set<string>();
  while (target && isPage(target) && !seen.has(target) && isRedirectPage(survey.page(target))) {
    seen.add(target);
    target = survey.linksOf(target).find(({ reference }) => reference.element?.tag === 'meta')?.target;
  }
  return survey.addresses.redirectsFrom(url!.href).length + seen.size;
}

function layoutTable(page: Page): { table: Element; slices: number } | undefined {
  const tableOf = (element: Element): Element | undefined => closest(element.parent, ({ tag }) => tag === 'table');
  const withHeaders = new Set([...all(page, 'th'), ...all(page, 'caption')].map(tableOf));
  const holders = new Set(all(page, 'table').map(tableOf));
  const cells = new Set(all(page, 'img').map((image) => closest(image, ({ tag }) => tag === 'td')));
  const slices = tally([...cells].flatMap((cell) => (cell && textIn(page, cell) === '' ? [tableOf(cell)] : [])));
  const table = all(page, 'table').find(
    (one) =>
      !withHeaders.has(one) &&
      (holders.has(one) || (slices.get(one) ?? 0) >= MIN_SLICES || attribute(one, 'role') === 'presentation'),
  );
  return table && { table, slices: slices.get(table) ?? 0 };
}

export const structureChecks: Checks<typeof STRUCTURE_CHECKS> = {
  'click-depth': onEachPage((_, survey, file) => {
    const depth = survey.once(clickDepths).get(file) ?? 0;
    return depth > MAX_CLICKS && { values: { depth } };
  }),

  *'url-name'(survey) {
    const { site } = survey;
    const linked = survey.once(linksByTarget);
    const seen = new Set<string>();
    for (const file of site.files.keys()) {
      if (survey.isAdmin(file) || !(isPage(file) || linked.has(file))) continue;
      for (let path = file; path !== '.' && !seen.has(path); path = posix.dirname(path)) {
        seen.add(path);
        const name = posix.basename(path);
        // A build tool's hash has capitals, and no reader ever sees the name of a script or a font.
        if (!UNFRIENDLY_NAME.test(/\.(m?js|css|woff2?|ttf)$/.test(name) ? name.toLowerCase() : name)) continue;
        // Other sites may link to a published page, and the homepage's name is the one that people know.
        const isFree = !site.served && path !== site.home && canRename(survey, path);
        const [use] = linked.get(file) ?? [];
        yield {
          ...(use && !isPage(file) ? { file: use.file, span: use.reference } : { file }),
          values: { name },
          mend: isFree && (async () => ({ rename: { path, name: await friendlyName(name) } })),
        };
      }
    }
  },

  'url-long': (survey) =>
    survey
      .once(pageLinks)
      .filter(
        ({ url }) =>
          url!.searchParams.size > MAX_PARAMETERS ||
          decodePath(url!.pathname + url!.search).length > MAX_PATH_CHARACTERS,
      )
      .map(faultAt),

  'redirect-chain': (survey) =>
    survey.once(pageLinks).flatMap((link) => {
      const hops = countHops(survey, link);
      return hops > 1 ? { ...faultAt(link), values: { url: quote(link.reference.written), hops } } : [];
    }),

  'duplicate-page': onRepeats(
    (page, survey, file) => (defersToAnother(survey, file) || isRedirectPage(page) ? '' : linesOf(page).join('\n')),
    () => ({}),
  ),

  'sitemap-missing': (survey) => {
    const hasOne =
      survey.site.files.has(SITEMAP_FILE) ||
      (survey.site.served && /^\s*sitemap\s*:/im.test(survey.text('robots.txt') ?? ''));
    return hasOne ? [] : [{ file: SITEMAP_FILE, mend: () => writeSitemap(survey) }];
  },

  'sitemap-stale': ifFiles([SITEMAP_FILE], function* (survey) {
    if (!canWriteSitemap(survey)) return;
    const listed = survey.linksOf(SITEMAP_FILE);
    const targets = new Set(listed.map(({ target }) => target));
    const wrong = listed.find(({ target }) => target === undefined || survey.isAdmin(target));
    const omitted = survey.once(indexablePages).find((file) => !targets.has(file));
    const mend = (): Mend => writeSitemap(survey);
    if (wrong) yield { ...faultAt(wrong), mend };
    else if (omitted) yield { file: SITEMAP_FILE, values: { url: omitted }, mend };
  }),

  frames: onEachPage((page) =>
    all(page, 'frameset')
      .slice(0, 1)
      .map(({ open }) => ({ span: open })),
  ),

  'table-layout': onEachPage((page) => {
    const found = layoutTable(page);
    return found && { span: found.table.open, values: { slices: found.slices } };
  }),
};
