import { findRegions } from './regions.ts';
import { descendants, elementsIn, nameOf, textOf, type Element } from './tree.ts';

const TOLERANCE = 0.3;
/** A list this long shows what the site's records look like. */
const TELLING_RECORDS = 3;

export function recordText(record: Element[]): string {
  return record.map(textOf).join(' ');
}

/** The distinct records on a form's result pages. */
export class Harvest {
  readonly records: Element[][] = [];
  readonly #numbers = new Map<string, number>();
  /** The text of the pages that show no results. What stands there is a menu, not a record. */
  readonly #furniture: string;
  #shape: { parent: string; tag: string } | undefined;

  constructor(emptyPages: Element[]) {
    this.#furniture = emptyPages.map(textOf).join('\n');
  }

  /** The numbers of a page's records. */
  add(page: Element): number[] {
    return this.#recordsOn(page).map((record) => {
      const text = recordText(record);
      if (!this.#numbers.has(text)) this.#numbers.set(text, this.records.push(record) - 1);
      return this.#numbers.get(text) as number;
    });
  }

  /** Once their shape is known, even a single record is found, which repeats nothing. */
  #recordsOn(page: Element): Element[][] {
    const isNews = (record: Element[]): boolean => !this.#furniture.includes(recordText(record));
    const shape = this.#shape;
    if (shape) {
      const lists = [...descendants(page)].filter((element) => nameOf(element) === shape.parent);
      return lists
        .flatMap(elementsIn)
        .filter(({ tag }) => tag === shape.tag)
        .map((element) => [element])
        .filter(isNews);
    }
    const region = findRegions(page, TOLERANCE).find(({ records }) => records.some(isNews));
    if (!region) return [];
    const { parent, records } = region;
    // A list with no class, or a table with its header row, cannot be told by name alone.
    const isNamed = nameOf(parent) !== parent.tag && records.length === elementsIn(parent).length;
    if (isNamed && records.length >= TELLING_RECORDS) this.#shape = { parent: nameOf(parent), tag: records[0][0].tag };
    return records;
  }
}
