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

/** The same text, such as a 学号, always gives the same seed. */
export function seedOf(text: string): number {
  return [...text].reduce((seed, character) => (Math.imul(seed, 31) + character.codePointAt(0)!) | 0, 0);
}
