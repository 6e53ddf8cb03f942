import type { FetchProblem, Zone } from '../../../shared/labs/crawl/fetching.ts';
import type { ReadPage } from './read-page.ts';

/** What one URL gave. No body is kept. */
export type Loaded = { status: number; zone: Zone } & (
  | { kind: 'page'; page: ReadPage; address: string; bytes: number }
  | { kind: 'redirect'; target: URL }
  | { kind: 'failure'; problem: FetchProblem }
);

/** Where a crawl gets its pages: the network, a snapshot, or a graph in memory. */
export interface WebSource {
  /** `from` is the zone of the page that led here, and absent for the start. It rejects only to cancel the crawl. */
  load: (url: string, from: Zone | undefined, wantsText: boolean) => Promise<Loaded>;
  /** Whether loading this ahead of its turn would hold up no other request. Without it, nothing is loaded ahead. */
  hasRoom?: (url: string) => boolean;
}
