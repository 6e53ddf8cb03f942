import { InputError } from '../../../shared/errors.ts';
import type { CrawledPage } from '../../../shared/labs/crawl/steps.ts';
import type { BlocksInput, BlockWeb, LinkedBlock } from '../../../shared/labs/rank/blocks.ts';
import { NO_LINKED_BLOCKS } from '../../../shared/labs/rank/errors.ts';
import { importancesOf } from '../../algorithms/rank/blocks/block-graphs.ts';
import { divideByVision } from '../../algorithms/rank/blocks/vips.ts';
import { descendantsOf } from '../../algorithms/rank/blocks/visual-tree.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { layOutPage, type LaidOutPage, type LayoutContext } from './layout.ts';
import { crawledWeb } from './web.ts';

/** Each page that is being measured holds a hidden window. */
const PAGES_AT_ONCE = 3;

function nearestPages(all: CrawledPage[], url: string | undefined, count: number): CrawledPage[] {
  const byUrl = new Map(all.map((page) => [page.url, page]));
  const near = new Set(all.length > 0 ? [byUrl.get(url ?? '') ?? all[0]] : []);
  for (const { links } of near) {
    for (const page of links.flatMap((link) => byUrl.get(link) ?? [])) if (near.size < count) near.add(page);
  }
  return [...near];
}

/** Only links that the crawler followed count, so `nofollow` ones do not. */
function blocksOf(
  page: number,
  crawled: CrawledPage[],
  { boxes, targets }: LaidOutPage,
  coherence: number,
): LinkedBlock[] {
  const followed = new Set(crawled[page].links);
  const { leaves } = divideByVision(boxes, coherence);
  const importances = importancesOf(leaves);
  return leaves.map(({ nodes, ...block }, at) => {
    const urls = new Set(nodes.flatMap(descendantsOf).map(({ stamp }) => targets.get(stamp)));
    const linked = [...crawled.keys()].filter(
      (target) => urls.has(crawled[target].url) && followed.has(crawled[target].url),
    );
    return { ...block, id: `${crawled[page].url} ${block.id}`, page, importance: importances[at], targets: linked };
  });
}

export async function loadBlockWeb(
  { crawl, url }: BlocksInput,
  params: { pages: number; coherence: number; layout: 'rendered' | 'estimated' },
  context: LayoutContext,
): Promise<{ web: BlockWeb; previews: string[] }> {
  const crawled = nearestPages((await loadCorpus(crawl, context)).pages, url, params.pages);
  const laidOut: LaidOutPage[] = [];
  while (laidOut.length < crawled.length) {
    context.signal.throwIfAborted();
    context.progress({ done: laidOut.length, total: crawled.length });
    const batch = crawled.slice(laidOut.length, laidOut.length + PAGES_AT_ONCE);
    laidOut.push(
      ...(await Promise.all(
        batch.map((page) => layOutPage({ kind: 'web', url: page.url, snapshot: crawl }, params.layout, context)),
      )),
    );
  }
  const pages = crawledWeb(crawled).pages.map((page, at) => ({
    ...page,
    width: laidOut[at].boxes[0].width,
    height: laidOut[at].boxes[0].height,
  }));
  const blocks = laidOut.flatMap((page, at) => blocksOf(at, crawled, page, params.coherence));
  if (blocks.every((block) => block.targets.length === 0)) throw new InputError(NO_LINKED_BLOCKS, 'crawl');
  return { web: { pages, blocks }, previews: laidOut.map((page) => page.preview) };
}
