import { InputError } from '../../../shared/errors.ts';
import { badWeight, EMPTY_GRAPH, missingName, tooManyFields } from '../../../shared/labs/rank/errors.ts';
import { readNumber } from '../../../shared/params.ts';
import type { Localised } from '../../../shared/words.ts';
import { readStatement, splitFields, styleOf, tidyLine, type LineStyle } from './edge-line.ts';
import type { LinkList } from './graph.ts';
import { NameTable } from './name-table.ts';

export const MAX_EDGE_LIST_BYTES = 256 * 1024 * 1024;

/** The lines that show how the file is laid out. A title or header is looked for only here. */
const OPENING_LINES = 30;
const CARRIAGE_RETURN = 13;
const SLASH = 47;
const SOURCE =
  /^(from|source|src|start|origin|起点|起始|源|来源|出发|链出|从)[\s_-]*(node|page|url|节点|结点|页面|网页|页|网址)?[\s_-]*(id)?$/i;
const TARGET =
  /^(to|target|dst|dest|destination|end|终点|终止|目标|目的|去向|指向|链入|到)[\s_-]*(node|page|url|节点|结点|页面|网页|页|网址)?[\s_-]*(id)?$/i;
const WEIGHT = /^(weight|count|clicks|权重|权值|次数|点击次数|点击量)$/i;

export interface EdgeList extends LinkList {
  from: Int32Array;
  to: Int32Array;
  /** The lines above the links that were taken for a title or a header. */
  skipped: string[];
}

interface Line {
  number: number;
  text: string;
  /** Where the line starts in the whole text. */
  start: number;
}

interface Layout extends LineStyle {
  /** Given when a header names the columns. Other columns are then ignored. */
  columns?: { from: number; to: number; weight: number };
  /** How many of the opening lines lie above the links. */
  heading: number;
}

function lineEnd(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end < 0 ? text.length : end;
}

function openingLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length && lines.length < OPENING_LINES; number++) {
    const end = lineEnd(text, start);
    const line = tidyLine(text.slice(start, end));
    if (line) lines.push({ number, text: line, start });
    start = end + 1;
  }
  return lines;
}

function isNumber(field: string): boolean {
  return !Number.isNaN(readNumber(field));
}

function findLayout(lines: Line[]): Layout {
  const style = styleOf(lines.map((line) => line.text));
  const rows = lines.map((line) => splitFields(line.text, style.separator));
  const namesBelow = (at: number): string[] => rows.slice(at + 1).flatMap((row) => row.slice(0, 2));
  const isUsedBelow = (at: number): boolean => namesBelow(at).some((name) => rows[at].includes(name));

  for (const [at, row] of rows.entries()) {
    if (isUsedBelow(at) || readStatement(lines[at].text, style)?.links.length) break;
    const [from, to, weight] = [SOURCE, TARGET, WEIGHT].map((word) => row.findIndex((field) => word.test(field)));
    if (from >= 0 && to >= 0) return { ...style, columns: { from, to, weight }, heading: at + 1 };
  }
  // With no known header, a line on top is a title if its names never come again, and it does not look like the rest.
  const isHeading = (at: number): boolean => {
    const [row, { text, number }] = [rows[at], lines[at]];
    if (at === lines.length - 1 || isUsedBelow(at) || readStatement(text, style)) return false;
    if (row.length !== 2 && !(row.length === 3 && isNumber(row[2]))) return true;
    const standsApart = lines[at + 1].number > number + 1 && lines[at + 2]?.number === lines[at + 1].number + 1;
    const isWords = row.slice(0, 2).every((field) => /^\p{L}{2,}$/u.test(field));
    return (
      (isWords && (standsApart || !text.includes(style.separator))) ||
      (!row.some(isNumber) && namesBelow(at).every(isNumber))
    );
  };
  let heading = 0;
  while (heading < lines.length && isHeading(heading)) heading++;
  return { ...style, heading };
}

/** Letters, digits, `_`, `.`, `/` and Chinese characters, which need no closer look. */
function isPlain(code: number): boolean {
  if (code <= 57) return code >= 46;
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || (code >= 0x4e00 && code <= 0x9fff);
}

function skipPlain(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isPlain(text.charCodeAt(at))) at++;
  return at;
}

class LinkCollector {
  readonly table = new NameTable();
  #ends = new Int32Array(1 << 10);
  #count = 0;
  #weights: number[] | undefined;

