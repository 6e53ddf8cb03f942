import { deleteCrawl, inspectFetch, listPages } from '../../../shared/api/crawl.ts';
import { handle } from '../handle.ts';
import { loadCorpus } from './corpus.ts';
import { withFetcher } from './fetcher.ts';
import { deleteSavedCrawl } from './saved-crawls.ts';
import { interpret } from './web-source.ts';

export const handlers = [
  handle(deleteCrawl, ({ crawl }, { notebook }) => deleteSavedCrawl(notebook, crawl)),

  handle(listPages, async ({ crawl }, context) => {
    const { pages } = await loadCorpus(crawl, context);
    return pages.map(({ url, title }) => ({ url, title }));
  }),

  handle(inspectFetch, async ({ snapshot, url }, context) => {
    const fetched = await withFetcher(context, { snapshot, replayOnly: true }, (fetcher) =>
      fetcher.fetch(new URL(url)),
    );
    const loaded = interpret(fetched, true);
    const links = loaded.kind === 'page' ? loaded.page.links : [];
    const { body: _, ...exchange } = fetched;
    return { exchange, links: links.map((link) => ({ target: link.url?.href ?? link.href, anchor: link.anchor })) };
  }),
];
