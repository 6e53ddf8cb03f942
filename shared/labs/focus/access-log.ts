import { InputError } from '../../errors.ts';
import { focusProblems } from './problems.ts';
import { MAX_EXAMPLE_PAGES, type TopicDescription } from './topic.ts';

const MAX_LINE_LENGTH = 8192;
/** Apache and nginx, also after a spreadsheet has doubled the quotes. */
const COMMON_FORMAT = /"GET ([^\s"]+)(?:\s[^"]*)?"+[\s,;]+(\d{3})\b/i;
const BARE_URL = /^"?((?:https?:\/)?\/[^\s"]*)"?$/i;
const NOT_A_PAGE = /\.(css|js|json|xml|txt|map|jpe?g|png|gif|webp|svg|ico|woff2?|ttf|mp[34]|wav|zip|pdf)$/i;
const ROBOT = /bot\b|spider|crawler/i;
const IIS_HEADER = '#fields:';
const NOT_MODIFIED = '304';

/** What a line asked for and the status that it got. `columns` are those of the last IIS header. */
function requestOf(line: string, columns: string[]): [target: string, status: string] | undefined {
  const common = COMMON_FORMAT.exec(line);
  if (common) return [common[1], common[2]];
  const bare = BARE_URL.exec(line);
  if (bare) return [bare[1], '200'];
  const cells = line.split(/\s+/);
  const cell = (name: string): string | undefined => cells[columns.indexOf(name)];
  const [stem, query = '-'] = [cell('cs-uri-stem'), cell('cs-uri-query')];
  if (!stem?.startsWith('/') || (cell('cs-method') ?? 'GET').toUpperCase() !== 'GET') return undefined;
  return [query === '-' ? stem : `${stem}?${query}`, cell('sc-status') ?? '200'];
}

/** The pages that people visited most. Only their paths are kept: no visitor's address goes into the notebook. */
export function readAccessLog(log: string): TopicDescription['visits'] {
  const counts = new Map<string, number>();
  let columns: string[] = [];
  for (const written of log.split(/[\r\n]+/)) {
    const line = written.slice(0, MAX_LINE_LENGTH).trim();
    if (line.toLowerCase().startsWith(IIS_HEADER))
      columns = line.toLowerCase().slice(IIS_HEADER.length).trim().split(/\s+/);
    const [target, status] = requestOf(line, columns) ?? [];
    if (!target || !(status?.startsWith('2') || status === NOT_MODIFIED) || ROBOT.test(line.replace(target, '')))
      continue;
    const url = URL.parse(target, 'http://site.invalid');
    if (!url?.pathname.startsWith('/') || NOT_A_PAGE.test(url.pathname)) continue;
    const path = url.pathname + url.search;
    counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  if (counts.size === 0) throw new InputError(focusProblems.notALog(), 'topic');
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_EXAMPLE_PAGES)
    .map(([path, count]) => ({ path, count }));
}
