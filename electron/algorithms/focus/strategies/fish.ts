import type { StrategySettings } from '../../../../shared/labs/focus/algorithms.ts';
import { better, focused, type FocusedStrategy } from '../focus.ts';
import type { Topic } from '../topic.ts';

const RELEVANT_WIDTH_FACTOR = 1.5;
/** The three parts of the queue. */
const TIERS = { front: 1, middle: 0.5, back: 0 };
/** Puts later arrivals ahead within a part, without ever reaching the next. */
const RECENCY = 1e-9;

/** The depth that a page hands to its links: refilled by a relevant page, and one less otherwise. */
function depthAfter(isRelevant: boolean, own: number | undefined, full: number): number {
  return isRelevant ? full : (own ?? full) - 1;
}

/** De Bra and Post. Links that would have a negative depth are dropped. */
export function fishSearch(topic: Topic, { energy: full, width }: StrategySettings): FocusedStrategy {
  let [energy, offered, pages] = [full, 0, 0];
  return focused<{ priority: number; energy: number; tier: keyof typeof TIERS }>(topic, (notes) => ({
    learn(node, { isRelevant }) {
      [energy, offered] = [depthAfter(isRelevant, notes.get(node)?.energy, full), 0];
      pages++;
      return { values: { energy, blocked: energy < 0 ? 'yes' : 'no' } };
    },
    rate(_, { isRelevant }, earlier) {
      if (energy < 0) return undefined;
      const isFavoured = offered++ < width * (isRelevant ? RELEVANT_WIDTH_FACTOR : 1);
      const tier = !isFavoured ? 'back' : isRelevant ? 'front' : 'middle';
      const note = better(
        { priority: TIERS[tier] + (isFavoured ? pages * RECENCY : 0), tier, energy } as const,
        earlier,
      );
      return { ...note, energy: Math.max(energy, earlier?.energy ?? 0) };
    },
    explain: (note) => ({ energy: note.energy, tier: note.tier }),
  }));
}

/** Hersovici and others: Fish-search's depth rule, with a graded potential for each link. */
export function sharkSearch(topic: Topic, settings: StrategySettings): FocusedStrategy {
  const { energy: full, decay, anchorShare, inheritedShare } = settings;
  let [energy, inherited] = [full, 0];
  return focused<{ priority: number; energy: number; inherited: number; anchor: number; context: number }>(
    topic,
    (notes) => ({
      learn(node, { isRelevant, relevance }) {
        const own = notes.get(node);
        energy = depthAfter(isRelevant, own?.energy, full);
        inherited = decay * (isRelevant ? relevance : (own?.inherited ?? 0));
        return { values: { energy, inherited, blocked: energy < 0 ? 'yes' : 'no' } };
      },
      rate({ link }, _, earlier) {
        if (energy < 0) return undefined;
        const anchor = topic.similarity(link.anchor);
        const context = anchor > 0 ? 1 : topic.similarity(link.nearby);
        const neighbourhood = anchorShare * anchor + (1 - anchorShare) * context;
        const priority = inheritedShare * inherited + (1 - inheritedShare) * neighbourhood;
        return {
          ...better({ priority, energy, inherited, anchor, context }, earlier),
          energy: Math.max(energy, earlier?.energy ?? 0),
        };
      },
      explain: (note) => ({
        energy: note.energy,
        inherited: inheritedShare * note.inherited,
        anchor: (1 - inheritedShare) * anchorShare * note.anchor,
        nearby: (1 - inheritedShare) * (1 - anchorShare) * note.context,
      }),
    }),
  );
}
