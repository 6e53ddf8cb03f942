import type { CrawledPage, MappedUrl } from '../../../shared/labs/crawl/steps.ts';
import { MAX_REDIRECTS } from './limits.ts';
import type { CrawlNode } from './strategy.ts';

/** The URL that a node stands for, past its redirects. */
function destinationOf(node: CrawlNode): CrawlNode {
  let reached = node;
  // Redirects that were entered at different places may form a circle.
  for (let hops = 0; reached.alias && hops <= MAX_REDIRECTS * 2; hops++) reached = reached.alias;
  return reached;
}

/** Fills in each page's links to the others, and its true depth, whatever the order of fetching. */
export function linkPages(start: CrawlNode, pages: Map<CrawlNode, CrawledPage>): CrawledPage[] {
  const depths = new Map([[destinationOf(start), 0]]);
  for (const [node, depth] of depths) {
    const page = pages.get(node);
    if (!page) continue;
    const targets = [...new Set(node.links.map(destinationOf))].filter(
      (target) => target !== node && pages.has(target),
    );
    page.depth = depth;
    page.links = targets.map((target) => target.url);
    for (const target of targets) if (!depths.has(target)) depths.set(target, depth + 1);
  }
  return [...pages.values()];
}

export function mapUrl({ url, status, depth, links, alias }: CrawlNode): MappedUrl {
  return { url, status, depth, links: alias ? [alias.id] : links.map((target) => target.id) };
}
