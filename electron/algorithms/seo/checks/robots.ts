import type { ROBOTS_CHECKS } from '../../../../shared/labs/seo/checks/site.ts';
import { LOCAL_ROOT, ROBOTS_FILE, SITEMAP_FILE, type Span } from '../../../../shared/labs/seo/model.ts';
import { checkRobots } from '../../crawl/robots.ts';
import { encodePath } from '../addresses.ts';
import { ifFiles, quote, type Checks, type Mend } from '../finding.ts';
import { insertAt, type Edit } from '../markup.ts';
import { robotsAgents } from '../scripts.ts';
import { withText } from '../site.ts';
import type { Survey } from '../survey.ts';
import { canWriteSitemap, faultAt, writeSitemap } from './structure.ts';

const SEARCH_SPIDERS = ['Baiduspider', 'Googlebot', 'bingbot', 'Sogou', '360Spider'];
const OTHER_FIELDS = new Set([
  'crawl-delay',
  'clean-param',
  'host',
  'request-rate',
  'visit-time',
  'noindex',
  'content-signal',
]);
const MISSPELT = new Map([
  ['useragent', 'User-agent'],
  ['user agent', 'User-agent'],
  ['user_agent', 'User-agent'],
  ['dissallow', 'Disallow'],
  ['disalow', 'Disallow'],
  ['dissalow', 'Disallow'],
]);

interface Line extends Span {
  number: number;
  /** Without its comment. */
  text: string;
  field: string;
  value: string;
}

function robotsLines(survey: Survey): Line[] {
  let next = 0;
  return (survey.text(ROBOTS_FILE) ?? '').split('\n').flatMap((line, index) => {
    const from = next;
    next += line.length + 1;
    const text = line.split('#', 1)[0].trimEnd();
    const [, field = '', value = ''] = /^([^:：]*)[:：](.*)/.exec(text) ?? [];
    return text === ''
      ? []
      : {
          from,
          to: from + text.length,
          number: index + 1,
          text,
          field: field.trim().toLowerCase(),
          value: value.trim(),
        };
  });
}

const isRule = ({ field }: Line): boolean => field === 'allow' || field === 'disallow';

