import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Gives numbers in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed | 0);
  return () => uniformFloat64(generator);
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
