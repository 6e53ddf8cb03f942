import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';

export interface OpeningTag {
  tag: string;
  /** Only the attributes that were asked for. The map is reused for the next tag. */
  attributes: ReadonlyMap<string, string>;
  nameEnd: number;
  isSelfClosing: boolean;
}

export interface HtmlListener {
  open: (opening: OpeningTag) => void;
  close: (tag: string) => void;
  text: (start: number, end: number) => void;
}

export function textAt(html: string, start: number, end: number): string {
  const text = html.slice(start, end);
  return text.includes('&') ? decodeHTML(text) : text;
}

function ignore(): void {}

/** Reports tags and text as they are written. Entities are left to `textAt`, since most text is script and never read. */
export function scanHtml(html: string, wanted: Pick<ReadonlySet<string>, 'has'>, listener: HtmlListener): void {
  const attributes = new Map<string, string>();
  const opening = { tag: '', attributes, nameEnd: 0, isSelfClosing: false };
  let name = '';
  let valueStart = 0;
  let valueEnd = 0;

  function endOpening(isSelfClosing: boolean): void {
    opening.isSelfClosing = isSelfClosing;
    listener.open(opening);
    if (attributes.size > 0) attributes.clear();
  }

  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname(start, end) {
        opening.tag = html.slice(start, end).toLowerCase();
        opening.nameEnd = end;
      },
      onattribname(start, end) {
        name = html.slice(start, end).toLowerCase();
        valueStart = valueEnd = 0;
      },
      onattribdata(start, end) {
        valueStart = start;
        valueEnd = end;
      },
      onattribend() {
        if (!wanted.has(name) || attributes.has(name)) return;
        const value = html.slice(valueStart, valueEnd);
        attributes.set(name, value.includes('&') ? decodeHTMLAttribute(value) : value);
      },
      onopentagend: () => endOpening(false),
      onselfclosingtag: () => endOpening(true),
      onclosetag: (start, end) => listener.close(html.slice(start, end).toLowerCase()),
      ontext(start, end) {
        // A page that stops inside a tag leaves the tokenizer with no start.
        if (start >= 0) listener.text(start, end);
      },
      onattribentity: ignore,
      ontextentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