function isValid(line: Line): boolean {
  const { text, field, value } = line;
  if (/^[^:]*[：\u3000]/.test(text)) return false;
  if (isRule(line)) return value === '' || /^[/*][^$\\]*\$?$/.test(value);
  if (field === 'sitemap') return /^(https?|ftp):\/\//i.test(value) && URL.canParse(value);
  return field === 'user-agent' ? value !== '' : OTHER_FIELDS.has(field);
}

/** The line as it was surely meant, where a slip of the keyboard is all that is wrong. */
function corrected(line: Line, survey: Survey): string | undefined {
  const name = MISSPELT.get(line.field) ?? line.text.split(/[:：]/, 1)[0].trim();
  const fixed = { ...line, field: name.toLowerCase(), value: line.value.replace(/[\\／]/g, '/') };
  if (isRule(fixed) && /^[^/*:]+(\/[^:]*)?$/.test(fixed.value)) fixed.value = `/${fixed.value.replace(/^\.\//, '')}`;
  if (fixed.field === 'sitemap' && /^\/?[\w-]+\.xml$/.test(fixed.value))
    fixed.value = new URL(fixed.value, survey.addresses.root).href;
  fixed.text = `${name}: ${fixed.value}`;
  return isValid(fixed) ? fixed.text : undefined;
}

function adminUrl({ addresses }: Survey, path: string): URL {
  return new URL(addresses.root.href + encodePath(path).replace(/%3F|%3D|%26|%24/g, decodeURIComponent));
}

/** robots.txt counts only at a host's top. A site in a folder gets both rules, which are right wherever it ends up. */
function adminRule(survey: Survey, path: string): string {
  const { pathname, search } = adminUrl(survey, path);
  const paths = new Set([pathname, pathname.replace(survey.addresses.root.pathname, '/')]);
  return [...paths].map((one) => `Disallow: ${one}${search}`).join('\n');
}

function append(survey: Survey, lines: string): Edit {
  const text = survey.text(ROBOTS_FILE)!;
  return insertAt(text.length, `${text === '' || text.endsWith('\n') ? '' : '\n'}${lines}\n`);
}

function writeRobots(survey: Survey): Mend {
  const rules = survey.admin.map((path) => adminRule(survey, path));
  const text = `User-agent: *\n${rules.join('\n') || 'Disallow:'}\n`;
  return { files: [[ROBOTS_FILE, withText(ROBOTS_FILE, text, undefined)]] };
}

/** A spider obeys only its own group, so the rule goes into the group of the one that it is open to. */
function closeAdmin(survey: Survey, path: string, agent: string): Mend {
  const lines = survey.once(robotsLines);
  const start = lines.findIndex(({ field, value }) => field === 'user-agent' && value.split(/\s/, 1)[0] === agent);
  const rule = adminRule(survey, path);
  if (start < 0) return { edits: [append(survey, `\nUser-agent: ${agent}\n${rule}`)] };
  let last = start;
  while (lines[last + 1]?.field === 'user-agent') last++;
  const text = survey.text(ROBOTS_FILE)!;
  const lineEnd = text.indexOf('\n', lines[last].to);
  const added = insertAt(lineEnd < 0 ? text.length : lineEnd, `\n${rule}`);
  // Some parsers stop at an empty `Disallow:`, which allows everything.
  const next = lines[last + 1];
  return {
    edits: [next?.field === 'disallow' && next.value === '' ? { from: next.from, to: next.to, text: rule } : added],
  };
}

function lineAt(survey: Survey, number: number | undefined): Line | undefined {
  return survey.once(robotsLines).find((line) => line.number === number);
}

export const robotsChecks: Checks<typeof ROBOTS_CHECKS> = {
  'robots-missing': (survey) =>
    survey.site.files.has(ROBOTS_FILE) ? [] : [{ file: ROBOTS_FILE, mend: () => writeRobots(survey) }],

  'robots-invalid': ifFiles([ROBOTS_FILE], function* (survey) {
    let hasAgent = false;
    for (const line of survey.once(robotsLines)) {
      const { from, to, text } = line;
      const fault = { file: ROBOTS_FILE, span: { from, to }, values: { line: quote(text) } };
      const better = isValid(line) ? text : corrected(line, survey);
      hasAgent ||= /^\s*user-agent/i.test(better ?? '');
      if (better !== text)
        yield { ...fault, mend: better !== undefined && (() => ({ edits: [{ from, to, text: better }] })) };
      else if (isRule(line) && !hasAgent) {
        hasAgent = true;
        yield { ...fault, mend: () => ({ edits: [insertAt(from, 'User-agent: *\n')] }) };
      }
    }
  }),

  *'admin-open'(survey) {
    const hasRobots = survey.site.files.has(ROBOTS_FILE);
    for (const path of survey.admin) {
      const url = adminUrl(survey, path);
      for (const agent of robotsAgents(survey)) {
        const { allowed, rule } = checkRobots(survey.robotsFor(agent), url);
        if (!allowed) continue;
        const allowing = lineAt(survey, rule?.line);
        // An Allow that is as specific would still win, and is the student's to remove.
        const isOverruled = allowing !== undefined && allowing.value.length >= url.pathname.length;
        const mend = (): Mend => (hasRobots ? closeAdmin(survey, path, agent) : writeRobots(survey));
        yield { file: ROBOTS_FILE, span: allowing, values: { path: `/${path}`, agent }, mend: !isOverruled && mend };
      }
    }
  },

  'robots-blocks': ifFiles([ROBOTS_FILE], function* (survey) {
    const { home } = survey.site;
    const needed = survey
      .linksOf(home)
      .flatMap(({ reference, target }) => (/style|script|image/.test(reference.kind) && target) || []);
    const told = new Set<number>();
    for (const path of new Set([home, ...needed])) {
      for (const agent of SEARCH_SPIDERS) {
        const { allowed, rule } = survey.verdict(path, agent);
        if (allowed || told.has(rule!.line)) continue;
        told.add(rule!.line);
        yield { file: ROBOTS_FILE, span: lineAt(survey, rule!.line), values: { rule: quote(rule!.text), agent, path } };
      }
    }
  }),

  'robots-sitemap': ifFiles([ROBOTS_FILE, SITEMAP_FILE], (survey) =>
    survey
      .linksOf(SITEMAP_FILE)
      .filter(({ url, path }) => url && path !== undefined && !checkRobots(survey.robotsFor('*'), url).allowed)
      .map((link) => ({ ...faultAt(link), mend: canWriteSitemap(survey) && (() => survey.once(writeSitemap)) })),
  ),

  'robots-sitemap-line': ifFiles([ROBOTS_FILE, SITEMAP_FILE], function* (survey) {
    const url = survey.addresses.urlOf(SITEMAP_FILE);
    const named = survey.once(robotsLines).filter(({ field }) => field === 'sitemap');
    const stale = named.find(({ value }) => value !== url && value === LOCAL_ROOT + SITEMAP_FILE);
    if (named.length > 0 && !stale) return;
    const edit = stale
      ? { from: stale.from, to: stale.to, text: `Sitemap: ${url}` }
      : append(survey, `\nSitemap: ${url}`);
    yield { file: ROBOTS_FILE, span: stale, values: { url }, mend: () => ({ edits: [edit] }) };
  }),
};
