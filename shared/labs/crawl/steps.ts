import type { Values } from '../../trace.ts';
import type { FetchProblem } from './fetching.ts';

/**
 * Where a URL stands. `deep` lies past the depth limit, `dropped` was turned down by the strategy, `trap` by the guard
 * against traps, and `copy` turned out to be a page already fetched under another session id.
 */
export type UrlStatus = 'waiting' | 'fetched' | 'redirect' | 'failed' | 'copy' | 'deep' | 'dropped' | 'trap';

/** Why a link was kept or dropped. A page's verdicts travel as one letter each. */
export const VERDICT_LETTERS = {
  queued: 'q',
  deferred: 'l',
  waiting: 'w',
  seen: 's',
  deep: 'd',
  scope: 'o',
  nofollow: 'n',
  'not-web': 'x',
  file: 'f',
  trap: 't',
  session: 'i',
  strategy: 'r',
} as const;
export type LinkVerdict = keyof typeof VERDICT_LETTERS;

export interface FrontierEntry {
  node: number;
  priority: number;
  /** Sent to the back by the guard against traps. */
  deferred?: true;
  /** What the strategy made the priority of. */
  values?: Values;
}

export interface FetchOutcome {
  title?: string;
  /** Whether the page holds the keyword. */
  hit?: boolean;
  needsScripts?: boolean;
  /** A focused strategy's measure of the page, from 0 to 1. */
  relevance?: number;
  status: number;
  problem?: FetchProblem;
}

/** URLs are numbered from 0 in the order in which they are found. */
export interface CrawlChange {
  /** The URL that this step is about. */
  current?: number;
  found?: { url: string; anchor: string; parent: number }[];
  /** Every URL that this step found or changed. */
  marks?: [node: number, status: UrlStatus, depth: number][];
  outcome?: FetchOutcome;
  /** What the current URL links or redirects to. */
  links?: number[];
  /** A letter for each of the current page's links, in the page's order. */
  verdicts?: string;
  /** The first few of the frontier, and how many there are in all. */
  frontier?: { head: FrontierEntry[]; size: number };
}

export interface CrawledPage {
  url: string;
  title: string;
  /** The fewest links from the start page, among the pages fetched. */
  depth: number;
  /** The host's IP address. */
  address: string;
  /** The URLs of the crawl's other pages that it links to, with redirects followed. */
  links: string[];
  hit: boolean;
  bytes: number;
}

/** A URL as the crawl left it. */
export interface MappedUrl {
  url: string;
  status: UrlStatus;
  depth: number;
  /** The numbers of the URLs that it links or redirects to. */
  links: number[];
}

export interface CrawlResult {
  /** Every URL met, by number. A picture lays itself out from this, so that nothing moves as the steps go. */
  map: MappedUrl[];
  /** Those fetched with success, in order. */
  pages: CrawledPage[];
  /** `paused`: the snapshot ended before the crawl did. */
  ending: 'finished' | 'budget' | 'paused';
  /** URLs that gave no page, other than redirects. */
  failures: number;
  traps: number;
  waiting: number;
  longestFrontier: number;
}
