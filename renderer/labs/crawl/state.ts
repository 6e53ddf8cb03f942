import type { CrawlChange, FetchOutcome, FrontierEntry, UrlStatus } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { Tone } from '../../figures/tone.ts';

/** Never changed, only replaced, so that states can share them. */
export interface KnownUrl {
  url: string;
  anchor: string;
  /** The number of the URL where it was first found, or −1. */
  parent: number;
  status: UrlStatus;
  depth: number;
  outcome?: FetchOutcome;
  /** Its place among the pages fetched, from 1. */
  order?: number;
  links?: number[];
  verdicts?: string;
}

export interface CrawlState {
  urls: KnownUrl[];
  /** The numbers of the URLs that have been tried, in order. */
  visited: number[];
  fetched: number;
  current: number | undefined;
  frontier: { head: FrontierEntry[]; size: number };
}

export function initialCrawl(): CrawlState {
  return { urls: [], visited: [], fetched: 0, current: undefined, frontier: { head: [], size: 0 } };
}

export function copyCrawl(state: CrawlState): CrawlState {
  return { ...state, urls: [...state.urls], visited: [...state.visited] };
}

export function applyCrawl(state: CrawlState, change: CrawlChange): void {
  const { urls } = state;
  const { current, outcome, links, verdicts } = change;
  for (const found of change.found ?? []) urls.push({ ...found, status: 'dropped', depth: 0 });
  for (const [node, status, depth] of change.marks ?? []) urls[node] = { ...urls[node], status, depth };
  state.current = current;
  state.frontier = change.frontier ?? state.frontier;
  if (current === undefined) return;
  if (outcome) {
    state.visited.push(current);
    urls[current] = {
      ...urls[current],
      outcome,
      order: urls[current].status === 'fetched' ? ++state.fetched : undefined,
    };
  }
  if (links) urls[current] = { ...urls[current], links, verdicts };
}

const STATUS_TONES: Record<UrlStatus, Tone> = {
  waiting: 'waiting',
  fetched: 'done',
  redirect: 'idle',
  copy: 'idle',
  deep: 'idle',
  failed: 'rejected',
  dropped: 'rejected',
  trap: 'rejected',
};

export function toneOf(known: KnownUrl): Tone {
  return known.outcome?.hit ? 'marked' : STATUS_TONES[known.status];
}

/** A page's title without the site's name after it or, before it is fetched, the text of the link to it. */
export function nameOf({ outcome, anchor, url }: KnownUrl): string {
  return outcome?.title?.split(/ [-–—|·] |[_|｜]/, 1)[0].trim() || anchor || urlLabel(url).replace(/\/$/, '');
}
