import Papa from 'papaparse';

export type Cell = string | number | undefined;

/** Without it, Excel reads the file in the system's code page and garbles Chinese. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Papa's own pattern misses a cell of several lines, leading spaces, and the full-width signs that Excel also runs. */
const FORMULA_START = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;

/** A table, header first, as a spreadsheet opens it: text that looks like a formula stays text, and numbers stay numbers. */
export function toCsv(rows: Cell[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA_START })}\r\n`;
}
