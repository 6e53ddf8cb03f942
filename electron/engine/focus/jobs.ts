import { hash } from 'node:crypto';
import { keepPages } from '../../../shared/api/focus.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { saveCrawl } from '../crawl/saved-crawls.ts';
import { Snapshot } from '../crawl/snapshot.ts';
import { handle } from '../handle.ts';

export const handlers = [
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
