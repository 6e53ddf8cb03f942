import type { SiteRankChange } from '../../../shared/labs/rank/changes.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { forEachLink, graphOf, subgraph, type LinkGraph, type NamedLink } from './graph.ts';
import { pageRank, type Ranking } from './pagerank.ts';
import { answerOf, verdictOf } from './telling.ts';

const SITES_IN_DETAIL = 24;
const PAGES_IN_DETAIL = 2;

/** A link between sites weighs as much as the page links that it stands for, links inside a site included. */
export function siteGraphOf(graph: LinkGraph, siteOf: readonly string[]): LinkGraph {
  const links: NamedLink[] = [];
  forEachLink(graph, (from, to, weight) => links.push([siteOf[from], siteOf[to], weight]));
  return graphOf(siteOf, links);
}

/** DocRank: a site's SiteRank times the page's rank inside that site. Sites are numbered as they first appear. */
export function docRank(
  graph: LinkGraph,
  siteOf: readonly string[],
  damping: number,
  recorder: Recorder<SiteRankChange> = NO_RECORDER,
): Ranking & { siteScores: Float64Array } {
  const sites = siteGraphOf(graph, siteOf);
  recorder.step?.({
    line: 'group',
    say: 'group',
    values: { pages: graph.size, sites: sites.size },
    change: { type: 'group' },
  });
  const top = pageRank(sites, { damping });
  recorder.step?.({
    ...verdictOf(sites, top),
    line: 'sites',
    say: 'sites',
    change: { type: 'sites', scores: [...top.scores] },
  });

  const scores = new Float64Array(graph.size);
  let { converged } = top;
  for (const [site, pages] of [...Map.groupBy(siteOf.keys(), (page) => siteOf[page]).values()].entries()) {
    const local = pageRank(subgraph(graph, pages), { damping });
    converged &&= local.converged;
    for (const [place, page] of pages.entries()) scores[page] = top.scores[site] * local.scores[place];
    if (site >= SITES_IN_DETAIL) continue;
    const values = { site: sites.names[site], pages: pages.length, siteScore: top.scores[site] };
    recorder.step?.({
      line: 'local',
      say: 'local',
      values,
      change: { type: 'local', site, scores: [...local.scores] },
    });
    for (const [place, page] of pages.slice(0, PAGES_IN_DETAIL).entries()) {
      recorder.step?.({
        line: 'multiply',
        say: 'multiply',
        values: { ...values, page: graph.labels[page], local: local.scores[place], score: scores[page] },
        change: { type: 'page', page, score: scores[page] },
        decision: answerOf('multiply', scores[page]),
      });
    }
  }
  const ranking = { scores, siteScores: top.scores, rounds: top.rounds, converged };
  recorder.step?.({ ...verdictOf(graph, ranking), change: { type: 'done', scores: [...scores] } });
  return ranking;
}
