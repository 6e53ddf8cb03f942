import type { Zone } from '../../../shared/labs/crawl/fetching.ts';
import type { LinkVerdict, UrlStatus } from '../../../shared/labs/crawl/steps.ts';
import { normaliseUrl, withoutFragment } from '../dedup/normalise-url.ts';
import { UrlSet } from '../dedup/url-set.ts';
import { Frontier } from './frontier.ts';
import { MAX_URL_LENGTH } from './limits.ts';
import { namesFile } from './links.ts';
import type { PageLink, ReadPage } from './read-page.ts';
import { Territory, type Scope } from './scope.ts';
import { withoutSessionIds } from './session-ids.ts';
import type { CrawlNode, CrawlView, Offer, Strategy } from './strategy.ts';
import { TrapGuard } from './traps.ts';

export interface Bounds {
  /** May be `Infinity`. */
  depth: number;
  /** Counts pages fetched with success. */
  maxPages: number;
  scope: Scope;
  avoidsTraps: boolean;
}

const SETTLED: ReadonlySet<UrlStatus> = new Set(['fetched', 'redirect', 'failed', 'copy']);

export function isSettled(node: CrawlNode): boolean {
  return SETTLED.has(node.status);
}

/** Every URL that a crawl has met, and which of them wait to be fetched. */
export class KnownUrls implements CrawlView {
  readonly nodes: CrawlNode[] = [];
  readonly frontier = new Frontier<CrawlNode>();
  readonly territory: Territory;
  readonly guard: TrapGuard | undefined;
  fetched = 0;
  /** Told of every URL that is new or has changed. */
  onChange: ((node: CrawlNode) => void) | undefined;
  readonly #visited = new UrlSet();
  readonly #maxDepth: number;
  readonly #strategy: Strategy;

  constructor(bounds: Bounds, strategy: Strategy) {
    this.territory = new Territory(bounds.scope);
    this.guard = bounds.avoidsTraps ? new TrapGuard(bounds.maxPages) : undefined;
    this.#maxDepth = bounds.depth;
    this.#strategy = strategy;
  }

  /** The node of a URL, made if it is new. With `isExact`, any difference in spelling makes it another URL. */
  meet(url: URL, parent: CrawlNode | undefined, from: Zone | undefined, isExact = false): CrawlNode {
    const normalised = normaliseUrl(url);
    const id = this.#visited.add(isExact ? ` ${url.href}` : this.guard ? withoutSessionIds(normalised) : normalised);
    if (id === this.nodes.length) {
      const depth = parent ? parent.depth + 1 : 0;
      const queued = { id, priority: 0, isDeferred: false, place: -1 };
      this.nodes.push({
        ...queued,
        url: withoutFragment(url.href),
        status: 'dropped',
        depth,
        parent,
        anchor: '',
        links: [],
        from,
      });
      this.onChange?.(this.nodes[id]);
    }
    return this.nodes[id];
  }

  mark(node: CrawlNode, status: UrlStatus): void {
    node.status = status;
    if (status === 'waiting') this.frontier.put(node);
    else this.frontier.remove(node);
    this.onChange?.(node);
  }

  reprioritise(node: CrawlNode, priority: number): void {
    node.priority = priority;
    if (node.place >= 0) this.frontier.put(node);
  }

  /** Queues what a fetched page links to, and says what became of each link. */
  expand(from: CrawlNode, page: ReadPage, zone: Zone): LinkVerdict[] {
    const source = this.guard?.learn(from.url, page, from.depth);
    const verdicts: LinkVerdict[] = [];
    const offers = new Map<number, Offer>();
    const targets = new Set([from]);
    for (const link of page.links) {
      const refusal = this.#refuse(link);
      verdicts.push(refusal ?? 'seen');
      if (refusal || !link.url) continue;
      const to = this.meet(link.url, from, zone);
      if (targets.has(to)) continue;
      targets.add(to);
      to.anchor ||= link.anchor;
      // One link from an ordinary page clears a URL of the suspicion that a trap's link casts on it.
      if (!to.source || !source || source.count < to.source.count) to.source = source;
      offers.set(verdicts.length - 1, { from, to, link, position: from.links.push(to) - 1 });
    }
    for (const [index, offer] of offers) verdicts[index] = this.#admit(offer);
    return verdicts;
  }

  /**
   * Takes note of a path to a URL. If it is shorter than any before, so are the paths through it, and URLs that lay too
   * deep may now be due. Depth-first search would miss them otherwise. Returns how many were.
   */
  shorten(node: CrawlNode, depth: number): number {
    let reopened = 0;
    const paths: [CrawlNode, number][] = [[node, depth]];
    for (const [reached, length] of paths) {
      if (length >= reached.depth) continue;
      reached.depth = length;
      this.onChange?.(reached);
      // With no limit nothing lies too deep, and the result works its depths out afresh.
      if (this.#maxDepth === Infinity) break;
      if (reached.status === 'deep' && length <= this.#maxDepth) {
        reached.priority = this.#strategy.reopen?.(reached) ?? reached.priority;
        this.mark(reached, 'waiting');
        reopened++;
      }
      if (reached.alias) paths.push([reached.alias, length]);
      for (const target of reached.links) if (length + 1 < target.depth) paths.push([target, length + 1]);
    }
    return reopened;
  }

  #refuse({ url, nofollow }: PageLink): LinkVerdict | undefined {
    if (!url) return 'not-web';
    if (nofollow) return 'nofollow';
    if (!this.territory.contains(url)) return 'scope';
    if (url.href.length > MAX_URL_LENGTH) return 'trap';
    return namesFile(url) ? 'file' : undefined;
  }

  #admit(offer: Offer): LinkVerdict {
    const { from, to } = offer;
    if (isSettled(to)) return 'seen';
    const wasWaiting = to.status === 'waiting';
    const danger = this.guard?.judge(to.url, to.source);
    if (!wasWaiting && (danger === 'trap' || danger === 'session')) {
      this.mark(to, 'trap');
      return danger;
    }
    const priority = this.#strategy.rate(offer, this);
    if (priority === undefined) return wasWaiting ? 'waiting' : 'strategy';
    to.priority = priority;
    to.isDeferred = danger === 'deferred';
    to.depth = Math.min(to.depth, from.depth + 1);
    this.mark(to, to.depth > this.#maxDepth ? 'deep' : 'waiting');
    if (to.status === 'deep') return 'deep';
    return wasWaiting ? 'waiting' : to.isDeferred ? 'deferred' : 'queued';
  }
}
