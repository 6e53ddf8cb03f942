import { setMaxListeners } from 'node:events';
import manifest from '../../../package.json' with { type: 'json' };
import { CRAWLER_NAME, type FetchProblem, type Zone } from '../../../shared/labs/crawl/fetching.ts';
import { isPracticeHost } from '../../../shared/practice-web.ts';
import { isBuiltInCrawl } from '../../../shared/labs/crawl/built-in.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { MAX_REDIRECTS } from '../../algorithms/crawl/limits.ts';
import { checkRobots, parseRobots, type Robots } from '../../algorithms/crawl/robots.ts';
import type { EngineContext } from '../context.ts';
import { Connections, type Way } from '../net/connections.ts';
import { headerCharset, isRedirect, isSuccess, mayBeHtml, redirectTarget, retryAfterMs } from '../net/headers.ts';
import { Pacer } from '../net/pacer.ts';
import { NO_BODY, request, type Headers } from '../net/request.ts';
import { mayReach, resolveHost, TYPED_BY_USER, type Resolver } from '../net/resolver.ts';
import { Snapshot, type Fetched } from './snapshot.ts';

const USER_AGENT = `${CRAWLER_NAME}/${manifest.version} (a teaching crawler for a search-engine course)`;
const PAGE_GAP_MS = 1000;
/** A page's stylesheets and images are one visit, which a browser would make with no gap at all. */
const RESOURCE_GAP_MS = 100;
const TIMEOUT_MS = 20_000;
const MAX_RETRIES = 2;
const TOO_MANY_REQUESTS = 429;
const SERVICE_UNAVAILABLE = 503;
/** The wait after a 429 that names none. */
const BACK_OFF_MS = 5000;

/** These say more about the student's network than about the page, so a later run tries again. */
const PASSING_PROBLEMS = new Set<FetchProblem | undefined>(['dns', 'unreachable', 'proxy', 'busy']);

export interface FetcherOptions {
  /** Without one, nothing is stored. */
  snapshot?: string;
  replayOnly?: boolean;
  resolver?: Resolver;
  timeoutMs?: number;
}

export interface Wish {
  /** The zone of the page that led here: the `zone` of its own response. */
  from?: Zone;
  /** A page's body is not downloaded unless it is HTML. */
  kind?: 'page' | 'resource';
  /** Such as If-None-Match, by lower-case name. */
  headers?: Headers;
}

interface Origin {
  way: Promise<Way | undefined>;
  pacer: Pacer;
  robots?: Promise<Robots | FetchProblem>;
  /** Crawl-delay, once robots.txt has been read. */
  delayMs?: number;
  isLocal?: boolean;
  pending: number;
}

function failed(url: URL, problem: FetchProblem, way?: Way): Fetched {
  const place = { address: way?.addresses[0] ?? '', zone: way?.zone ?? 'public' };
  return { url: url.href, status: 0, headers: {}, ...place, bytes: 0, milliseconds: 0, problem, body: NO_BODY };
}

function refuseNonPage(status: number, headers: Headers): FetchProblem | undefined {
  return isSuccess(status) && !mayBeHtml(headers) ? 'not-html' : undefined;
}

/** Follows redirects, each hop trusted no more than the response that asked for it. */
async function followWith(hop: (url: URL, from: Zone) => Promise<Fetched>, start: URL, from: Zone): Promise<Fetched> {
  let fetched = await hop(start, from);
  for (let hops = 0; !fetched.problem && isRedirect(fetched.status); hops++) {
    const target = redirectTarget(fetched.url, fetched.headers);
    if (!target || hops === MAX_REDIRECTS) return { ...fetched, problem: target ? 'redirect-loop' : 'bad-redirect' };
    fetched = await hop(target, fetched.zone);
  }
  return fetched;
}

/**
 * Fetches under the crawler's rules: from the snapshot first; never inwards from an outside page; only what robots.txt
 * allows; and politely. A failure is a response with a `problem`. Only cancelling rejects.
 */
