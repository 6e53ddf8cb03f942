import type { Strategy } from '../strategy.ts';

/** A queue: with all priorities equal, the first found is the first fetched. */
export function breadthFirst(): Strategy {
  return { keepsOrder: true, rate: () => 0 };
}

/**
 * A stack. A page's links go on top with its first link uppermost, and one that is already waiting moves up with them,
 * which gives the order of the recursive algorithm.
 */
export function depthFirst(): Strategy {
  let top = 0;
  return {
    learn: () => void top++,
    rate: ({ from, position }) => top - position / from.links.length,
    reopen: () => top,
  };
}
