import filenamify from 'filenamify';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Progress } from '../../../shared/api/call.ts';
import {
  compareVersions,
  exportFolder,
  exportZip,
  inspectSite,
  listQuestions,
  mapSite,
  openSite,
  previewHome,
  proposeFix,
  summarise,
  type FileChange,
  type SiteSource,
} from '../../../shared/api/seo.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { NO_SETTINGS, ROBOTS_FILE, SITEMAP_FILE, type Subject } from '../../../shared/labs/seo/model.ts';
import { audit, listOutcomes, runCheck } from '../../algorithms/seo/audit.ts';
import type { Finding } from '../../algorithms/seo/finding.ts';
import { fixSite, type Fixed } from '../../algorithms/seo/fix.ts';
import { freePath, rewrite } from '../../algorithms/seo/mend.ts';
import { isPage, isText, textOf, type Site } from '../../algorithms/seo/site.ts';
import { suggestKeywords } from '../../algorithms/seo/words.ts';
import type { EngineContext } from '../context.ts';
import { loadCorpus } from '../crawl/corpus.ts';
import { withFetcher } from '../crawl/fetcher.ts';
import { handle } from '../handle.ts';
import { fetchSite } from './fetch-site.ts';
import { dataUrl, inertPage, previewOf } from './preview.ts';
import { readSite } from './read-site.ts';
import { grade, mapOf, standingOf } from './standing.ts';
import { surveyOf } from './surveys.ts';
import { tools } from './tools.ts';
import { loadCopy, saveVersion } from './versions.ts';
import { writeSite, zipSite } from './write-site.ts';

const SHOWN_FINDINGS = 30;
const SHOWN_QUESTIONS = 40;
const SHOWN_CHANGES = 40;
const PASTED_PAGE = 'index.html';

async function siteFrom(source: SiteSource, context: EngineContext, emit: (progress: Progress) => void): Promise<Site> {
  const fetchAll = (urls: string[], snapshot: string): Promise<Site> =>
    withFetcher(context, { snapshot }, (fetcher) => fetchSite(urls, fetcher, (done) => emit({ done })));
  if (source.kind === 'path') return readSite(source.path);
  if (source.kind === 'crawl') {
    const urls = (await loadCorpus(source.crawl, context)).pages.map(({ url }) => url);
    return fetchAll(source.url ? [source.url, ...urls] : urls, source.crawl);
  }
  const { page } = source;
  if (page.kind === 'web') return fetchAll([readTypedUrl(page.url).href], page.snapshot);
  const file = rewrite(PASTED_PAGE, page.html.replace(/\r\n?/g, '\n'), undefined);
  return { name: page.name, home: PASTED_PAGE, files: new Map([[PASTED_PAGE, file]]), isPart: true };
}

function idOf({ file, span }: Finding): string {
  return `${span?.from} ${file}`;
}

/** Files whose text changed come first, and the homepage before them all. */
function changesOf(before: Site, { site, origins }: Fixed): { changedFiles: number; changes: FileChange[] } {
  const changed = [...site.files].filter(([file, content]) => before.files.get(file) !== content);
  const rank = (file: string): number => (file === site.home ? 0 : isText(file) ? 1 : 2);
  const changes = changed
    .sort(([a], [b]) => rank(a) - rank(b))
    .slice(0, SHOWN_CHANGES)
    .map(([file, content]) => {
      const origin = origins.get(file) ?? file;
      const old = before.files.get(origin);
      return {
        file,
        origin: old && origin,
        bytes: { before: old?.bytes.length ?? 0, after: content.bytes.length },
        text: isText(file) ? { before: old ? textOf(old).text : '', after: textOf(content).text } : undefined,
      };
    });
  return { changedFiles: changed.length, changes };
}

function asOpened({ original, settings }: Subject & { original: string }): Subject {
  return { copy: { version: original, drafts: [] }, settings };
}

export const handlers = [
  handle(openSite, async (source, context, emit) => {
    const site = await siteFrom(source, context, emit);
    const version = saveVersion(context.notebook, site);
    // A site that cannot be read is refused now, while the student's last one is still open.
    await surveyOf({ copy: { version, drafts: [] }, settings: NO_SETTINGS }, context, emit);
    return { name: site.name, version };
  }),

  handle(inspectSite, async (input, context, emit) => {
    const survey = await surveyOf(input, context, emit);
    const { home, files } = survey.site;
    const editable = [...new Set([home, ROBOTS_FILE, SITEMAP_FILE, ...[...files.keys()].filter(isText)])];
    const file = editable.includes(input.file) ? input.file : home;
    const audited = audit(survey);
    return {
      outcomes: listOutcomes(audited, SHOWN_FINDINGS, file),
      scores: audited.scores,
      home,
      files: editable,
      file,
      text: survey.text(file) ?? '',
      preview: await previewOf(survey, isPage(file) ? file : home),
      suggestions: suggestKeywords(survey.home, tools.lexicon),
      admin: survey.admin,
    };
  }),

  handle(previewHome, async (copy, context) => {
    const survey = await surveyOf({ copy, settings: NO_SETTINGS }, context);
    return previewOf(survey, survey.site.home);
  }),

  handle(listQuestions, async (input, context) => {
    const survey = await surveyOf(input, context);
    const findings = (runCheck(survey, input.check) ?? []).filter(({ reword }) => reword).slice(0, SHOWN_QUESTIONS);
    return Promise.all(
      findings.map(async (finding) => {
        const { file, span } = finding;
        const link = survey
          .linksOf(file)
          .find(({ reference }) => reference.kind === 'image' && reference.element?.open?.from === span?.from);
        return {
          id: idOf(finding),
          file,
          src: link?.reference.written.slice(0, 200) ?? '',
          image: link?.target && (await dataUrl(survey, link.target)),
        };
      }),
    );
  }),

  handle(proposeFix, async ({ copy, settings, checks, words }, { notebook }) => {
    const site = await loadCopy(notebook, copy);
    const answers = new Map(words?.map(({ id, text }) => [id, text]));
    const fixed = await fixSite(site, settings, tools, {
      checks,
      words: words && ((finding) => answers.get(idOf(finding))),
    });
    const counts = [...fixed.counts].map(([check, count]) => ({ check, count }));
    return { version: saveVersion(notebook, fixed.site), counts, ...changesOf(site, fixed) };
  }),

  handle(mapSite, async (subject, context) => mapOf(await surveyOf(subject, context))),

  handle(compareVersions, async (input, context) => {
    const [before, after] = [await surveyOf(asOpened(input), context), await surveyOf(input, context)];
    const query = after.keywords[0] ?? suggestKeywords(before.home, tools.lexicon)[0] ?? '';
    return { query, before: await standingOf(query, before, context), after: await standingOf(query, after, context) };
  }),

  handle(summarise, async (input, context) => {
    const [before, after] = [await surveyOf(asOpened(input), context), await surveyOf(input, context)];
    const file = after.site.home;
    const texts = {
      html: after.home.source,
      robots: after.text(ROBOTS_FILE) ?? '',
      inert: await inertPage(after, file),
    };
    return { before: grade(before), after: grade(after), file, ...texts };
  }),

  handle(exportZip, async (copy, { notebook }) => zipSite(await loadCopy(notebook, copy))),

  handle(exportFolder, async ({ copy, parent, name }, { notebook }) => {
    const taken = new Set((await readdir(parent)).map((one) => one.toLowerCase()));
    const folder = join(parent, freePath(filenamify(name, { replacement: '_' }), taken));
    await writeSite(await loadCopy(notebook, copy), folder);
    return folder;
  }),
];