  add(from: number, to: number, weight?: number): void {
    if (2 * this.#count === this.#ends.length) {
      const larger = new Int32Array(2 * this.#ends.length);
      larger.set(this.#ends);
      this.#ends = larger;
    }
    if (weight !== undefined) this.#weights ??= Array.from({ length: this.#count }, () => 1);
    this.#weights?.push(weight ?? 1);
    this.#ends[2 * this.#count] = from;
    this.#ends[2 * this.#count++ + 1] = to;
  }

  finish(): Omit<EdgeList, 'skipped'> {
    const from = new Int32Array(this.#count);
    const to = new Int32Array(this.#count);
    for (let link = 0; link < from.length; link++) {
      from[link] = this.#ends[2 * link];
      to[link] = this.#ends[2 * link + 1];
    }
    return { names: this.table.names, from, to, weights: this.#weights };
  }
}

/** The quick way through the commonest line: two plain names and one separator. */
function readPlainPair(
  text: string,
  start: number,
  lineStop: number,
  separator: number,
  links: LinkCollector,
): boolean {
  const end = text.charCodeAt(lineStop - 1) === CARRIAGE_RETURN ? lineStop - 1 : lineStop;
  const middle = skipPlain(text, start, end);
  if (middle === start || middle + 1 >= end || text.charCodeAt(middle) !== separator) return false;
  if (text.charCodeAt(start) === SLASH || skipPlain(text, middle + 1, end) < end) return false;
  links.add(links.table.numberOf(text, start, middle), links.table.numberOf(text, middle + 1, end));
  return true;
}

/** NaN where a mark may stand either for decimals or for thousands: 1,200 anywhere, and 1.200 among semicolons. */
function readWeight(typed: string, separator: string): number {
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(typed)?.[1];
  return mark === ',' || (mark === '.' && separator === ';') ? Number.NaN : readNumber(typed.replace(',', '.'));
}

type Problem = (line: number, text: string) => Localised;

/** Adds what one line says, or tells what is wrong with it. */
function readLine(line: string, layout: Layout, links: LinkCollector): Problem | undefined {
  const { separator, columns } = layout;
  const { table } = links;
  const statement = readStatement(line, layout);
  if (statement) {
    for (const page of statement.pages) table.numberOf(page);
    for (const [from, to] of statement.links) links.add(table.numberOf(from), table.numberOf(to));
    return undefined;
  }
  const fields = splitFields(line, separator);
  const [from, to, typed] = columns ? [columns.from, columns.to, columns.weight].map((at) => fields[at]) : fields;
  if (!from || !to || /^(->|→)$/.test(from)) return missingName;
  if (!columns && (fields.length > 3 || (typed && !/^[\d.,+-]/.test(typed)))) return tooManyFields;
  const weight = typed ? readWeight(typed, separator) : undefined;
  if (weight !== undefined && !(weight > 0 && weight < Number.MAX_SAFE_INTEGER)) return badWeight;
  links.add(table.numberOf(from), table.numberOf(to), weight);
  return undefined;
}

/**
 * Reads links as people type or save them: `A B`, `A,B`, `A -> B`, `A: B, C` or `(A, B)`, with an optional title,
 * header, comments and column of weights. `field` is the control that an error belongs to.
 */
export function readEdgeList(source: string, field?: string): EdgeList {
  const text = /\r(?!\n)/.test(source) ? source.replace(/\r\n?/g, '\n') : source;
  const opening = openingLines(text);
  const layout = findLayout(opening);
  const first = opening.at(layout.heading);
  if (!first) throw new InputError(EMPTY_GRAPH, field);

  const links = new LinkCollector();
  const { columns } = layout;
  const separator = !columns || (columns.from === 0 && columns.to === 1) ? layout.separator.charCodeAt(0) : -1;
  for (let { start, number } = first; start < text.length; number++) {
    const end = lineEnd(text, start);
    if (!readPlainPair(text, start, end, separator, links)) {
      const line = tidyLine(text.slice(start, end));
      const problem = line ? readLine(line, layout, links) : undefined;
      if (problem) throw new InputError(problem(number, line), field);
    }
    start = end + 1;
  }
  if (links.table.names.length === 0) throw new InputError(EMPTY_GRAPH, field);
  return { ...links.finish(), skipped: opening.slice(0, layout.heading).map((line) => line.text) };
}
