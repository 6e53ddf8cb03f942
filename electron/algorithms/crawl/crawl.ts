import type { FetchProblem } from '../../../shared/labs/crawl/fetching.ts';
import type { CrawlChange, CrawledPage, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { isSettled, KnownUrls, type Bounds } from './known-urls.ts';
import { MAX_REDIRECTS } from './limits.ts';
import { Lookahead } from './lookahead.ts';
import { Narrator } from './narrator.ts';
import { linkPages, mapUrl } from './page-graph.ts';
import type { Loaded, WebSource } from './source.ts';
import type { Choice, CrawlNode, Strategy } from './strategy.ts';

/** With fewer pages than this left, a guess at what comes next could waste much of what a server is asked for. */
const GUESSING_BUDGET = 500;

export interface CrawlPlan extends Bounds {
  start: URL;
  /** Empty matches nothing. */
  keyword: string;
  concurrency: number;
  strategy: Strategy;
  /** Told of each page at once. Its `depth` and `links` are final only in the result. */
  onPage?: (page: CrawledPage, needsScripts: boolean) => void;
  onFailure?: (url: string, problem: FetchProblem, status: number) => void;
}

type LoadedAs<Kind> = Extract<Loaded, { kind: Kind }>;

/** Case, width and the amount of white space make no difference to a keyword. */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

class Crawler {
  readonly #plan: CrawlPlan;
  readonly #keyword: string;
  readonly #known: KnownUrls;
  readonly #lookahead: Lookahead;
  readonly #narrator: Narrator | undefined;
  readonly #pages = new Map<CrawlNode, CrawledPage>();
  #longestFrontier = 1;

  constructor(source: WebSource, plan: CrawlPlan, recorder: Recorder<CrawlChange>) {
    this.#plan = plan;
    this.#keyword = fold(plan.keyword).trim().replace(/\s+/g, ' ');
    this.#known = new KnownUrls(plan, plan.strategy);
    this.#narrator = recorder.step && new Narrator(recorder, this.#known, plan.strategy);
    const wantsText = this.#keyword !== '' || plan.strategy.readsText === true || this.#narrator !== undefined;
    this.#lookahead = new Lookahead(source, plan.concurrency, wantsText);
  }

  async run(): Promise<CrawlResult> {
    const known = this.#known;
    known.territory.include(this.#plan.start);
    const start = known.meet(this.#plan.start, undefined, undefined);
    known.mark(start, 'waiting');
    this.#narrator?.tell('start', 'start', start, {}, { current: undefined });

    const ending = await this.#work();
    const pages = linkPages(start, this.#pages);
    const count = (status: CrawlNode['status']): number => known.nodes.filter((node) => node.status === status).length;
    const hits = pages.filter((page) => page.hit).length;
    this.#narrator?.tell('end', ending, undefined, { pages: pages.length, hits, ...this.#keywordValues() });
    const counts = { failures: count('failed'), traps: count('trap'), waiting: count('waiting') };
    return { pages, map: known.nodes.map(mapUrl), ending, ...counts, longestFrontier: this.#longestFrontier };
  }

  async #work(): Promise<CrawlResult['ending']> {
    while (this.#known.frontier.size > 0) {
      if (this.#known.fetched >= this.#plan.maxPages) return 'budget';
      const choice = this.#plan.strategy.choose?.(this.#known) ?? { node: this.#known.frontier.first as CrawlNode };
      if (this.#turnsAside(choice.node)) continue;
      if (!(await this.#visit(choice))) return 'paused';
      this.#longestFrontier = Math.max(this.#longestFrontier, this.#known.frontier.size);
    }
    return 'finished';
  }

  /** The guard may have learnt more since this URL was queued. */
  #turnsAside(node: CrawlNode): boolean {
    const danger = node.parent && this.#known.guard?.judge(node.url, node.source);
    if (!danger || (danger === 'deferred' && node.isDeferred)) return false;
    node.isDeferred = danger === 'deferred';
    this.#known.mark(node, node.isDeferred ? 'waiting' : 'trap');
    this.#lookahead.forget(node);
    this.#narrator?.tell('take', danger, node);
    return true;
  }

  #load(node: CrawlNode): Promise<Loaded> {
    const { frontier, fetched, guard } = this.#known;
    const left = this.#plan.maxPages - fetched - 1;
    const mayGuess = this.#plan.strategy.keepsOrder || left > GUESSING_BUDGET;
    return this.#lookahead.take(node, {
      upcoming: (count) => (mayGuess ? frontier.head(Math.min(count, left)) : []),
      // Whether a suspect is fetched at all depends on the pages before it.
      isSure: (next) => (guard?.judge(next.url, next.source) ?? 'deferred') === 'deferred',
    });
  }

  /** Fetches a URL and follows its redirects. False when the snapshot has ended. */
  async #visit(choice: Choice): Promise<boolean> {
    const chain: CrawlNode[] = [];
    let node: CrawlNode | undefined = choice.node;
    while (node) {
      this.#known.frontier.remove(node);
      const loaded: Loaded = await this.#load(node);
      if (loaded.kind === 'failure' && loaded.problem === 'not-stored') {
        this.#known.mark(node, 'waiting');
        return false;
      }
      if (chain.push(node) === 1) this.#narrator?.took(choice);
      if (loaded.kind === 'page') this.#keep(node, loaded);
      else if (loaded.kind === 'failure') this.#fail(node, loaded.problem, loaded.status);
      node = loaded.kind === 'redirect' ? this.#redirect(node, loaded, chain) : undefined;
    }
    return true;
  }

  #fail(node: CrawlNode, problem: FetchProblem, status: number): void {
    this.#known.mark(node, 'failed');
    this.#plan.onFailure?.(node.url, problem, status);
    this.#narrator?.tell('fetch', `failed:${problem}`, node, { status }, { outcome: { status, problem } });
  }

  /** Gives the URL to fetch next, unless the redirect ends here. */
  #redirect(
    node: CrawlNode,
    { target, status, zone }: LoadedAs<'redirect'>,
    chain: CrawlNode[],
  ): CrawlNode | undefined {
    const known = this.#known;
    if (chain.length > MAX_REDIRECTS || chain.some((hop) => hop.url === target.href)) {
      this.#fail(node, 'redirect-loop', status);
      return undefined;
    }
    // Wherever the start URL leads is the site that the student meant.
    if (known.fetched === 0) known.territory.include(target);
    known.mark(node, 'redirect');
    const values = { status, target: urlLabel(target.href) };
    if (!known.territory.contains(target)) {
      this.#narrator?.tell('fetch', 'redirectAway', node, values, { outcome: { status } });
      return undefined;
    }
    let next = known.meet(target, node, zone);
    // A server may insist on its own spelling of a URL, or on a session id in it.
    if (chain.includes(next)) next = known.meet(target, node, zone, true);
    const isNew = !isSettled(next);
    node.alias = next;
    next.anchor ||= node.anchor;
    if (isNew) {
      next.priority = node.priority;
      next.depth = Math.min(next.depth, node.depth);
      known.mark(next, 'waiting');
      known.frontier.remove(next);
      this.#plan.strategy.redirect?.(node, next);
    }
    this.#narrator?.tell('fetch', isNew ? 'redirect' : 'redirectSeen', node, values, {
      outcome: { status },
      links: [next.id],
    });
    this.#shorten(next, node.depth);
    return isNew ? next : undefined;
  }

  #keep(node: CrawlNode, { page, status, address, bytes, zone }: LoadedAs<'page'>): void {
    const known = this.#known;
    const { strategy } = this.#plan;
    const original = known.guard?.originalOf(node.id, node.url, page);
    if (original !== undefined) {
      node.alias = known.nodes[original];
      known.mark(node, 'copy');
      this.#narrator?.tell(
        'fetch',
        'copy',
        node,
        { target: urlLabel(node.alias.url) },
        { outcome: { status }, links: [original] },
      );
      this.#shorten(node.alias, node.depth);
      return;
    }

    known.fetched++;
    known.mark(node, 'fetched');
    const { title, needsScripts } = page;
    const hit =
      this.#keyword !== '' && (fold(title).includes(this.#keyword) || fold(page.text).includes(this.#keyword));
    const crawled = { url: node.url, title, depth: node.depth, address, links: [], hit, bytes };
    this.#pages.set(node, crawled);
    this.#plan.onPage?.(crawled, needsScripts);
    const { relevance, values } = strategy.learn?.(node, page, known) ?? {};
    this.#narrator?.fetched(
      node,
      { title, hit, needsScripts, relevance, status },
      { ...this.#keywordValues(), ...values },
    );

    const verdicts = known.expand(node, page, zone);
    this.#narrator?.expanded(node, verdicts, { ...values, ...strategy.explainLinks?.(node) });
    for (const target of node.links) this.#shorten(target, node.depth + 1);
    const reordered = strategy.settle?.(node, known);
    if (reordered) this.#narrator?.tell('reorder', 'reorder', undefined, reordered);
  }

  #shorten(node: CrawlNode, depth: number): void {
    const before = node.depth;
    if (depth >= before) return;
    const reopened = this.#known.shorten(node, depth);
    if (reopened > 0) this.#narrator?.tell('shorter', 'shorter', node, { before, reopened });
  }

  #keywordValues(): { keyword: string; hasKeyword: string } {
    return { keyword: this.#plan.keyword.trim(), hasKeyword: this.#keyword === '' ? 'no' : 'yes' };
  }
}

/** The one crawl loop: take a URL from the frontier, fetch it, queue its links. The strategy sets the order. */
export function crawl(
  source: WebSource,
  plan: CrawlPlan,
  recorder: Recorder<CrawlChange> = NO_RECORDER,
): Promise<CrawlResult> {
  return new Crawler(source, plan, recorder).run();
}
