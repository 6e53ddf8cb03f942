import { hash } from 'node:crypto';
import { keepPages, listTexts } from '../../../shared/api/focus.ts';
import { parseTree, textsIn } from '../../algorithms/focus/hidden/tree.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { loadPage } from '../crawl/load-page.ts';
import { saveCrawl } from '../crawl/saved-crawls.ts';
import { Snapshot } from '../crawl/snapshot.ts';
import { handle } from '../handle.ts';

const MAX_LISTED_TEXTS = 2000;

export const handlers = [
  handle(listTexts, async (page, context) =>
    textsIn(parseTree((await loadPage(page, context)).html))
      .take(MAX_LISTED_TEXTS)
      .toArray(),
  ),

  handle(keepPages, async ({ snapshot, pages }, context) => {
    const urls = new Set(pages.map(({ url }) => url));
    // The same pages give the same crawl, however often the button is pressed.
    const id = `focus-${hash('md5', [snapshot, ...urls].join('\n'))}`;
    const copy = new Snapshot(context.notebook, id);
    await withFetcher(context, { snapshot, replayOnly: true }, async (fetcher) => {
      for (const url of urls) copy.put(await fetcher.fetch(new URL(url)));
    });
    copy.save();
    saveCrawl(
      context.notebook,
      id,
      pages.map((page) => ({ ...page, links: page.links.filter((link) => urls.has(link)) })),
    );
    return id;
  }),
];
