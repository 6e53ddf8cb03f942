import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { mean, type StrategySettings } from '../../../../shared/labs/focus/algorithms.ts';
import { pickOne, seededRandom } from '../../../../shared/random.ts';
import { better, focused, type FocusedStrategy } from '../focus.ts';
import type { Topic } from '../topic.ts';
import { expectedGrade, FolderRecord, type Tally } from './folder-record.ts';

const WEIGHTS = { anchor: 0.4, nearby: 0.2, parent: 0.3, address: 0.1 };
/** The threshold is the mean value of this many of the latest links. */
const THRESHOLD_WINDOW = 50;
/** With feedback, the chance of exploring has halved after this many pages. */
const EXPLORING_HALF_LIFE = 10;
/** A longer frontier is valued afresh only every few pages, which keeps the time per page level. */
const REVALUED_PER_PAGE = 2000;

interface Valued {
  priority: number;
  /** Weighted, so that they and `folder` add up to the priority. */
  terms: typeof WEIGHTS;
  folder: number;
  folders: Tally[];
}

function revalue(link: Valued): Valued {
  const { anchor, nearby, parent, address } = link.terms;
  link.folder = expectedGrade(link.folders);
  link.priority = anchor + nearby + parent + address + link.folder;
  return link;
}

/**
 * Values each link by what surrounds it, and mostly takes the best. Links below an estimated threshold are kept in
 * reserve, and with chance ε one of those is tried. Feedback adds how the link's folder has done so far.
 */
export function linkValue(topic: Topic, { epsilon, seed, feedback }: StrategySettings): FocusedStrategy {
  const random = seededRandom(seed);
  const record = new FolderRecord();
  const latest: Valued[] = [];
  let pagesSinceRevaluing = 0;

  return focused<Valued>(topic, (notes) => ({
    learn(node, { grade }) {
      if (feedback) record.add(node.url, grade);
    },
    rate({ link, to }, parent, earlier) {
      const terms = {
        anchor: WEIGHTS.anchor * topic.similarity(link.anchor),
        nearby: WEIGHTS.nearby * topic.similarity(link.nearby),
        parent: WEIGHTS.parent * parent.relevance,
        address: WEIGHTS.address * topic.similarity(urlLabel(to.url).replace(/\P{L}+/gu, ' ')),
      };
      const valued = revalue({ priority: 0, terms, folder: 0, folders: record.foldersOf(to.url) });
      if (!earlier && latest.push(valued) > THRESHOLD_WINDOW) latest.shift();
      return better(valued, earlier && revalue(earlier));
    },
    settle(_, crawl) {
      if (!feedback || ++pagesSinceRevaluing * REVALUED_PER_PAGE < notes.size) return;
      pagesSinceRevaluing = 0;
      for (const [node, link] of notes) crawl.reprioritise(node, revalue(link).priority);
    },
    choose({ frontier, fetched }) {
      const theta = mean(latest.map((link) => revalue(link).priority));
      const chance = feedback ? (epsilon * EXPLORING_HALF_LIFE) / (EXPLORING_HALF_LIFE + fetched) : epsilon;
      const roll = random();
      const reserve = roll < chance ? frontier.items.filter((node) => node.priority < theta && !node.isDeferred) : [];
      const values = { theta, chance, roll, lucky: roll < chance ? 'yes' : 'no' };
      return reserve.length > 0
        ? { node: pickOne(reserve, random), say: 'explore', values }
        : { node: frontier.head(1)[0], values };
    },
    explain: ({ terms, folder }) => ({ ...terms, folder }),
  }));
}
