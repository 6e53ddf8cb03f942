import { rangeSums, type Page, type PageElement } from '../../electron/algorithms/extract/page/page.ts';
import type { Random } from '../../shared/random.ts';
import type { LineLabels } from './label-lines.ts';

export interface Variant {
  page: Page;
  labels: LineLabels;
}

const SEMANTIC_TAGS = new Set(['article', 'aside', 'footer', 'header', 'main', 'nav', 'section']);

/** A copy of the page with only some of its lines, and with its elements changed by `alter`. */
function copyOf(
  { page, labels }: Variant,
  isKept: boolean[],
  alter: (element: PageElement) => Partial<PageElement>,
): Variant {
  const keptIn = rangeSums(isKept.map(Number));
  const elements: PageElement[] = [];
  for (const element of page.elements) {
    const { parent, firstLine, endLine } = element;
    const place = {
      parent: parent && elements[parent.index],
      firstLine: keptIn(0, firstLine),
      endLine: keptIn(0, endLine),
    };
    elements.push({ ...element, ...alter(element), ...place });
  }
  const only = <Item>(items: Item[]): Item[] => items.filter((_, index) => isKept[index]);
  const lines = only(page.lines).map((line, index) => ({
    ...line,
    index,
    block: elements[line.block.index],
    holder: elements[line.holder.index],
  }));
  return { page: { ...page, elements, lines }, labels: { shares: only(labels.shares), tokens: only(labels.tokens) } };
}

/** The page as an author would have written it who uses no telling class names and only `<div>`s. */
export function withoutNames(original: Variant): Variant {
  const scramble = (names: string): string =>
    names.replace(/\p{L}/gu, (letter) => String.fromCharCode(0x4e00 + (letter.charCodeAt(0) % 0x100)));
  return copyOf(
    original,
    original.page.lines.map(() => true),
    ({ names, tag }) => ({
      names: scramble(names),
      tag: SEMANTIC_TAGS.has(tag) || tag === 'p' ? 'div' : tag,
    }),
  );
}

/** A smaller page: some of the parts around the body are gone, and the body stops early. */
export function thinned(original: Variant, random: Random): Variant {
  const { page, labels } = original;
  const body = rangeSums(labels.shares);
  const dropChance = 0.8 * random();
  const bodyLimit = 2 + body(0, page.lines.length) * random() ** 2;
  const isKept = page.lines.map(({ index }) => labels.shares[index] === 0 || body(0, index) < bodyLimit);
  for (const { parent, firstLine, endLine } of page.elements) {
    const isBesideBody = parent && body(firstLine, endLine) === 0 && body(parent.firstLine, parent.endLine) > 0;
    if (isBesideBody && endLine - firstLine > 3 && random() < dropChance) isKept.fill(false, firstLine, endLine);
  }
  return copyOf(original, isKept, () => ({}));
}
