/** The report, laid out once. The preview, Word, PDF and Markdown each only draw these blocks. */
export type Block =
  | { type: 'title'; text: string }
  | { type: 'heading'; level: 1 | 2; text: string }
  | { type: 'paragraph'; text: string }
  | { type: 'code'; text: string }
  | TableBlock
  | FigureBlock;

export interface TableBlock {
  type: 'table';
  caption?: string;
  header: string[];
  rows: string[][];
  /** Each column's share of the width. */
  widths: number[];
  /** Sets the last column in small print, as references are. */
  endsSmall?: boolean;
}

export interface FigureBlock {
  type: 'figure';
  /** With its number. */
  caption: string;
  image: string;
  width: number;
  height: number;
}

/** The text area of an A4 page with 2.5 cm margins, in CSS pixels, less room for a heading and a caption. */
export const PAGE_ROOM = { width: 604, height: 800 };

export function fitToPage({ width, height }: FigureBlock): { width: number; height: number } {
  const scale = Math.min(1, PAGE_ROOM.width / width, PAGE_ROOM.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

const CONTROL_PICTURES = 0x2400;

/**
 * Text as lines that any format can hold. XML forbids most control characters, so each becomes the visible symbol for
 * it, such as ␀.
 */
export function linesOf(text: string): string[] {
  return text
    .toWellFormed()
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .split(/\r\n|[\n\r\v\f]/)
    .map((line) =>
      line.replace(/[^\t -\u{10ffff}]/gu, (control) => String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0))),
    );
}
