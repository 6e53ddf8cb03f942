import type { Reading, StrategySettings } from '../../../../shared/labs/focus/algorithms.ts';
import type { Offer } from '../../crawl/strategy.ts';
import { better, focused, type FocusedStrategy } from '../focus.ts';
import type { Topic } from '../topic.ts';

interface Prospect {
  priority: number;
  anchor: number;
  parent: number;
}

/** The topic has no say in the order. It only decides which pages are kept. */
export function filteredBreadthFirst(topic: Topic): FocusedStrategy {
  return focused(topic, () => ({ keepsOrder: true, rate: () => ({ priority: 0 }) }));
}

function prospectOf(topic: Topic, { link }: Offer, { relevance: parent }: Reading): Prospect {
  const anchor = topic.similarity(link.anchor);
  return { priority: anchor + parent, anchor, parent };
}

export function bestFirst(topic: Topic): FocusedStrategy {
  return focused<Prospect>(topic, () => ({
    rate: (offer, parent, earlier) => better(prospectOf(topic, offer, parent), earlier),
    explain: ({ anchor, parent }) => ({ anchor, parent }),
  }));
}

/** Best-first, which gives a path up after more than `tunnel` irrelevant pages in a row. */
export function tunnelling(topic: Topic, { tunnel }: StrategySettings): FocusedStrategy {
  let distance = 0;
  return focused<Prospect & { distance: number }>(topic, (notes) => ({
    learn(node, { isRelevant }) {
      const note = notes.get(node);
      // The seed was chosen by a person, so it is trusted whatever it says.
      distance = isRelevant || !note ? 0 : note.distance + 1;
      return { values: { distance, tunnel, blocked: distance > tunnel ? 'yes' : 'no' } };
    },
    rate(offer, parent, earlier) {
      if (distance > tunnel) return undefined;
      const prospect = better(prospectOf(topic, offer, parent), earlier);
      return { ...prospect, distance: Math.min(distance, earlier?.distance ?? distance) };
    },
    explain: (note) => ({ anchor: note.anchor, parent: note.parent, distance: note.distance }),
  }));
}
