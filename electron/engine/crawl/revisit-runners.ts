import { isBuiltInCrawl } from '../../../shared/labs/crawl/built-in.ts';
import { recrawlAlgorithm } from '../../../shared/labs/crawl/recrawl.ts';
import {
  revisitAdaptive,
  revisitFixed,
  revisitOptimal,
  revisitPriority,
  type RevisitResult,
  type RevisitShapes,
} from '../../../shared/labs/crawl/revisit.ts';
import { isPracticeHost, PRACTICE_DAY_HEADER } from '../../../shared/practice-web.ts';
import { parsePage } from '../../algorithms/extract/page/parse-page.ts';
import { recrawl, type Archive, type Version } from '../../algorithms/revisit/recrawl.ts';
import { ratesOf, revisit, type RevisitPlan } from '../../algorithms/revisit/revisit.ts';
import { drawChanges } from '../../algorithms/revisit/timeline.ts';
import { isRedirect } from '../net/headers.ts';
import { implement, type RunContext } from '../runs/runner.ts';
import { loadCorpus } from './corpus.ts';
import { withFetcher, type Fetcher } from './fetcher.ts';
import { htmlOf } from './load-page.ts';
import type { Fetched } from './snapshot.ts';

function simulateOnScreen(plan: RevisitPlan, context: RunContext<RevisitShapes>): RevisitResult {
  return revisit(plan, context.show({ changes: drawChanges(ratesOf(plan), plan.days, plan.seed) }));
}

function versionOf(fetched: Fetched): Version {
  const { status, headers, bytes } = fetched;
  return {
    status,
    bytes,
    validators: { etag: headers.etag, lastModified: headers['last-modified'] },
    isRedirect: isRedirect(status),
    read() {
      const html = htmlOf(fetched);
      if (typeof html === 'string') return html;
      const { title, lines } = parsePage(html.text);
      return [title, ...lines.map((line) => line.text)];
    },
  };
}

function archiveOf(past: Fetcher, present: Fetcher, day: number): Archive {
  return {
    stored: async (url) => versionOf(await past.fetch(new URL(url))),
    async refetch(address, { etag, lastModified }) {
      const url = new URL(address);
      const headers = {
        ...(etag && { 'if-none-match': etag }),
        ...(lastModified && { 'if-modified-since': lastModified }),
        ...(isPracticeHost(url.hostname) && { [PRACTICE_DAY_HEADER]: String(day) }),
      };
      // A host that was public then may not turn out to be private now.
      const { zone } = await past.fetch(url);
      const fetched = await present.fetch(url, { headers, from: zone });
      present.save();
      return fetched.problem === 'not-stored' ? undefined : versionOf(fetched);
    },
  };
}

export const revisitRunners = [
  implement(revisitFixed, (input, params, context) =>
    simulateOnScreen({ ...input, ...params, policy: 'fixed' }, context),
  ),
  implement(revisitAdaptive, (input, params, context) =>
    simulateOnScreen({ ...input, ...params, policy: 'adaptive' }, context),
  ),
  implement(revisitPriority, (input, params, context) =>
    simulateOnScreen({ ...input, ...params, policy: 'priority' }, context),
  ),
  implement(revisitOptimal, (input, params, context) =>
    simulateOnScreen({ ...input, ...params, policy: 'optimal' }, context),
  ),

  implement(recrawlAlgorithm, async ({ crawl, snapshot, day }, _, context) => {
    const { pages } = await loadCorpus(crawl, context);
    const recorder = context.show({ pages: pages.map(({ url, title }) => ({ url, title })) });
    const urls = pages.map(({ url }) => url);
    const options = {
      snapshot: isBuiltInCrawl(crawl) ? undefined : `${snapshot}/${crawl}/${day}`,
      replayOnly: context.replayOnly,
    };
    return withFetcher(context, { snapshot: crawl, replayOnly: true }, (past) =>
      withFetcher(context, options, (present) => recrawl(urls, archiveOf(past, present, day), recorder)),
    );
  }),
];
