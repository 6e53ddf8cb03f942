import { chanceOf } from '../../../../shared/labs/extract.ts';
import { bestInterval } from '../best-interval.ts';
import { holds, linkShare, rangeSums, sizeOf, sumIn, type Line } from '../page/page.ts';
import { HEADING_TAGS } from '../page/tags.ts';
import { ratio } from './clue.ts';
import { bestElement, familySums, type Outline } from './outline.ts';
import type { Role } from './roles.ts';
import { isPostMark } from './thread.ts';

/** In log-odds. A list, a table or code looks like no prose at all, so it needs a stronger pull to stay in an article. */
const PULL = { kin: 0.6, within: 2, structureWithin: 6, outside: 0.5, label: 4 };

const MAX_LABEL_SIZE = 30;

const STRUCTURES: Role[] = ['listTag', 'tableTag', 'codeTag'];

/** The headline of an article is its title, and a small block with a post's number in it is about the author. */
function labelTest({ page, size, headline, isThread }: Outline): (line: Line) => boolean {
  if (!isThread) return (line) => line === headline && HEADING_TAGS.has(line.block.tag);
  const marked = new Set(page.lines.filter(isPostMark).map(({ block }) => block));
  return ({ block }) => marked.has(block) && sumIn(size, block) < MAX_LABEL_SIZE;
}

/**
 * What each line's log-odds gain or lose from the other lines. Lines of one template mostly share a fate, and an
 * article is one stretch in one container: a subheading within it belongs, and prose beyond it seldom does.
 */
export function neighbourPull(outline: Outline, logOdds: Float64Array): Float64Array {
  const { page, byPath, isThread, isAside } = outline;
  const { lines } = page;
  const masses = lines.map((line) => chanceOf(logOdds[line.index]) * sizeOf(line));
  const kinMass = familySums(byPath, lines, ({ index }) => masses[index]);
  const kinSize = familySums(byPath, lines, sizeOf);
  const gains = lines.map((line) => masses[line.index] - sizeOf(line) / 2);
  const container = bestElement(page, rangeSums(gains));
  const { from, to } = bestInterval(gains);
  const finders = STRUCTURES.map(outline.nearest);
  const tableOf = outline.nearest('tableTag');
  const isLabel = labelTest(outline);
  return Float64Array.from(lines, (line) => {
    if (isLabel(line)) return -PULL.label;
    const kin = PULL.kin * (2 * ratio(kinMass(line), kinSize(line)) - 1);
    if (isThread || from === to) return kin;
    const isWithin = line.index >= from && line.index < to;
    if (!holds(container, line)) return kin - (isWithin ? 0 : PULL.outside);
    if (isAside(line)) return kin;
    const isStructure = finders.some((find) => (find(line)?.depth ?? 0) > container.depth);
    const isClosingTable = line.index >= to && (tableOf(line)?.depth ?? 0) > container.depth;
    if (!isWithin && !isClosingTable) return kin;
    return kin + (isStructure ? PULL.structureWithin : PULL.within) * (1 - linkShare(line)) ** 2;
  });
}
