import { InputError } from '../../../shared/errors.ts';
import { searchProblems } from '../../../shared/labs/search/problems.ts';
import { MAX_QUERY_CHARACTERS } from '../../../shared/labs/search/settings.ts';
import { MEGABYTE } from '../../../shared/limits.ts';

export const MAX_JSON_LINES_BYTES = 64 * MEGABYTE;

export interface ListedDocument {
  id: string | number;
  title: string | undefined;
  body: string;
}

type Row = Record<string, unknown>;

function parseRow(text: string): Row | undefined {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as Row) : undefined;
  } catch {
    return undefined;
  }
}

function readRows<Item>(text: string, file: string, example: string, read: (row: Row, line: number) => Item): Item[] {
  const items = text.split(/\r\n?|\n/).flatMap((written, index) => {
    const line = written.trim();
    if (line === '') return [];
    const row = parseRow(line);
    if (!row) throw new InputError(searchProblems.notAnObject(file, index + 1, example));
    return [read(row, index + 1)];
  });
  if (items.length === 0) throw new InputError(searchProblems.noRecords(file));
  return items;
}

/** Reads lines of `{id, text}`, with an optional `title`. */
export function readDocuments(text: string, file: string): ListedDocument[] {
  const lineOfId = new Map<string, number>();
  return readRows(text, file, '{"id": "a", "text": "…"}', ({ id, title, text: body }, line) => {
    const isId = typeof id === 'string' || (typeof id === 'number' && Number.isSafeInteger(id));
    if (!isId) throw new InputError(searchProblems.badId(file, line));
    if (typeof body !== 'string') throw new InputError(searchProblems.needsText(file, line, 'text'));
    const first = lineOfId.get(String(id));
    if (first !== undefined) throw new InputError(searchProblems.repeatedId(file, line, first));
    lineOfId.set(String(id), line);
    return { id, title: typeof title === 'string' ? title : undefined, body };
  });
}

export function readQueries(text: string, file: string): string[] {
  return readRows(text, file, '{"query": "…"}', ({ query }, line) => {
    if (typeof query !== 'string') throw new InputError(searchProblems.needsText(file, line, 'query'));
    if (query.length > MAX_QUERY_CHARACTERS) throw new InputError(searchProblems.longQueryAt(file, line));
    return query;
  });
}
