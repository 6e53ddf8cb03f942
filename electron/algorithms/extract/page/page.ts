/** An element of the page. The first is a root that holds all the others, and a parent comes before its children. */
export interface PageElement {
  index: number;
  tag: string;
  parent: PageElement | undefined;
  depth: number;
  /** Its class, id, role and itemprop, as written. */
  names: string;
  isBlock: boolean;
  /** Hidden by its own attributes, which a script may well undo. */
  isHidden: boolean;
  /** Where the tag's name ends in the source, so an attribute can be put in. */
  nameEnd: number;
  /** It holds the lines from `firstLine` up to, but not including, `endLine`. */
  firstLine: number;
  endLine: number;
}

/** Text between two tags. */
export interface TextRun {
  start: number;
  end: number;
  /** Characters that are not blank. */
  length: number;
  isLink: boolean;
  /** Characters of tags since the run before, without their attributes. */
  markupBefore: number;
}

/** What a reader sees as one paragraph: the text between two block tags or `<br>`s. */
export interface Line {
  index: number;
  text: string;
  runs: TextRun[];
  /** Characters that are not blank, and those of them in links. */
  length: number;
  linkLength: number;
  /** Chinese, Japanese and Korean characters. */
  wide: number;
  /** Commas, full stops and the like. */
  marks: number;
  digits: number;
  /** The nearest block around it, and the element right around its longest run. */
  block: PageElement;
  holder: PageElement;
  /** Since the line before: opening tags, line-breaking tags (opening or closing), and pictures. */
  tagsBefore: number;
  breaksBefore: number;
  imagesBefore: number;
}

export interface Page {
  /** The text of `<title>`. */
  title: string;
  /** The content of each `<meta>`, by its name or property, and the `canonical` address. */
  meta: Map<string, string>;
  /** The schema.org types that the page gives itself or its parts, such as `NewsArticle`. */
  types: Set<string>;
  /** Where its links lead, as written. */
  links: string[];
  elements: PageElement[];
  lines: Line[];
}

/** About as much is said by one Chinese character as by two and a half letters. */
const LETTER_WEIGHT = 0.4;

/** A line's length in Chinese characters or their worth, so that one threshold serves every language. */
export function sizeOf(line: Line): number {
  return line.wide + (line.length - line.wide) * LETTER_WEIGHT;
}

export function linkShare(line: Line): number {
  return line.linkLength / line.length;
}

export function isMostlyLinks(line: Line): boolean {
  return line.linkLength * 2 > line.length;
}

/** The first name without its serial number: `post-17 odd` and `post-18 even` come from one template. */
const NAME_STEM = /^[^\s\d]*/;

/** A step of a tag path: the tag and its first name. Paragraphs are all of a kind, however they are styled. */
export function kindOf({ tag, names }: PageElement): string {
  return names && tag !== 'p' ? `${tag}.${NAME_STEM.exec(names)}` : tag;
}

export type RangeSum = (from: number, to: number) => number;

/** Sums a measure of lines over any element or range in constant time. */
export function rangeSums(values: ArrayLike<number>): RangeSum {
  const sums = new Float64Array(values.length + 1);
  for (let index = 0; index < values.length; index++) sums[index + 1] = sums[index] + values[index];
  return (from, to) => sums[Math.min(to, values.length)] - sums[Math.max(from, 0)];
}

export function sumIn(sum: RangeSum, element: PageElement): number {
  return sum(element.firstLine, element.endLine);
}

export function holds(element: PageElement, line: Line): boolean {
  return line.index >= element.firstLine && line.index < element.endLine;
}
