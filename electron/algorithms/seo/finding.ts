import type { CheckId } from '../../../shared/labs/seo/checks.ts';
import type { Span } from '../../../shared/labs/seo/model.ts';
import type { Values } from '../../../shared/trace.ts';
import type { Edit } from './markup.ts';
import type { Page } from './page.ts';
import type { SiteFile } from './site.ts';
import type { Survey } from './survey.ts';

/** What a fix does. It is applied whole or not at all. */
export interface Mend {
  /** To the finding's file, unless they name another. */
  edits?: (Edit & { file?: string })[];
  /** CSS that keeps the look of the finding's page. */
  rules?: string[];
  /** New or replaced files. */
  files?: [path: string, content: SiteFile][];
  /** Gives the finding's file or folder a new name, made unique if need be. Every reference follows. */
  rename?: { path: string; name: string };
}

export interface Fault {
  file: string;
  span?: Span;
  values?: Values;
  /** Left out, or false, where there is no one safe answer. */
  mend?: false | (() => Mend | Promise<Mend>);
  /** A fix that needs the student's words. */
  reword?: (words: string) => Mend;
}

export interface Finding extends Fault {
  check: CheckId;
}

/** Gives nothing at all where the site has nothing for it to judge. */
export type Check = (survey: Survey) => Iterable<Fault> | undefined;
export type Checks<Declared> = Record<keyof Declared, Check>;

type PageFault = Omit<Fault, 'file'>;
type PageCheck = (page: Page, survey: Survey, file: string) => PageFault | PageFault[] | undefined | false;

function faultsOn(files: string[], check: PageCheck, survey: Survey): Fault[] {
  return files.flatMap((file) =>
    [check(survey.page(file), survey, file) || []].flat().map((fault) => ({ file, ...fault })),
  );
}

export function onEachPage(check: PageCheck): Check {
  return (survey) => faultsOn(survey.pages, check, survey);
}

/** Keywords are chosen for the homepage; other pages have subjects of their own. */
export function onHomepage(check: PageCheck): Check {
  return (survey) => faultsOn([survey.site.home], check, survey);
}

export function ifFiles(paths: string[], check: Check): Check {
  return (survey) => (paths.every((path) => survey.site.files.has(path)) ? check(survey) : undefined);
}

export function ifAnyPage(has: (page: Page) => unknown, check: Check): Check {
  return (survey) => (survey.pages.some((file) => has(survey.page(file))) ? check(survey) : undefined);
}

/** Finds pages that have the same non-empty key as an earlier one. */
export function onRepeats(
  keyOf: (page: Page, survey: Survey, file: string) => string,
  describe: (page: Page, survey: Survey) => PageFault,
): Check {
  return function* (survey) {
    const first = new Map<string, string>();
    for (const file of survey.pages) {
      const key = keyOf(survey.page(file), survey, file);
      const other = first.get(key);
      if (other !== undefined) yield { file, values: { other }, ...describe(survey.page(file), survey) };
      else if (key !== '') first.set(key, file);
    }
  };
}

const MAX_QUOTED = 60;

/** Enough of a text or address to know it by. */
export function quote(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).toWellFormed()}…` : text;
}
