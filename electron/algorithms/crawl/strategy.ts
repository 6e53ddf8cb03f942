import type { Zone } from '../../../shared/labs/crawl/fetching.ts';
import type { UrlStatus } from '../../../shared/labs/crawl/steps.ts';
import type { Values } from '../../../shared/trace.ts';
import type { Frontier, Queued } from './frontier.ts';
import type { PageLink, ReadPage } from './read-page.ts';
import type { Lookalikes } from './traps.ts';

/** A URL that the crawl knows. Its `id` counts from 0 in the order of finding. */
export interface CrawlNode extends Queued {
  url: string;
  status: UrlStatus;
  depth: number;
  /** Where it was first found. */
  parent: CrawlNode | undefined;
  /** The text of the link by which it was first found, if text is read. */
  anchor: string;
  /** The distinct URLs that it links to, once it is fetched. */
  links: CrawlNode[];
  /** The URL that it redirects to, or is a copy of. */
  alias?: CrawlNode;
  /** The zone of the page that led here. */
  from?: Zone;
  /** The kind of page that led here, for the guard against traps. */
  source?: Lookalikes;
}

/** What a strategy may see of the crawl, and do to it. */
export interface CrawlView {
  readonly nodes: readonly CrawlNode[];
  readonly frontier: Pick<Frontier<CrawlNode>, 'size' | 'first' | 'items' | 'head'>;
  /** Pages fetched with success so far. */
  readonly fetched: number;
  /** Gives a URL that is not yet fetched another priority. */
  reprioritise: (node: CrawlNode, priority: number) => void;
}

export interface Offer {
  /** Its `links` are complete by now. */
  from: CrawlNode;
  /** Not yet fetched. If it is `waiting`, it still has the priority that it was last given. */
  to: CrawlNode;
  /** The first of the page's links to it. */
  link: PageLink;
  /** Its place in `from.links`. */
  position: number;
}

export interface Choice {
  node: CrawlNode;
  /** Replaces the narration key `take`. */
  say?: string;
  values?: Values;
}

/** The order of a crawl. One is made for each crawl, and may keep state. It must not depend on the clock. */
export interface Strategy {
  /** Fills in each page's `text`, and each link's `anchor` and `nearby`. */
  readsText?: boolean;
  /** No later link ever goes before a waiting one, so fetching ahead wastes nothing. */
  keepsOrder?: boolean;
  /** Feedback from a fetched page, before its links are rated. What it returns joins the step. */
  learn?: (node: CrawlNode, page: ReadPage, crawl: CrawlView) => { relevance?: number; values?: Values } | void;
  /** The priority of a link's target, the higher the sooner. Nothing drops the link, though another may still queue it. */
  rate: (offer: Offer, crawl: CrawlView) => number | undefined;
  /** After a page's links are queued. Returning values makes a step `reorder`. */
  settle?: (node: CrawlNode, crawl: CrawlView) => Values | void;
  /** Hands what the strategy knows of a URL on to the one that it redirects to. */
  redirect?: (from: CrawlNode, to: CrawlNode) => void;
  /** The priority of a URL that a shorter path has brought within the depth limit. Otherwise it keeps its last. */
  reopen?: (node: CrawlNode) => number;
  /** Picks from a frontier that is not empty. Otherwise its first is taken. */
  choose?: (crawl: CrawlView) => Choice;
  /** How a page's links were rated, for the narration of that step. */
  explainLinks?: (node: CrawlNode) => Values;
  /** What a waiting URL's priority is made of, for narration and exercises. */
  explain?: (node: CrawlNode) => Values;
}
