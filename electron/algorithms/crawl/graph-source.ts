import type { MappedUrl } from '../../../shared/labs/crawl/steps.ts';
import type { Loaded, WebSource } from './source.ts';
import { TextPrint } from './text-print.ts';

const ANSWERED = { status: 200, zone: 'practice' } as const;

/** Plays a finished crawl's links back as a web of pages with no text, so that other orders can be tried on it. */
export function graphSource(map: readonly MappedUrl[]): WebSource {
  const byUrl = new Map(map.map((entry) => [entry.url, entry]));
  const links = map.map(({ url }) => ({ href: url, url: new URL(url), nofollow: false, anchor: '', nearby: '' }));

  function load(url: string): Loaded {
    const entry = byUrl.get(url);
    const targets = entry?.links.map((target) => links[target]) ?? [];
    if (entry?.status === 'fetched') {
      const page = { title: '', text: '', links: targets, print: new TextPrint(), needsScripts: false };
      return { kind: 'page', ...ANSWERED, page, address: '', bytes: 0 };
    }
    if (targets.length > 0) return { kind: 'redirect', ...ANSWERED, target: targets[0].url };
    return { kind: 'failure', ...ANSWERED, problem: 'unreachable' };
  }
  return { load: async (url) => load(url) };
}
