import { posix } from 'node:path';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { LOCAL_ROOT, ROBOTS_FILE, SITEMAP_FILE, splitKeywords, type Settings } from '../../../shared/labs/seo/model.ts';
import { checkRobots, parseRobots, type Robots } from '../crawl/robots.ts';
import { Addresses, decodePath, type Link } from './addresses.ts';
import { adminPaths } from './admin.ts';
import { attribute, linkTags, pageOf, type Page } from './page.ts';
import { referencesIn } from './references.ts';
import { isPage, isStylesheet, textOf, type Site } from './site.ts';
import { fileSheet, inlineSheets, type Styles } from './styles.ts';
import type { Lexicon } from './words.ts';

/** What the audit needs from the engine. */
export interface Tools {
  lexicon: Lexicon;
  /** An image as WebP, no wider than `maxWidth`. Nothing if it cannot be read. */
  toWebp: (bytes: Uint8Array, maxWidth: number) => Promise<Uint8Array | undefined>;
}

/** The folder's address as the site itself states it, in its homepage's canonical link or its sitemap. */
function statedRoot(site: Site): string | undefined {
  const [canonical] = linkTags(pageOf(site.files.get(site.home)!, site.home), 'canonical');
  const sitemap = site.files.get(SITEMAP_FILE);
  const listed = sitemap ? referencesIn(sitemap, SITEMAP_FILE).map(({ written }) => written) : [];
  const stated = (canonical && attribute(canonical, 'href')) ?? listed.toSorted((a, b) => a.length - b.length)[0];
  if (!/^https?:\/\//i.test(stated ?? '') || site.home.includes('/')) return undefined;
  const url = URL.parse(stated);
  // Only the homepage's own address tells which folder the site stands in.
  const isHome = url !== null && [site.home, ''].includes(decodePath(url.pathname.split('/').at(-1)!));
  const root = url ? new URL(isHome ? '.' : '/', url).href : undefined;
  return root === LOCAL_ROOT ? undefined : root;
}

function typedRoot(address: string): string | undefined {
  if (address.trim() === '') return undefined;
  const { origin, pathname } = readTypedUrl(address, 'address');
  return `${origin}${(isPage(pathname) ? posix.dirname(pathname) : pathname).replace(/\/?$/, '/')}`;
}

/** One site with its settings, and what the checks want to know of it. Each part is worked out when first asked for. */
export class Survey {
  readonly site: Site;
  readonly tools: Tools;
  readonly keywords: string[];
  /** From the site's top, such as `admin/`. */
  readonly admin: string[];
  readonly knowsAddress: boolean;
  readonly addresses: Addresses;
  /** Those meant for search engines: all but the admin pages, with the homepage first. */
  readonly pages: string[];
  readonly #memory = new Map<unknown, unknown>();
  readonly #links = new Map<string, Link[]>();
  readonly #styles = new Map<string, Styles>();
  readonly #robots = new Map<string, Robots>();

  constructor(site: Site, settings: Settings, tools: Tools) {
    const root = site.served?.root ?? typedRoot(settings.address) ?? statedRoot(site);
    this.site = site;
    this.tools = tools;
    this.keywords = splitKeywords(settings.keywords);
    this.knowsAddress = root !== undefined;
    this.addresses = new Addresses(site, root ?? LOCAL_ROOT);
    this.admin = adminPaths(settings.admin, site, this.addresses.root);
    const others = [...site.files.keys()].filter((path) => isPage(path) && path !== site.home && !this.isAdmin(path));
    this.pages = [site.home, ...others];
  }

  /** The result of `work`, kept for as long as this survey. */
  once<Value>(work: (survey: Survey) => Value): Value {
    if (!this.#memory.has(work)) this.#memory.set(work, work(this));
    return this.#memory.get(work) as Value;
  }

  get home(): Page {
    return this.page(this.site.home);
  }

  page(path: string): Page {
    return pageOf(this.site.files.get(path)!, path);
  }

  text(path: string): string | undefined {
    const file = this.site.files.get(path);
    return file && textOf(file).text;
  }

  isAdmin(path: string): boolean {
    return this.admin.some((admin) => path.startsWith(admin));
  }

  linksOf(path: string): Link[] {
    const links = this.#links.get(path) ?? this.addresses.linksOf(path);
    this.#links.set(path, links);
    return links;
  }

  robotsFor(agent: string): Robots {
    const robots = this.#robots.get(agent) ?? parseRobots(this.text(ROBOTS_FILE) ?? '', agent);
    this.#robots.set(agent, robots);
    return robots;
  }

  verdict(path: string, agent = '*'): ReturnType<typeof checkRobots> {
    const robots = this.robotsFor(agent);
    return robots.rules.length === 0
      ? { allowed: true }
      : checkRobots(robots, new URL(this.addresses.publicUrlOf(path)));
  }

  stylesOf(path: string): Styles {
    const styles = this.#styles.get(path) ?? this.#gatherStyles(path);
    this.#styles.set(path, styles);
    return styles;
  }

  #gatherStyles(path: string): Styles {
    const styles = { sheets: inlineSheets(this.page(path)).map((sheet) => ({ file: path, sheet })), isComplete: true };
    const files = new Set([path]);
    for (const file of files) {
      for (const { reference, target, isBroken } of this.linksOf(file)) {
        if (reference.kind !== 'style' || isBroken) continue;
        if (!target || !isStylesheet(target)) styles.isComplete = false;
        else if (!files.has(target)) {
          files.add(target);
          styles.sheets.push({ file: target, sheet: fileSheet(this.site.files.get(target)!) });
        }
      }
    }
    return styles;
  }
}

export function allLinks(survey: Survey): Link[] {
  return [...survey.site.files.keys()].flatMap((path) => survey.linksOf(path));
}

export function linksByTarget(survey: Survey): Map<string | undefined, Link[]> {
  return Map.groupBy(survey.once(allLinks), (link) => link.target);
}

/** The other pages that each page links to. */
export function pageGraph(survey: Survey): Map<string, Set<string>> {
  const targetsOf = (path: string): string[] =>
    survey
      .linksOf(path)
      .flatMap(({ reference, target }) =>
        reference.kind === 'link' && target && target !== path && isPage(target) ? target : [],
      );
  return new Map([...survey.site.files.keys()].filter(isPage).map((path) => [path, new Set(targetsOf(path))]));
}

/** The fewest clicks from the homepage. Pages that cannot be reached are absent. */
export function clickDepths(survey: Survey): Map<string, number> {
  const graph = survey.once(pageGraph);
  const depths = new Map([[survey.site.home, 0]]);
  for (const [path, depth] of depths) {
    for (const target of graph.get(path)!) if (!depths.has(target)) depths.set(target, depth + 1);
  }
  return depths;
}
