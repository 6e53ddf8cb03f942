import type { Localised } from './words.ts';

export interface PracticeSite {
  host: string;
  name: Localised;
  /** Make-believe, from the ranges kept for documentation (RFC 5737). Connections go only to loopback. */
  address: string;
}

const FARM_ADDRESS = '203.0.113.66';

export const PRACTICE_SITES: readonly PracticeSite[] = [
  { host: 'astro.test', name: { zh: '星空社', en: 'Astronomy club' }, address: '192.0.2.10' },
  { host: 'campus.test', name: { zh: '江川理工学院', en: 'Campus' }, address: '192.0.2.10' },
  { host: 'portal.test', name: { zh: '青藤网', en: 'Portal' }, address: '198.51.100.1' },
  { host: 'mobile.test', name: { zh: '掌上前沿', en: 'Phone news' }, address: '198.51.100.20' },
  { host: 'phonedb.test', name: { zh: '手机参数库', en: 'Phone catalogue' }, address: '198.51.100.20' },
  { host: 'shop.test', name: { zh: '橙盒数码', en: 'Digital shop' }, address: '198.51.100.35' },
  { host: 'bbs.test', name: { zh: '数码茶馆', en: 'Forum' }, address: '203.0.113.8' },
  { host: 'kitchen.test', name: { zh: '小满厨房', en: 'Recipes' }, address: '203.0.113.40' },
  { host: 'travel.test', name: { zh: '慢行记', en: 'Travel notes' }, address: '203.0.113.40' },
  { host: 'repair.test', name: { zh: '巷口修机铺', en: 'Phone repairs' }, address: '203.0.113.52' },
  { host: 'deals.test', name: { zh: '天天捡漏', en: 'Bargains (link farm target)' }, address: FARM_ADDRESS },
  { host: 'hot1.test', name: { zh: '好站一号', en: 'Link farm 1' }, address: FARM_ADDRESS },
  { host: 'hot2.test', name: { zh: '好站二号', en: 'Link farm 2' }, address: FARM_ADDRESS },
  { host: 'hot3.test', name: { zh: '好站三号', en: 'Link farm 3' }, address: FARM_ADDRESS },
  { host: 'hot4.test', name: { zh: '好站四号', en: 'Link farm 4' }, address: FARM_ADDRESS },
  { host: 'calendar.test', name: { zh: '河畔小剧场', en: 'Theatre (endless calendar)' }, address: '192.0.2.77' },
];

/** Twelve pages that link to no other site. All of them lie within depth 3. */
export const EXAMPLE_START_URL = 'http://astro.test/';
export const EXAMPLE_KEYWORD = '望远镜';

/** The portal, from which every site but the calendar can be reached. */
export const PRACTICE_START_URL = 'http://portal.test/';

/** A small site whose first link leads into an endless calendar. Nothing links to it. */
export const TRAP_START_URL = 'http://calendar.test/';

/** A news article amid navigation, adverts and comments. */
export const EXAMPLE_ARTICLE_URL = 'http://mobile.test/news/battery.html';
/** The same article, lightly edited, in the portal's layout. */
export const EXAMPLE_REPOST_URL = 'http://portal.test/tech/battery.html';
/** A GBK page laid out with tables, whose paragraphs are parted by `<br>`. */
export const EXAMPLE_THREAD_URL = 'http://bbs.test/thread-101.html';
export const EXAMPLE_PRODUCT_URL = 'http://shop.test/item/keyboard-k87.html';
/** Empty until its script runs. */
export const SCRIPT_ONLY_URL = 'http://shop.test/flash-sale.html';
export const PHONE_NEWS_URL = 'http://mobile.test/';
/** The form that is the only way into the phone catalogue. */
export const CATALOGUE_FORM_URL = 'http://phonedb.test/';

/** A request header: the number of days after the first edition. Some pages change as it grows. */
export const PRACTICE_DAY_HEADER = 'x-practice-day';
/** No page changes after this day. */
export const LAST_PRACTICE_DAY = 7;

const SITE_BY_HOST = new Map(PRACTICE_SITES.map((site) => [site.host, site]));

export function practiceSite(host: string): PracticeSite | undefined {
  return SITE_BY_HOST.get(host.toLowerCase());
}

export function isPracticeHost(host: string): boolean {
  return practiceSite(host) !== undefined;
}
