import { bestFirst, forEachLink, type NamedLink } from '../../algorithms/rank/graph.ts';
import { pageRank } from '../../algorithms/rank/pagerank.ts';
import { linkFarm } from '../practice-web/truth.ts';
import { webOf, type Web } from './web.ts';

const PLANTED_PAGES = 6;
const PLANTED_ADDRESS = 'farm';

export interface FarmedWeb extends Web {
  target: number;
  members: number[];
}

/** Gives the weakest page a farm: pages that each have a domain, share one address, and trade links with it alone. */
function plantFarm({ pages, graph }: Web): FarmedWeb {
  const target = bestFirst(pageRank(graph).scores)[graph.size - 1];
  const planted = Array.from({ length: PLANTED_PAGES }, (_, at) => {
    const label = `F${at + 1}`;
    // No name that a student gives a page starts with a space.
    return { id: ` ${label}`, label, site: ` ${label}`, address: PLANTED_ADDRESS };
  });
  const links = planted.flatMap(({ id }): NamedLink[] => [
    [id, pages[target].id],
    [pages[target].id, id],
  ]);
  forEachLink(graph, (from, to, weight) => links.push([pages[from].id, pages[to].id, graph.weights && weight]));
  const unplaced = pages.map(({ position: _position, ...page }) => page);
  return { ...webOf([...unplaced, ...planted], links), target, members: planted.map((_, at) => pages.length + at) };
}

/** The practice web's own farm if the crawl met it, and otherwise a new one. */
export function withFarm(web: Web): FarmedWeb {
  const known = linkFarm();
  const { names } = web.graph;
  const target = names.indexOf(known.target);
  const members = known.members.map((url) => names.indexOf(url)).filter((page) => page >= 0);
  return target >= 0 && members.length > 0 ? { ...web, target, members } : plantFarm(web);
}
