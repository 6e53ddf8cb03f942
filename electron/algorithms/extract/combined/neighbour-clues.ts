import { bestInterval } from '../best-interval.ts';
import { rangeSums, sizeOf } from '../page/page.ts';
import { flag, ratio, type Clues } from './clue.ts';
import { bestElement, enclosures, familySums, holds, sumIn, type Outline } from './outline.ts';
import { LEVELS } from './place-clues.ts';

const WINDOWS = [1, 4];

/** What the first round thought of the lines around a line, and of those made by the same template. */
export function neighbourClues(outline: Outline, chances: Float64Array): Clues {
  const { page, size } = outline;
  const { lines } = page;
  const masses = lines.map((line) => chances[line.index] * sizeOf(line));
  const [mass, chance] = [rangeSums(masses), rangeSums(chances)];
  const total = mass(0, lines.length);
  const gains = lines.map((line) => masses[line.index] - sizeOf(line) / 2);
  const interval = bestInterval(gains);
  const container = bestElement(page, rangeSums(gains));
  const highest = chances.reduce((most, value) => Math.max(most, value), 0);
  const clues: Clues = {
    shareOfHighest: ({ index }) => ratio(chances[index], highest),
    inLikelyInterval: ({ index }) => flag(index >= interval.from && index < interval.to),
    inLikelyContainer: (line) => flag(holds(container, line)),
    containerMass: () => ratio(sumIn(mass, container), total),
    depthInContainer: (line) => (holds(container, line) ? line.block.depth - container.depth : -1),
    massOnBothSides: ({ index }) => ratio(Math.min(mass(0, index), mass(index + 1, lines.length)), total),
    massBefore: ({ index }) => ratio(mass(0, index), total),
    massAfter: ({ index }) => ratio(mass(index + 1, lines.length), total),
  };
  for (const reach of WINDOWS) {
    clues[`before${reach}`] = ({ index }) => chance(index - reach, index) / reach;
    clues[`after${reach}`] = ({ index }) => chance(index + 1, index + 1 + reach) / reach;
  }
  for (const [level, elements] of enclosures(outline, LEVELS).entries()) {
    clues[`mass${level}`] = ({ index }) => ratio(sumIn(mass, elements[index]), total);
    clues[`purity${level}`] = ({ index }) => ratio(sumIn(mass, elements[index]), sumIn(size, elements[index]));
  }
  for (const name of ['byPath', 'byClass'] as const) {
    const familyMass = familySums(outline[name], lines, ({ index }) => masses[index]);
    const familySize = familySums(outline[name], lines, sizeOf);
    clues[`${name}Mass`] = (line) => ratio(familyMass(line), total);
    clues[`${name}Purity`] = (line) => ratio(familyMass(line), familySize(line));
  }
  return clues;
}
