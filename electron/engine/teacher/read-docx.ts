import { Parser } from 'htmlparser2';
import { InputError } from '../../../shared/errors.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { readZip } from '../zip.ts';

export const MAX_DOCX_BYTES = 200 * MEGABYTE;
const MAX_DEPTH = 200;
const BODY = 'word/document.xml';
const LIMITS = { maxFiles: 5000, maxBytes: 64 * MEGABYTE, wanted: (path: string) => path === BODY };
const SPACING: Record<string, string | undefined> = { 'w:tab': '\t', 'w:br': '\n', 'w:cr': '\n' };

/** A paragraph's text, or a table's rows of cells. */
export type Part = string | string[][];

function notWord(name: string): InputError {
  return new InputError({
    zh: `“${name}”不是正常的 Word 文档：找不到正文，或者嵌套超过了 ${MAX_DEPTH} 层。`,
    en: `“${name}” is not a sound Word document: it has no body, or nests more than ${MAX_DEPTH} deep.`,
  });
}

/** The text of a WordprocessingML body. Templates often hold the whole report in one outer table, so tables nest. */
export function partsOf(xml: string, name: string): Part[] {
  const parts: Part[] = [];
  const tables: { rows: string[][][] }[] = [];
  const open: string[] = [];
  let text = '';
  const cellOf = (): string[] | undefined => tables.at(-1)?.rows.at(-1)?.at(-1);

  const parser = new Parser(
    {
      onopentagname(tag) {
        if (open.at(-1) === 'w:r') text += SPACING[tag] ?? '';
        if (open.push(tag) > MAX_DEPTH) throw notWord(name);
        if (tag === 'w:tbl') tables.push({ rows: [] });
        else if (tag === 'w:tr') tables.at(-1)?.rows.push([]);
        else if (tag === 'w:tc') tables.at(-1)?.rows.at(-1)?.push([]);
      },
      ontext(data) {
        if (open.at(-1) === 'w:t') text += data;
      },
      onclosetag(tag) {
        open.pop();
        if (tag === 'w:p') {
          (cellOf() ?? parts).push(text);
          text = '';
        } else if (tag === 'w:tbl') {
          parts.push(tables.pop()!.rows.map((row) => row.map((cell) => cell.join('\n'))));
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return parts;
}

export function readDocx(bytes: Uint8Array, name: string): Part[] {
  const body = readZip(bytes, name, LIMITS).get(BODY);
  if (!body) throw notWord(name);
  return partsOf(decodeText(body, 'utf-8').text, name);
}
