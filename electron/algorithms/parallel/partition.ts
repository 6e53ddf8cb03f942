import { hash } from 'node:crypto';
import type { Split } from '../../../shared/labs/crawl/parallel.ts';
import type { CrawledPage } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';

const LATENCY_SECONDS = 0.2;
const BYTES_PER_SECOND = 20_000;

/** A page of a stored crawl, ready to be shared out. */
export interface Task {
  url: string;
  label: string;
  /** Its IP address or, where a proxy hid that, its host. */
  server: string;
  /** What is hashed to find its owner. */
  key: string;
  hash: number;
  links: number[];
  seconds: number;
}

export function tasksOf(pages: CrawledPage[], split: Split): Task[] {
  const numbers = new Map(pages.map(({ url }, number) => [url, number]));
  return pages.map(({ url, address, links, bytes }) => {
    const { hostname } = new URL(url);
    const server = address || hostname;
    const key = split === 'address' ? server : split === 'domain' ? hostname : url;
    return {
      url,
      label: urlLabel(url),
      server,
      key,
      // Two bytes of MD5: every spider gets the same number, and a student can divide it by hand.
      hash: hash('md5', key, 'buffer').readUInt16BE(),
      links: links.flatMap((link) => numbers.get(link) ?? []),
      seconds: LATENCY_SECONDS + bytes / BYTES_PER_SECOND,
    };
  });
}

export function ownerOf(task: Task, spiders: number): number {
  return task.hash % spiders;
}

/** A first-in, first-out queue of pages that takes each only once. */
export class PageQueue {
  readonly #pages: number[] = [];
  readonly #seen = new Set<number>();
  #taken = 0;

  get size(): number {
    return this.#pages.length - this.#taken;
  }

  /** False if it has been here before. */
  add(page: number): boolean {
    if (this.#seen.has(page)) return false;
    this.#seen.add(page);
    this.#pages.push(page);
    return true;
  }

  take(): number | undefined {
    return this.size > 0 ? this.#pages[this.#taken++] : undefined;
  }
}
