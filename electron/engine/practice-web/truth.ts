// What is true of the practice web by the way it was written, for scoring the labs' algorithms.
import { isPracticeHost, TRAP_START_URL } from '../../../shared/practice-web.ts';
import { catalogueRows } from './catalogue.ts';
import { pageSource, pageSources, siteSource, type PageSource } from './content.ts';

export const PHONE_TOPIC = 'phone';

export interface PageTruth {
  url: string;
  title: string;
  /** phone, computer, campus, food, travel, astronomy, theatre, wallpaper, spam or general. */
  topic: string;
  /** article, index, admin (closed by robots.txt), script, farm or farm-target. */
  kind: string;
}

export interface DirectoryCategory {
  url: string;
  name: string;
  topic: string;
  /** The pages that the category lists. */
  examples: string[];
}

/** Behind the two off-topic pages of `TUNNEL`, in that order, lie all the phone pages of this host. */
export const TUNNEL_HOST = 'repair.test';
export const TUNNEL = ['http://travel.test/old-town.html', 'http://travel.test/alley.html'];

export const BROKEN_LINKS = [
  'http://astro.test/rental.html',
  'http://bbs.test/thread-303.html',
  'http://mobile.test/news/2025-review.html',
  'http://shop.test/item/mouse-m1.html',
];

/** Linked only with `rel="nofollow"`, and from a page whose robots tag says nofollow. */
export const NOFOLLOW_ONLY_URL = 'http://deals.test/coupon.html';

function writtenPages(): PageSource[] {
  return pageSources().filter(({ fields }) => !fields.redirect);
}

/** Every written page, also those that robots.txt or nofollow keeps a polite spider from. */
export function practicePages(): PageTruth[] {
  return writtenPages().map(({ url, fields: { title = '', topic = '', kind = 'article' } }) => ({
    url,
    title,
    topic,
    kind,
  }));
}

function urlsWhere(wanted: (page: PageTruth) => boolean): string[] {
  return practicePages()
    .filter(wanted)
    .map(({ url }) => url);
}

/** Undefined outside the practice web. A page that is made on request has its site's topic. */
export function topicOf(url: string): string | undefined {
  const host = URL.parse(url)?.host;
  if (!host || !isPracticeHost(host)) return undefined;
  return (pageSource(url)?.fields ?? siteSource(host).defaults).topic;
}

/** The phone pages that links lead to. */
export function phonePages(): string[] {
  return urlsWhere(({ topic }) => topic === PHONE_TOPIC);
}

/** Wallpaper pages that say 手机 all the time and link only to each other: best-first's local optimum. */
export function lurePages(): string[] {
  return urlsWhere(({ topic }) => topic === 'wallpaper');
}

/** Each group is an original followed by its reposts. No other two written pages are duplicates. */
export function duplicateGroups(): string[][] {
  const reposts = Map.groupBy(writtenPages(), ({ fields }) => fields.repost);
  return [...reposts].flatMap(([original, copies]) => (original ? [[original, ...copies.map(({ url }) => url)]] : []));
}

/** Whether `duplicateGroups` tells the whole truth about a page. The calendar's months are all alike. */
export function hasDuplicateTruth(url: string): boolean {
  return topicOf(url) !== undefined && !url.startsWith(TRAP_START_URL) && pageSource(url) !== undefined;
}

export function linkFarm(): { target: string; members: string[] } {
  return {
    target: urlsWhere(({ kind }) => kind === 'farm-target')[0],
    members: urlsWhere(({ kind }) => kind === 'farm'),
  };
}

export function directoryCategories(): DirectoryCategory[] {
  return writtenPages().flatMap(({ url, fields: { category, title = '' }, body }) =>
    category ? [{ url, name: title, topic: category, examples: body.match(/http:[^)]+/g) ?? [] }] : [],
  );
}

/** The model names of all the phones behind the catalogue's form. */
export function catalogueModels(): string[] {
  return catalogueRows().map(([, model]) => model);
}
