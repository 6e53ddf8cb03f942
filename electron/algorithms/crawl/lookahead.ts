import type { Loaded, WebSource } from './source.ts';
import type { CrawlNode } from './strategy.ts';

/** Pages loaded ahead wait here for their turn, which under some strategies is long in coming. */
const MAX_HELD = 256;

export interface Forecast {
  /** The URLs that are likely to be wanted next. */
  upcoming: (count: number) => CrawlNode[];
  isSure: (node: CrawlNode) => boolean;
}

/**
 * Loads the head of the frontier ahead of time. The crawl still takes pages one by one in its own order, so the result
 * does not depend on which answer comes first.
 */
export class Lookahead {
  readonly #source: WebSource;
  readonly #concurrency: number;
  readonly #wantsText: boolean;
  readonly #held = new Map<CrawlNode, Promise<Loaded>>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(source: WebSource, concurrency: number, wantsText: boolean) {
    this.#source = source;
    this.#concurrency = concurrency;
    this.#wantsText = wantsText;
  }

  /** The page whose turn it is. */
  async take(node: CrawlNode, { upcoming, isSure }: Forecast): Promise<Loaded> {
    while (!this.#held.has(node) && this.#running.size >= this.#concurrency) await Promise.race(this.#running);
    const loading = this.#held.get(node) ?? this.#start(node);
    this.#held.delete(node);
    if (this.#source.hasRoom && this.#hasSpace()) {
      for (const next of upcoming(this.#concurrency * 2)) {
        if (!this.#hasSpace()) break;
        if (!this.#held.has(next) && this.#source.hasRoom(next.url) && isSure(next)) this.#held.set(next, this.#start(next));
      }
    }
    return loading;
  }

  forget(node: CrawlNode): void {
    this.#held.delete(node);
  }

  #hasSpace(): boolean {
    return this.#running.size < this.#concurrency && this.#held.size < MAX_HELD;
  }

  #start(node: CrawlNode): Promise<Loaded> {
    const loading = this.#source.load(node.url, node.from, this.#wantsText);
    const leave = (): void => void this.#running.delete(running);
    const running = loading.then(leave, leave);
    this.#running.add(running);
    return loading;
  }
}
