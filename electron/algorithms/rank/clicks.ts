import { InputError } from '../../../shared/errors.ts';
import { NO_MATCHING_CLICKS } from '../../../shared/labs/rank/errors.ts';
import { readEdgeList } from './edge-list.ts';
import { buildGraph, listLinks, type LinkGraph, type NamedLink } from './graph.ts';

/** The request and the referrer of a line in the combined format of Apache and nginx. */
const ACCESS = /"GET ([^\s"]+)(?:\s[^"]*)?" [23]\d\d \S+ "(https?:[^"\s]+)"/g;
const ACCESS_LOG = /"(GET|POST|HEAD) \S+ HTTP\//;

/** Clicks as `from to count` lines in any form that an edge list takes, or as a web server's access log. */
export function readClicks(log: string): NamedLink[] {
  if (log.trim() === '') return [];
  if (ACCESS_LOG.test(log)) {
    // Such a line does not name its own host, so it is taken for a click inside the referrer's site.
    const visits = [...log.matchAll(ACCESS)];
    if (visits.length === 0) throw new InputError(NO_MATCHING_CLICKS, 'log');
    return visits.map(([, path, referrer]) => [referrer, URL.parse(path, referrer)?.href ?? path]);
  }
  const { names, from, to, weights } = readEdgeList(log, 'log');
  return Array.from(from, (source, link) => [names[source], names[to[link]], weights?.[link]]);
}

function withoutScheme(name: string): string {
  return name.replace(/^https?:\/\/|#.*$/g, '').replace(/\/$/, '');
}

/** Each link weighs `prior` plus its clicks. A click between pages that are not linked is left out, and counted. */
export function weighByClicks(
  graph: LinkGraph,
  clicks: NamedLink[],
  prior: number,
): { graph: LinkGraph; used: number; unused: number } {
  const pageOf = new Map(
    [graph.labels, graph.names].flatMap((names) => names.map((name, page) => [withoutScheme(name), page] as const)),
  );
  const list = listLinks(graph);
  const linkOf = new Map(list.from.map((from, link) => [`${from} ${list.to[link]}`, link]));
  const weights = list.from.map(() => prior);
  const counts = { used: 0, unused: 0 };
  for (const [from, to, count = 1] of clicks) {
    const link = linkOf.get(`${pageOf.get(withoutScheme(from))} ${pageOf.get(withoutScheme(to))}`);
    if (link !== undefined) weights[link] += count;
    counts[link === undefined ? 'unused' : 'used'] += count;
  }
  if (counts.used === 0 && counts.unused > 0) throw new InputError(NO_MATCHING_CLICKS, 'log');
  return { graph: buildGraph({ ...list, weights }), ...counts };
}
