import type { Line, PageElement } from './page.ts';

const MARKS = new Uint8Array(0x10000);
for (const mark of '，。！？；、…,.!?;،؟۔।') MARKS[mark.charCodeAt(0)] = 1;

function isBlank(code: number): boolean {
  return code <= 0x20 || code === 0xa0 || code === 0x3000 || (code >= 0x2000 && code <= 0x200b) || code === 0xfeff;
}

function isWide(code: number): boolean {
  // A character past the basic plane counts once, at its first half.
  return (code >= 0x3040 && code <= 0xd7a3) || (code >= 0xd840 && code <= 0xd8bf) || (code >= 0xf900 && code <= 0xfaff);
}

export function tidy(text: string): string {
  return text.replace(/[\s\u200b]{2,}|[^\S ]/g, ' ').replace(/^[ \u200b]|[ \u200b]$/g, '');
}

export interface RunPlace {
  start: number;
  end: number;
  isLink: boolean;
  block: PageElement;
  holder: PageElement;
}

/** Gathers runs of text into lines, and counts what lies between them. */
export class LineWriter {
  readonly lines: Line[] = [];
  tags = 0;
  images = 0;
  markup = 0;
  private breaks = 0;
  private line: Line | undefined;
  private longestRun = 0;

  get isInLine(): boolean {
    return this.line !== undefined;
  }

  add(text: string, place: RunPlace): void {
    let first = 0;
    while (first < text.length && isBlank(text.charCodeAt(first))) first++;
    if (first === text.length) {
      if (this.line) this.line.text += text;
      return;
    }
    const line = (this.line ??= this.startLine(place));
    let length = 0;
    for (let at = first; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isBlank(code)) continue;
      length++;
      line.marks += MARKS[code];
      if (isWide(code)) line.wide++;
      else if (code >= 0x30 && code <= 0x39) line.digits++;
    }
    line.text += text;
    line.length += length;
    if (place.isLink) line.linkLength += length;
    if (length > this.longestRun) {
      this.longestRun = length;
      line.holder = place.holder;
    }
    line.runs.push({ start: place.start, end: place.end, length, isLink: place.isLink, markupBefore: this.markup });
    this.markup = 0;
  }

  endLine(isPreformatted: boolean): void {
    this.breaks++;
    if (!this.line) return;
    const { text } = this.line;
    this.line.text = isPreformatted ? text.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd() : tidy(text);
    this.line = undefined;
    this.tags = 0;
    this.images = 0;
  }

  private startLine({ block, holder }: RunPlace): Line {
    const line = {
      index: this.lines.length,
      text: '',
      runs: [],
      length: 0,
      linkLength: 0,
      wide: 0,
      marks: 0,
      digits: 0,
      block,
      holder,
      tagsBefore: this.tags,
      breaksBefore: this.breaks,
      imagesBefore: this.images,
    };
    this.breaks = 0;
    this.longestRun = 0;
    this.lines.push(line);
    return line;
  }
}