export class Fetcher {
  readonly #options: FetcherOptions;
  readonly #snapshot: Snapshot | undefined;
  readonly #connections: Connections;
  readonly #origins = new Map<string, Origin>();
  readonly #closing = new AbortController();
  readonly #signal: AbortSignal;

  constructor(context: EngineContext, options: FetcherOptions = {}) {
    this.#options = options;
    this.#snapshot = options.snapshot === undefined ? undefined : new Snapshot(context.notebook, options.snapshot);
    this.#connections = new Connections(options.resolver ?? resolveHost, context.resolveProxy);
    this.#signal = AbortSignal.any([context.signal, this.#closing.signal]);
    setMaxListeners(0, this.#signal);
    this.#signal.addEventListener('abort', () => this.#connections.close());
  }

  /** One request. A redirect is returned as it is. */
  fetch(url: URL, wish: Wish = {}): Promise<Fetched> {
    return this.#fetch(url, wish, true);
  }

  /** The response at the end of the redirects. */
  follow(url: URL, wish: Wish = {}): Promise<Fetched> {
    return followWith((next, from) => this.fetch(next, { ...wish, from }), url, wish.from ?? TYPED_BY_USER);
  }

  /** Whether a request made ahead of its turn would hold up no other. */
  hasRoom(url: string): boolean {
    const origin = this.#origins.get(url.slice(0, url.indexOf('/', 'https://'.length)));
    return !origin || origin.pending === 0 || (origin.isLocal === true && origin.delayMs === 0);
  }

  /** Writes what has been fetched to the notebook. */
  save(): void {
    this.#snapshot?.save();
  }

  close(): void {
    this.#closing.abort();
    this.save();
  }

  async #fetch(url: URL, wish: Wish, obeysRobots: boolean): Promise<Fetched> {
    this.#signal.throwIfAborted();
    const isPractice = isPracticeHost(url.hostname);
    // The built-in crawls show the practice web as this version of the app has it.
    const snapshot = isPractice && isBuiltInCrawl(this.#options.snapshot) ? undefined : this.#snapshot;
    const isOffline = this.#options.replayOnly === true && !isPractice;
    const stored = snapshot?.get(url.href);
    if (stored && !mayReach(wish.from ?? TYPED_BY_USER, stored.zone))
      return { ...failed(url, 'private'), zone: stored.zone };
    if (isOffline) return stored ?? failed(url, 'not-stored');
    const isIncomplete = stored?.problem === 'private' || (stored?.problem === 'not-html' && wish.kind === 'resource');
    if (stored && !isIncomplete && !PASSING_PROBLEMS.has(stored.problem)) return stored;

    const origin = this.#origin(url);
    origin.pending++;
    const fetched = await this.#download(url, origin, wish, obeysRobots).finally(() => origin.pending--);
    // A request that cancelling cut off says nothing about the page.
    this.#signal.throwIfAborted();
    snapshot?.put(fetched);
    return fetched;
  }

  #origin(url: URL): Origin {
    let origin = this.#origins.get(url.origin);
    if (!origin) {
      // One host is one server, whichever scheme or port is asked.
      const sibling = this.#origins.get(`${url.protocol === 'http:' ? 'https' : 'http'}://${url.host}`);
      origin = {
        way: this.#unlessCancelled(this.#connections.wayTo(new URL(url.origin))),
        pacer: sibling?.pacer ?? new Pacer(),
        pending: 0,
      };
      this.#origins.set(url.origin, origin);
    }
    return origin;
  }

