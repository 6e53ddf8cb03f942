import Papa from 'papaparse';
import type { NamedLink } from './graph.ts';

/** In order of trust: a tab is seldom part of a name, and a space often is. */
const SEPARATORS = ['\t', ',', '，', ';', '；', '|', '、', ' '];
const ARROW = /(<-{1,2}>|<=>|↔|⇄|[-－—=]{1,3}[>＞》]|→|⇒|⟶|➔|➡|<-{1,2}|←|指向|链向|链接到)/;
/** Words for an arrow may also be part of a name, so they count only where nothing else divides the line. */
const ARROW_SIGN = /[>＞》→⇒⟶➔➡←↔⇄]|<-/;
const LISTED_NAME = /"([^"]*)"|“([^“”]*)”|[^\s,，;；、{}[\]]+/g;
const ADJACENCY = /^("[^"]*"|[^\s":：,，;；|]+)\s*[:：](?!\/\/)(.*)$/;
const PAIR = /[(（[]\s*([^\s,，()（）[\]]+)[,，\s]+([^\s,，()（）[\]]+)\s*[)）\]]/g;
const COMMENT = /^(#|```|\/\/|%(?![\da-f]{2})|(strict\s+)?digraph\b.*\{$|[[\]{}]$)/i;

/** One line without its comment, with full-width letters and digits made plain. Empty if it says nothing. */
export function tidyLine(raw: string): string {
  const line = raw
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[０-９Ａ-Ｚａ-ｚ．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u00a0\u3000]/g, ' ')
    .trim();
  if (COMMENT.test(line) || /^[\s,，;；|:="-]*$/.test(line)) return '';
  return line.includes('"') ? line : line.replace(/\s(#|\/\/)\s.*$/, '').trimEnd();
}

function unquote(name: string): string {
  return name.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
}

function outsideQuotes(line: string): string {
  return line.replace(/"[^"]*"/g, '""');
}

function splitAt(line: string, separator: string): string[] {
  if (separator === ' ') {
    const words = line.match(/"[^"]*"|“[^“”]*”|\S+/g) ?? [];
    return words.map((word) => unquote(word.replace(/[,，;；]$/, ''))).filter(Boolean);
  }
  if (!outsideQuotes(line).includes(separator)) return [line];
  // A Markdown table has a bar at each end.
  const row = separator === '|' ? line.replace(/^\||\|$/g, '') : line;
  const cells = row.includes('"') ? Papa.parse<string[]>(row, { delimiter: separator }).data[0] : row.split(separator);
  const fields = cells.map(unquote);
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

export interface LineStyle {
  /** The one that divides most lines. */
  separator: string;
  /** Most lines are like `A: B, C`. */
  hasLists: boolean;
}

export function styleOf(lines: string[]): LineStyle {
  const counts = SEPARATORS.map((separator) => lines.filter((line) => splitAt(line, separator).length > 1).length);
  const hasLists = lines.filter((line) => ADJACENCY.test(line)).length > lines.length / 2;
  return { separator: SEPARATORS[counts.indexOf(Math.max(...counts))], hasLists };
}

/** Divides a line at the file's separator or, if that is not in it, at any other. */
export function splitFields(line: string, separator: string): string[] {
  for (const candidate of [separator, ...SEPARATORS]) {
    const fields = line.includes(candidate) ? splitAt(line, candidate) : [];
    // In a spreadsheet's row, spaces are part of the one cell that is filled.
    if (fields.length > 1 || (fields.length === 1 && candidate === separator && line.endsWith(separator + separator)))
      return fields;
  }
  const halves = line.split(/[-–—－]/);
  return halves.length === 2 && !line.includes('/') ? halves : [line];
}

function namesIn(list: string): string[] {
  return [...list.matchAll(LISTED_NAME)].map(([word, plain, curly]) => plain ?? curly ?? unquote(word));
}

/** What a line says when it is not a row of a table. */
export interface Statement {
  /** Pages that it names without linking them. */
  pages: string[];
  links: NamedLink[];
}

/** Beside an arrow, "About us" is one page, while "B C" and "B, C" are two. */
function namesBesideArrow(side: string): string[] {
  const names = namesIn(side);
  const isPhrase = !/[,，;；、"“{[]/.test(side) && names.some((name) => /^[a-z]{2,}$/i.test(name));
  return isPhrase ? [names.join(' ')] : names;
}

function readArrows(line: string): Statement | undefined {
  const parts = line.split(ARROW);
  let sources = namesBesideArrow(parts[0]);
  const statement: Statement = { pages: sources, links: [] };
  for (let at = 1; at < parts.length; at += 2) {
    const isLast = at + 2 === parts.length;
    const names = isLast ? namesBesideArrow(parts[at + 1]) : namesIn(parts[at + 1]);
    // In "A -> B, C -> D" the C starts a new link; in "A -> B -> C" the B both ends one and starts one.
    const targets = isLast || names.length === 1 ? names : names.slice(0, -1);
    if (sources.length === 0 || (sources.length > 1 && targets.length > 1)) return undefined;
    for (const source of sources) {
      for (const target of targets) {
        if (!/^(<-+|←)$/.test(parts[at])) statement.links.push([source, target]);
        if (/^[<←↔⇄]/.test(parts[at])) statement.links.push([target, source]);
      }
    }
    sources = names.slice(-1);
  }
  return statement;
}

/** Reads `A -> B`, `A: B, C` and `(A, B)`. Gives nothing for any other line. */
export function readStatement(line: string, { separator, hasLists }: LineStyle): Statement | undefined {
  const isRow = line.includes(separator);
  const bare = outsideQuotes(line);
  if (ARROW.test(bare) && (ARROW_SIGN.test(bare) || !isRow || /\s(指向|链向|链接到)\s/.test(bare))) {
    const cells = separator === '\t' ? splitAt(line, separator) : [];
    const arrowIsInAName = cells.length === 2 && !cells.some(isBareArrow);
    if (!arrowIsInAName) return readArrows(line);
  }
  if (/^[(（[]/.test(line) && /^[\s,，;；[\]{}]*$/.test(line.replace(PAIR, ''))) {
    return { pages: [], links: [...line.matchAll(PAIR)].map(([, from, to]) => [unquote(from), unquote(to)]) };
  }
  const [, head, list] = ADJACENCY.exec(line) ?? [];
  if (head === undefined) return undefined;
  // In "评测：X5,首页" and "localhost:80/a b" the colon belongs to a name.
  const isSpaced = /^\s/.test(list) && (hasLists || separator === ' ');
  const isShort = /^[A-Z]?\d*$/i.test(head) || (hasLists && head.length <= 3);
  if (isRow && list !== '' && !isSpaced && !isShort) return undefined;
  const page = unquote(head);
  return { pages: [page], links: namesIn(list).map((target) => [page, target]) };
}

function isBareArrow(cell: string): boolean {
  const parts = cell.split(ARROW);
  return parts.length > 1 && (parts[0].trim() === '' || parts[2].trim() === '');
}
