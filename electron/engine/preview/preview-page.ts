import type { PageSource } from '../../../shared/sources.ts';
import type { EngineContext } from '../context.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import type { LoadedPage } from '../crawl/load-page.ts';
import { buildPreview, type PreviewOptions } from './build-preview.ts';
import { webResources } from './resources.ts';

/**
 * The preview of a page that `loadPage` gave. A web page's stylesheets and images join its snapshot. Nothing is
 * fetched for pasted HTML, since the student did not ask to visit the sites that it names.
 */
export function previewPage(
  source: PageSource,
  { html, url, zone }: LoadedPage,
  context: EngineContext & { replayOnly?: boolean },
  options: Pick<PreviewOptions, 'page' | 'reveal'> = {},
): Promise<string> {
  if (source.kind === 'html') return buildPreview(html, options);
  return withFetcher(context, { snapshot: source.snapshot, replayOnly: context.replayOnly }, (fetcher) =>
    buildPreview(html, { ...options, url, read: webResources(fetcher, zone) }),
  );
}