  /** A DNS look-up cannot be stopped, but nobody has to wait for it. */
  #unlessCancelled<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(this.#signal.reason);
      this.#signal.addEventListener('abort', cancel);
      work.then(resolve, reject).finally(() => this.#signal.removeEventListener('abort', cancel));
    });
  }

  async #download(url: URL, origin: Origin, wish: Wish, obeysRobots: boolean): Promise<Fetched> {
    const way = await origin.way;
    if (!way) return failed(url, 'dns');
    if (!mayReach(wish.from ?? TYPED_BY_USER, way.zone)) return failed(url, 'private', way);
    origin.isLocal = way.zone === 'loopback' || way.zone === 'practice';
    if (!obeysRobots) return this.#send(url, origin, way, wish);

    const robots = await (origin.robots ??= this.#readRobots(url, way.zone));
    if (typeof robots === 'string') return failed(url, robots, way);
    origin.delayMs = robots.delaySeconds * 1000;
    const verdict = checkRobots(robots, url);
    const fetched = verdict.allowed ? await this.#send(url, origin, way, wish) : failed(url, 'robots', way);
    return { ...fetched, robots: verdict };
  }

  /** RFC 9309, 2.3.1: a missing file allows everything, and a failing server forbids everything. */
  async #readRobots(url: URL, zone: Zone): Promise<Robots | FetchProblem> {
    const { problem, status, headers, body } = await followWith(
      (next, from) => this.#fetch(next, { from, kind: 'resource' }, false),
      new URL('/robots.txt', url),
      zone,
    );
    if (PASSING_PROBLEMS.has(problem) || problem === 'tls' || problem === 'timeout') return problem as FetchProblem;
    const isLost = problem === 'redirect-loop' || problem === 'bad-redirect';
    if ((problem && !isLost) || status >= 500 || status === TOO_MANY_REQUESTS) return 'robots-failed';
    try {
      return parseRobots(isSuccess(status) ? decodeText(body, headerCharset(headers)).text : '', CRAWLER_NAME);
    } catch {
      return 'robots-failed';
    }
  }

  async #send(url: URL, origin: Origin, way: Way, wish: Wish): Promise<Fetched> {
    const isPage = wish.kind !== 'resource';
    const headers = {
      'user-agent': USER_AGENT,
      accept: isPage ? 'text/html,application/xhtml+xml,*/*;q=0.5' : '*/*',
      'accept-encoding': 'gzip, deflate, br',
      'accept-language': 'zh-CN,zh;q=0.9,en;q=0.5',
      ...wish.headers,
    };
    const options = {
      headers,
      timeoutMs: this.#options.timeoutMs ?? TIMEOUT_MS,
      refuse: isPage ? refuseNonPage : undefined,
    };
    const gapMs = Math.max(origin.delayMs ?? 0, origin.isLocal ? 0 : isPage ? PAGE_GAP_MS : RESOURCE_GAP_MS);
    const place = { url: url.href, request: headers, address: way.addresses[0] ?? '', zone: way.zone };

    const attempt = async (): Promise<{ fetched: Fetched; tryAgain: boolean }> => {
      const started = performance.now();
      const answer = await request(way.dispatcher, url, options);
      const milliseconds = Math.round(performance.now() - started);
      const isBusy = answer.status === TOO_MANY_REQUESTS || answer.status === SERVICE_UNAVAILABLE;
      const asked = isBusy ? retryAfterMs(answer.headers) : undefined;
      const wait = asked ?? (answer.status === TOO_MANY_REQUESTS ? BACK_OFF_MS : undefined);
      if (wait !== undefined) origin.pacer.hold(wait);
      // A server may close a kept connection just as it is used again. That fails quickly, and is worth another try.
      const wasDropped = answer.problem === 'unreachable' && origin.delayMs !== undefined && milliseconds < PAGE_GAP_MS;
      const problem = answer.problem === 'unreachable' && way.isProxied ? 'proxy' : answer.problem;
      const fetched = { ...place, ...answer, problem, bytes: answer.body.length, milliseconds };
      return { fetched, tryAgain: wait !== undefined || wasDropped };
    };

    for (let retries = 0; ; retries++) {
      const sent = await origin.pacer.send(gapMs, this.#signal, attempt);
      if (!sent) return failed(url, 'busy', way);
      if (!sent.tryAgain || retries === MAX_RETRIES) return sent.fetched;
    }
  }
}

/** Lends a fetcher to `work`, then saves what it fetched and closes its connections. */
export async function withFetcher<Result>(
  context: EngineContext,
  options: FetcherOptions,
  work: (fetcher: Fetcher) => Promise<Result>,
): Promise<Result> {
  const fetcher = new Fetcher(context, options);
  try {
    return await work(fetcher);
  } finally {
    fetcher.close();
  }
}
