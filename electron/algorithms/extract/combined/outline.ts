import {
  kindOf,
  linkShare,
  rangeSums,
  sizeOf,
  sumIn,
  type Line,
  type Page,
  type PageElement,
  type RangeSum,
} from '../page/page.ts';
import { findHeadline } from '../title.ts';
import { asideTest, type Landmarks } from './asides.ts';
import { proseOf } from './prose.ts';
import { roleBit, roleReader, ROLES } from './roles.ts';
import { THREAD_SCORE, threadScore } from './thread.ts';

/** Lines made by the same part of a template, such as the paragraphs of an article or the posts of a thread. */
export interface Kinship {
  /** Each line's family, as a number below `count`. */
  familyOf: Int32Array;
  count: number;
}

/** What the clues share: the structure of a page, worked out once. */
export interface Outline extends Landmarks {
  size: RangeSum;
  links: RangeSum;
  isAside: (line: Line) => boolean;
  /** The nearest element around this one that holds more lines. The root is its own. */
  around: (element: PageElement) => PageElement;
  /** By the whole path of tags and classes, and by the nearest class alone. */
  byPath: Kinship;
  byClass: Kinship;
}

/** The element with the largest sum; of equals, the innermost. */
export function bestElement({ elements }: Page, sum: RangeSum): PageElement {
  let best = elements[0];
  let bestSum = sumIn(sum, best);
  for (const element of elements) {
    if (element.endLine === element.firstLine || sumIn(sum, element) < bestSum) continue;
    best = element;
    bestSum = sumIn(sum, element);
  }
  return best;
}

function numbering<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
}

function kinship(lines: Line[], keys: Int32Array): Kinship {
  const numberOf = numbering<number>();
  const familyOf = new Int32Array(lines.length);
  let count = 0;
  for (const line of lines) count = Math.max(count, (familyOf[line.index] = numberOf(keys[line.block.index])) + 1);
  return { familyOf, count };
}

function findKin({ elements, lines }: Page): Pick<Outline, 'byPath' | 'byClass'> {
  const [numberKind, pathOf] = [numbering<string>(), numbering<number>()];
  const paths = new Int32Array(elements.length);
  const classes = new Int32Array(elements.length);
  for (const element of elements) {
    const { index, parent, tag, names, firstLine, endLine } = element;
    if (!parent || endLine === firstLine) continue;
    const kind = numberKind(kindOf(element));
    paths[index] = pathOf(paths[parent.index] * elements.length + kind);
    classes[index] = names && tag !== 'p' ? kind : classes[parent.index];
  }
  return { byPath: kinship(lines, paths), byClass: kinship(lines, classes) };
}

function findRoles({ elements, lines }: Page): Outline['nearest'] {
  const rolesOf = roleReader();
  const matters = new Uint8Array(elements.length);
  for (const { holder } of lines) {
    for (let at: PageElement | undefined = holder; at && !matters[at.index]; at = at.parent) matters[at.index] = 1;
  }
  // An element with no role of its own shares its parent's row.
  const rows: (PageElement | undefined)[][] = [];
  const bits = ROLES.map(roleBit);
  for (const element of elements) {
    const inherited = element.parent ? rows[element.parent.index] : ROLES.map(() => undefined);
    const own = matters[element.index] ? rolesOf(element) : 0;
    rows.push(own === 0 ? inherited : inherited.map((outer, role) => (own & bits[role] ? element : outer)));
  }
  return (role) => {
    const place = ROLES.indexOf(role);
    return (line) => rows[line.holder.index][place];
  };
}

export function outlineOf(page: Page): Outline {
  const { elements, lines } = page;
  const headline = findHeadline(page);
  const wider: PageElement[] = [];
  for (const element of elements) {
    const { parent = element } = element;
    const isWider = parent === element || parent.endLine - parent.firstLine > element.endLine - element.firstLine;
    wider.push(isWider ? parent : wider[parent.index]);
  }
  const prose = rangeSums(lines.map(proseOf));
  const nearest = findRoles(page);
  const isThread = threadScore(page, headline) >= THREAD_SCORE;
  return {
    page,
    size: rangeSums(lines.map(sizeOf)),
    links: rangeSums(lines.map((line) => sizeOf(line) * linkShare(line))),
    prose,
    headline,
    isThread,
    isAside: asideTest({ page, prose, nearest, headline, isThread }),
    around: (element) => wider[element.index],
    nearest,
    ...findKin(page),
  };
}

/** Adds up a measure over each family, and gives a line its family's total. */
export function familySums(
  { familyOf, count }: Kinship,
  lines: Line[],
  measure: (line: Line) => number,
): (line: Line) => number {
  const sums = new Float64Array(count);
  for (const line of lines) sums[familyOf[line.index]] += measure(line);
  return (line) => sums[familyOf[line.index]];
}

/** For each line, the element that holds it with its neighbours, then the one around that, and so on. */
export function enclosures({ page, around }: Outline, levels: number): PageElement[][] {
  const first = page.lines.map(({ block }) => (block.endLine - block.firstLine > 1 ? block : around(block)));
  const found = [first];
  while (found.length < levels) found.push(found[found.length - 1].map(around));
  return found;
}
