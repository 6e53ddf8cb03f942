import { FARM_METHODS, type FarmChange, type FarmMethod, type Standing } from '../../../shared/labs/rank/changes.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { subgraph, type LinkGraph } from './graph.ts';
import { hits } from './hits.ts';
import { pageRank } from './pagerank.ts';
import { docRank } from './site-rank.ts';

const SETTLING = { tolerance: 1e-8, maxRounds: 300 };
/** Scores closer than this are a tie. */
const TIE = 1e-7;

export interface Farm {
  graph: LinkGraph;
  domains: string[];
  addresses: string[];
  target: number;
  members: number[];
}

type Standings = Record<FarmMethod, Standing>;

function inHundredths(percent: number): number {
  return Math.round(percent * 100) / 100;
}

function standingOf(scores: Float64Array, page: number): Standing {
  return {
    share: inHundredths(100 * scores[page]),
    place: 1 + scores.filter((score) => score > scores[page] + TIE).length,
  };
}

/** Ranks the web as it is with only the first `built` pages of the farm. The one trusted page is the first. */
function rankWith({ graph, domains, addresses, target, members }: Farm, built: number, damping: number): FarmChange {
  const missing = new Set(members.slice(built));
  const pages = [...graph.names.keys()].filter((page) => !missing.has(page));
  const web = subgraph(graph, pages);
  const plain = pageRank(web, { ...SETTLING, damping }).scores;
  const bySite = (sites: string[]): Float64Array =>
    docRank(
      web,
      pages.map((page) => sites[page]),
      damping,
    ).scores;
  const all: Record<FarmMethod, Float64Array> = {
    pagerank: plain,
    hits: web.sources.length > 0 ? hits(web, SETTLING).scores : new Float64Array(web.size),
    domain: bySite(domains),
    address: bySite(addresses),
    trusted: pageRank(web, { ...SETTLING, damping, teleport: pages.map((_, place) => Number(place === 0)) }).scores,
  };
  const scores = graph.names.map(() => 0);
  for (const [place, page] of pages.entries()) scores[page] = plain[place];
  const standings = FARM_METHODS.map((method) => [method, standingOf(all[method], pages.indexOf(target))]);
  return { built, scores, standings: Object.fromEntries(standings) as Standings };
}

/** Builds the farm page by page, and measures what its target gains under each method. */
export function growFarm(
  farm: Farm,
  damping: number,
  recorder: Recorder<FarmChange> = NO_RECORDER,
): Record<'before' | 'after', Standings> {
  const { graph, target, members } = farm;
  const first = rankWith(farm, 0, damping);
  const valuesOf = ({ built, standings }: FarmChange): Record<string, string | number> => ({
    target: graph.labels[target],
    built,
    ...standings.pagerank,
  });
  recorder.step?.({ line: 'start', say: 'start', values: valuesOf(first), change: first });
  const last = rankWith(farm, members.length, damping);
  const gains = FARM_METHODS.map((method) => ({
    method,
    gain: inHundredths(last.standings[method].share - first.standings[method].share),
  }));
  const [least, most] = [0, -1].map((end) => gains.toSorted((a, b) => a.gain - b.gain).at(end) ?? gains[0]);
  for (let built = 1; recorder.step && built <= members.length; built++) {
    const change = rankWith(farm, built, damping);
    const candidates = gains.map(({ method, gain }) => ({ id: method, label: method, values: { gain } }));
    recorder.step({
      line: 'build',
      say: 'build',
      values: { ...valuesOf(change), pages: members.length },
      change,
      // Asked before the chart can give it away.
      decision: built === 1 ? { kind: 'choice', ask: 'fooled', candidates, chosen: most.method } : undefined,
    });
  }
  recorder.step?.({
    line: 'done',
    say: 'done',
    values: { ...valuesOf(last), most: most.method, mostGain: most.gain, least: least.method, leastGain: least.gain },
    change: last,
  });
  return { before: first.standings, after: last.standings };
}
