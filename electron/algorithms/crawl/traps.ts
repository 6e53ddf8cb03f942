import type { ReadPage } from './read-page.ts';
import { suspectSessionIds, withoutSessionIds } from './session-ids.ts';

/** Pages with nothing new, in a row, before more of their kind go to the back of the frontier or are dropped. */
const CALENDAR_DEFER_AFTER = 3;
const CALENDAR_DROP_AFTER = 12;
/** Numbered pages that look alike may be real, so they are only ever put off. */
const LOOKALIKE_DEFER_AFTER = 50;
/** Pages of one URL shape that lead on to each other through this many levels may have no end. */
const LONG_SERIES_LEVELS = 20;
/** Such a series goes last once it has had this share of the page budget, whatever its pages say. */
const SERIES_BUDGET_SHARE = 1 / 4;
/** It is dropped once this many of its pages in a row have been the same to the letter. */
const SERIES_DROP_AFTER = 50;
/** Copies seen before a part of the URL is believed to be a session id. */
const SESSION_PROOFS = 3;
const DISPROVED = -1;

const CALENDAR_URL = /(19|20)\d\d[-/_.]\d\d?(?!\d)|[?&](year|month|day|date|week|ym)=|calendar|rili|\bcal\b/i;
const CALENDAR_TITLE = /日历|日曆|calendar|\d{4}\s*年\s*\d+\s*月/i;
const MAX_FOLDER_REPEATS = 4;

export type TrapVerdict = 'trap' | 'session' | 'deferred';

/** The fetched pages of one URL shape. */
interface Series {
  pages: number;
  firstDepth: number;
  isLong: boolean;
  /** Pages that said nothing new, less those that did. */
  staleness: number;
  lastPrint: number;
  /** Pages in a row that had `lastPrint`. */
  repeats: number;
}

/** Pages whose URLs and text differ only in numbers and dates. */
export interface Lookalikes {
  count: number;
  isCalendar: boolean;
  series: Series;
}

function printOf({ title, print }: ReadPage): number {
  return [...title].reduce((hash, character) => Math.imul(hash, 31) ^ character.charCodeAt(0), print.exact);
}

function shapeOf(bareUrl: string): string {
  return bareUrl.replace(/-?\d+/g, '0');
}

/** A relative link that is wrong can add the same folder to a path for ever. Numbers may well repeat. */
function repeatsFolder(url: string): boolean {
  const folders = url.split('?', 1)[0].split('/');
  return folders.some((folder, first) => {
    let at = first;
    for (let repeats = 0; repeats < MAX_FOLDER_REPEATS && at >= 0; repeats++) at = folders.indexOf(folder, at + 1);
    return at >= 0 && /\D/.test(folder);
  });
}

/**
 * Keeps endless series of pages and session ids from eating the page budget. A URL alone proves little, since real sites
 * number their pages too, so the guard goes by whether the pages behind such URLs keep saying the same.
 */
export class TrapGuard {
  readonly #lookalikes = new Map<string, Lookalikes>();
  readonly #seriesByShape = new Map<string, Series>();
  readonly #firstByBareUrl = new Map<string, { node: number; print: number }>();
  readonly #sessionProofs = new Map<string, number>();
  readonly #seriesBudget: number;

  constructor(maxPages: number) {
    this.#seriesBudget = maxPages * SERIES_BUDGET_SHARE;
  }

  /** The page that this one copies under another session id, if it does. */
  originalOf(node: number, url: string, page: ReadPage): number | undefined {
    const { bare, slot } = suspectSessionIds(withoutSessionIds(url));
    const print = printOf(page);
    const first = this.#firstByBareUrl.get(bare);
    if (!first) this.#firstByBareUrl.set(bare, { node, print });
    const proofs = this.#sessionProofs.get(slot) ?? 0;
    // Pages with no text all look the same, which proves nothing.
    if (!first || slot === '' || proofs === DISPROVED || page.print.characters === 0) return undefined;
    const isCopy = first.print === print;
    this.#sessionProofs.set(slot, isCopy ? proofs + 1 : DISPROVED);
    return isCopy ? first.node : undefined;
  }

  /** Notes a fetched page, and gives the group by which its links are judged. */
  learn(url: string, page: ReadPage, depth: number): Lookalikes {
    const shape = shapeOf(suspectSessionIds(withoutSessionIds(url)).bare);
    const series = this.#seriesByShape.get(shape) ?? {
      pages: 0,
      firstDepth: depth,
      isLong: false,
      staleness: 0,
      lastPrint: 0,
      repeats: 0,
    };
    this.#seriesByShape.set(shape, series);
    series.pages++;
    series.isLong ||= depth - series.firstDepth >= LONG_SERIES_LEVELS;
    const print = printOf(page);
    series.repeats = print === series.lastPrint && page.print.characters > 0 ? series.repeats + 1 : 1;
    series.lastPrint = print;

    const key = `${page.print.skeleton} ${shape}`;
    const group = this.#lookalikes.get(key) ?? {
      count: 0,
      isCalendar: CALENDAR_URL.test(url) || CALENDAR_TITLE.test(page.title),
      series,
    };
    this.#lookalikes.set(key, group);
    group.count++;
    series.staleness = Math.max(0, series.staleness + (group.count > 1 ? 1 : -1));
    return group;
  }

  /** What to do with a URL found on a page of the group `source`. Nothing means that it is fine. */
  judge(url: string, source: Lookalikes | undefined): TrapVerdict | undefined {
    if (repeatsFolder(url)) return 'trap';
    const isFromLookalike = source !== undefined && source.count > 1;
    if (!isFromLookalike && !source?.series.isLong && this.#sessionProofs.size === 0) return undefined;
    const { bare, slot } = suspectSessionIds(withoutSessionIds(url));
    if ((this.#sessionProofs.get(slot) ?? 0) >= SESSION_PROOFS && this.#firstByBareUrl.has(bare)) return 'session';
    const series = this.#seriesByShape.get(shapeOf(bare));
    if (!source || !series) return undefined;
    const goesOn = series.isLong && series === source.series;
    const staleness = isFromLookalike ? series.staleness : 0;
    if (source.isCalendar && staleness >= CALENDAR_DROP_AFTER) return 'trap';
    if (goesOn && series.repeats >= SERIES_DROP_AFTER) return 'trap';
    if (goesOn && series.pages >= this.#seriesBudget) return 'deferred';
    return staleness >= (source.isCalendar ? CALENDAR_DEFER_AFTER : LOOKALIKE_DEFER_AFTER) ? 'deferred' : undefined;
  }
}
