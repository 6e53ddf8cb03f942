import type { Command } from 'commander';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { averageScore, CHECKS, describeFinding } from '../../../shared/labs/seo/checks.ts';
import { seoProblems } from '../../../shared/labs/seo/problems.ts';
import { integer, readParam } from '../../../shared/params.ts';
import type { Language, Localised } from '../../../shared/words.ts';
import { breadthFirst } from '../../algorithms/crawl/strategies/traversal.ts';
import { audit } from '../../algorithms/seo/audit.ts';
import type { Finding } from '../../algorithms/seo/finding.ts';
import { fixSite } from '../../algorithms/seo/fix.ts';
import { isPage, type Site } from '../../algorithms/seo/site.ts';
import { Survey } from '../../algorithms/seo/survey.ts';
import { readSite, isInside } from '../../engine/seo/read-site.ts';
import { readPages } from '../../engine/seo/surveys.ts';
import { tools } from '../../engine/seo/tools.ts';
import { requireEmpty, writeSite } from '../../engine/seo/write-site.ts';
import { printLines, userLanguage } from '../io.ts';

const MAX_PAGES = integer({ label: { zh: '最多页数', en: 'Page limit' }, initial: 1, min: 1, max: 10_000 });
const PROGRESS_PAGES = 250;

interface Options {
  keyword?: string[];
  admin?: string[];
  siteUrl?: string;
  maxPages: string;
  fix?: string;
  json?: boolean;
}

/** The network's code is loaded only for a URL, which keeps the audit of a file quick. */
async function download(typed: string, maxPages: number): Promise<Site> {
  const [{ withFetcher }, { windowlessContext }, { crawlSite, DEFAULT_CONCURRENCY }, { fetchSite }] = await Promise.all(
    [
      import('../../engine/crawl/fetcher.ts'),
      import('../../engine/crawl/windowless.ts'),
      import('../../engine/crawl/crawl-site.ts'),
      import('../../engine/seo/fetch-site.ts'),
    ],
  );
  const context = windowlessContext();
  const bounds = { start: readTypedUrl(typed), depth: Infinity, scope: 'host', avoidsTraps: true } as const;
  const plan = { ...bounds, keyword: '', maxPages, concurrency: DEFAULT_CONCURRENCY, strategy: breadthFirst() };
  return withFetcher(context, { snapshot: 'audit' }, async (fetcher) => {
    const { pages } = await crawlSite(fetcher, plan, context.signal);
    return fetchSite(
      pages.map(({ url }) => url),
      fetcher,
    );
  });
}

async function checkDestination(out: string, path: string): Promise<void> {
  let nearest = resolve(out);
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder && isInside(realpathSync(nearest), realpathSync(path)))
    throw new InputError(seoProblems.insideOriginal(out));
  await requireEmpty(out);
}

function* linesOf(findings: Finding[], survey: Survey, json: boolean, language: Language): Generator<string> {
  const lineStarts = new Map<string, number[]>();
  const lineOf = ({ file, span }: Finding): number | undefined => {
    if (!span) return undefined;
    if (!lineStarts.has(file))
      lineStarts.set(
        file,
        [...survey.text(file)!.matchAll(/^/gm)].map(({ index }) => index),
      );
    return lineStarts.get(file)!.findLastIndex((start) => start <= span.from) + 1;
  };
  for (const finding of findings) {
    const { check, file, values = {}, mend } = finding;
    const { technique } = CHECKS[check];
    const message = describeFinding({ check, values })[language];
    const line = lineOf(finding);
    const plain = [line ? `${file}:${line}` : file, technique, check, mend ? 'fixable' : 'manual', message];
    yield json
      ? JSON.stringify({ technique, check, file, line, message, fixable: Boolean(mend) })
      : plain.map((cell) => cell.replace(/\p{Cc}/gu, ' ')).join('\t');
  }
}

async function run(path: string, options: Options): Promise<void> {
  const language = userLanguage();
  const note = (text: Localised): void => console.error(text[language]);
  const isUrl = !existsSync(path) && /^(https?[:：]|www\.|localhost[:/]|\d+(\.\d+){3}([:/]|$))/i.test(path);
  const maxPages = readParam(MAX_PAGES, options.maxPages, 'maxPages');
  if (options.fix !== undefined) await checkDestination(options.fix, path);
  const site = await (isUrl ? download(path, maxPages) : readSite(path));
  const settings = {
    keywords: options.keyword?.join('\n') ?? '',
    admin: options.admin?.join('\n') ?? '',
    address: options.siteUrl ?? '',
  };
  const survey = new Survey(site, settings, tools);
  readPages(survey, ({ done, total }) => {
    if (done % PROGRESS_PAGES === 0) note({ zh: `已读 ${done}/${total} 页`, en: `Read ${done} of ${total} pages` });
  });
  const { findings, scores } = audit(survey);
  // The pages that one page links to are read to judge its links, but their own problems were not asked for.
  const asked = [...findings.values()].flat().filter(({ file }) => !site.isPart || file === site.home || !isPage(file));
  await printLines(linesOf(asked, survey, options.json === true, language));
  const score = averageScore(scores);
  note({ zh: `${asked.length} 个问题，总分 ${score}。`, en: `${asked.length} problems. Score: ${score} of 100.` });
  if (options.fix === undefined) return;

  const fixed = await fixSite(site, settings, tools);
  await writeSite(fixed.site, options.fix);
  const after = averageScore(audit(new Survey(fixed.site, settings, tools)).scores);
  note({
    zh: `修复后的副本已写入 ${options.fix}，总分 ${after}。`,
    en: `Wrote the mended copy to ${options.fix}. Score: ${after}.`,
  });
}

export function configure(command: Command): void {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  command
    .description('Audit a page or a site by the nine SEO techniques, and mend a copy of it')
    .argument('<path>', 'an HTML file, a folder, a zip or an http(s) URL')
    .option('--keyword <words>', 'a keyword, the main one first; repeat it, or part several by commas', collect)
    .option(
      '--admin <path>',
      'a path to keep spiders out of; may be repeated (default: folders named like admin)',
      collect,
    )
    .option('--site-url <url>', 'where the site is published, for its sitemap and canonical link')
    .option('--max-pages <n>', 'for a URL, how many pages of its host to audit', String(MAX_PAGES.initial))
    .option('--fix <out>', 'write a copy with every fixable problem mended into this new or empty folder')
    .option('--json', 'print {technique, check, file, line, message, fixable} for each problem')
    .action(run);
}
