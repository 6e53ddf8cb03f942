import { InputError } from '../../../shared/errors.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import {
  hiddenProblems,
  regionsAlgorithm,
  resourcesAlgorithm,
  surfaceAlgorithm,
  valuesOf,
  wrapperAlgorithm,
} from '../../../shared/labs/focus/hidden.ts';
import { breadthFirst } from '../../algorithms/crawl/strategies/traversal.ts';
import { findForm, isVariable } from '../../algorithms/focus/hidden/forms.ts';
import { recordText } from '../../algorithms/focus/hidden/harvest.ts';
import { findRegions } from '../../algorithms/focus/hidden/regions.ts';
import { listResources, tellResources } from '../../algorithms/focus/hidden/resources.ts';
import { surface } from '../../algorithms/focus/hidden/surface.ts';
import { tableOf, tabulate } from '../../algorithms/focus/hidden/table.ts';
import { parseTree, textOf, type Element } from '../../algorithms/focus/hidden/tree.ts';
import { tableOfWrapping, tellWrapping, wrap } from '../../algorithms/focus/hidden/wrapper.ts';
import { Reader } from '../../algorithms/focus/reader.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { crawlSite } from '../crawl/crawl-site.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { htmlOf, loadPage } from '../crawl/load-page.ts';
import { implement } from '../runs/runner.ts';
import { lexicon } from './lexicon.ts';

/** The ordinary crawl that shows what links alone reach. */
const FOLLOWING = {
  keyword: '',
  depth: Infinity,
  maxPages: 10,
  scope: 'host',
  avoidsTraps: true,
  concurrency: 1,
} as const;

const surfaceRunner = implement(
  surfaceAlgorithm,
  async ({ url: typed, snapshot, maySubmit }, { fill, budget, informative }, context) => {
    const { replayOnly, signal } = context;
    const {
      url = readTypedUrl(typed).href,
      html,
      charset,
      zone,
    } = await loadPage({ kind: 'web', url: typed, snapshot }, context, replayOnly);
    const formPage = parseTree(html);
    const form = findForm(formPage, url, charset);
    const inputs = form?.inputs.filter((input) => isVariable(input) && (fill === 'all' || input.kind === 'text')) ?? [];
    if (!form || inputs.length === 0) throw new InputError(hiddenProblems.noForm(), 'url');
    if (zone !== 'practice' && !maySubmit)
      throw new InputError(hiddenProblems.needsLeave(urlLabel(form.action.href)), 'url');

    return withFetcher(context, { snapshot, replayOnly }, async (fetcher) => {
      const get = async (address: URL): Promise<Element | undefined> => {
        const page = htmlOf(await fetcher.follow(address, { from: zone }));
        fetcher.save();
        return typeof page === 'string' ? undefined : parseTree(page.text);
      };
      const { pages } = await crawlSite(
        fetcher,
        { ...FOLLOWING, start: new URL(url), strategy: breadthFirst() },
        signal,
      );
      const recorder = context.show({
        linked: pages.map((page) => page.title || urlLabel(page.url)),
        inputs: inputs.map(({ label }) => label),
      });
      recorder.step?.({
        line: 'follow',
        say: 'follow',
        values: { pages: pages.length, inputs: inputs.length },
        change: {},
      });
      const { records, requests } = await surface(
        { form, inputs, formPage, reader: new Reader(lexicon), budget, informative, get },
        recorder,
      );

      const linked = await Promise.all(pages.map((page) => get(new URL(page.url))));
      const linkedText = linked.map((page) => (page ? textOf(page) : '')).join('\n');
      const linkedRecords = records.filter((record) => linkedText.includes(recordText(record))).length;
      recorder.step?.({
        line: 'end',
        say: 'end',
        values: { records: records.length, linkedRecords, requests },
        change: {},
      });
      return { table: tabulate(records), linkedPages: pages.length, linkedRecords, submissions: requests };
    });
  },
);

export const hiddenRunners = [
  surfaceRunner,

  implement(regionsAlgorithm, async ({ page }, { region, tolerance }, context) => {
    const root = parseTree((await loadPage(page, context, context.replayOnly)).html);
    const regions = findRegions(root, tolerance);
    if (region > regions.length) throw new InputError(hiddenProblems.noRegion(regions.length), 'url');
    const table = tableOf(regions[region - 1]);
    const recorder = context.show(table);
    findRegions(root, tolerance, recorder);
    const values = { regions: regions.length, region, rows: table.rows.length, columns: table.header.length };
    recorder.step?.({ line: 'table', say: 'table', values, change: { kind: 'table' } });
    return { table, regions: regions.length };
  }),

  implement(wrapperAlgorithm, async ({ page, examples }, _, context) => {
    const wrapping = wrap(parseTree((await loadPage(page, context, context.replayOnly)).html), examples.map(valuesOf));
    const table = tableOfWrapping(wrapping);
    tellWrapping(wrapping, context.show(table));
    return { table, delimiters: wrapping.delimiters };
  }),

  implement(resourcesAlgorithm, async ({ crawl }, _, context) => {
    const { pages, html } = await loadCorpus(crawl, context);
    const resources = listResources(
      pages.map(({ url }) => url),
      html,
    );
    tellResources(resources, pages.length, context.show(resources));
    return resources;
  }),
];
