// Kushmerick's LR wrappers: each field lies between a left and a right delimiter.
import { decodeHTML, escapeText } from 'entities';
import { InputError } from '../../../../shared/errors.ts';
import { hiddenProblems, type Excerpt, type Table } from '../../../../shared/labs/focus/hidden.ts';
import type { Recorder } from '../../../../shared/trace.ts';
import { foldText } from '../../segment/characters.ts';
import type { Element } from './tree.ts';

const MAX_DELIMITER = 300;
const MAX_TRIED_PLACES = 200;
const CONTEXT_CHARACTERS = 26;

type Span = [start: number, end: number];
export type Delimiters = [left: string, right: string];

export interface Wrapping {
  source: string;
  examples: Span[][];
  delimiters: Delimiters[];
  /** A field that a record lacks has no span. */
  records: (Span | undefined)[][];
}

/** The page with no attribute but `class`, since the others differ from record to record. */
function sourceOf({ tag, attributes, children }: Element): string {
  const names = attributes.has('class') ? ` class="${escapeText(attributes.get('class') ?? '')}"` : '';
  const inside = children.map((child) => (typeof child === 'string' ? escapeText(child) : sourceOf(child)));
  return `<${tag}${names}>${inside.join('')}</${tag}>`;
}

/** Where a value next stands: as a whole piece of text if it ever is one, and never inside a tag. */
function find(source: string, folded: string, value: string, from: number): Span | undefined {
  const whole = folded.indexOf(`>${value}<`, from - 1);
  if (whole >= 0) return [whole + 1, whole + 1 + value.length];
  for (let at = folded.indexOf(value, from); at >= 0; at = folded.indexOf(value, at + 1)) {
    if (source.indexOf('<', at) < source.indexOf('>', at)) return [at, at + value.length];
  }
  return undefined;
}

/** The place where a record's values stand closest together, in whatever width or case they were typed. */
function locate(source: string, values: string[], field: string): Span[] {
  const folded = foldText(source);
  let best: Span[] | undefined;
  let missing = values[0];
  const lengthOf = (spans: Span[]): number => spans[spans.length - 1][1] - spans[0][0];
  for (let [tries, from] = [0, 0]; tries < MAX_TRIED_PLACES; tries++) {
    const spans: Span[] = [];
    for (const value of values) {
      const span = find(source, folded, foldText(escapeText(value)), spans.at(-1)?.[1] ?? from);
      if (!span) break;
      spans.push(span);
    }
    if (spans.length < values.length) {
      missing = values[spans.length];
      break;
    }
    if (!best || lengthOf(spans) < lengthOf(best)) best = spans;
    from = spans[0][1];
  }
  if (!best) throw new InputError(hiddenProblems.notInPage(missing), field);
  return best;
}

function commonLength(agrees: (offset: number) => boolean): number {
  let length = 0;
  while (length < MAX_DELIMITER && agrees(length)) length++;
  return length;
}

/**
 * A common suffix of what precedes the examples. It reaches back past a closing tag only if it must, since what lies
 * there belongs to another field or record, and two examples may share it by chance.
 */
function learnLeft(source: string, examples: Span[][], field: number): string | undefined {
  const [a, b] = examples.map((spans) => spans[field][0]);
  const common = source.slice(
    a - commonLength((offset) => offset < Math.min(a, b) && source[a - offset - 1] === source[b - offset - 1]),
    a,
  );
  const starts = [
    0,
    ...common.matchAll(/^[^<]*>|<\/[^>]*>/g).map((closing) => closing.index + closing[0].length),
  ].toReversed();
  const isValid = (left: string): boolean =>
    examples.every((spans) => {
      if (field > 0) return source.indexOf(left, spans[field - 1][1]) + left.length === spans[field][0];
      return !source.slice(spans[0][0], spans[spans.length - 1][1]).includes(left);
    });
  return starts.map((start) => common.slice(start)).find((left) => left !== '' && isValid(left));
}

/** A common prefix of what follows the examples, up to the end of the first tag. */
function learnRight(source: string, examples: Span[][], field: number): string | undefined {
  const [a, b] = examples.map((spans) => spans[field][1]);
  const common = source.slice(
    a,
    a + commonLength((offset) => a + offset < source.length && source[a + offset] === source[b + offset]),
  );
  const right = common.slice(0, common.indexOf('>') + 1 || undefined);
  return right !== '' && examples.every((spans) => source.indexOf(right, spans[field][0]) === spans[field][1])
    ? right
    : undefined;
}

/** Each record is searched only up to the start of the next, so one that lacks a field does not take its neighbour's. */
function extract(source: string, delimiters: Delimiters[]): Wrapping['records'] {
  const [opening] = delimiters[0];
  const records: Wrapping['records'] = [];
  for (let start = source.indexOf(opening); start >= 0;) {
    const next = source.indexOf(opening, start + opening.length);
    const text = source.slice(start, next < 0 ? undefined : next + opening.length);
    let from = 0;
    const spans = delimiters.map(([left, right]): Span | undefined => {
      const at = text.indexOf(left, from);
      const end = at < 0 ? -1 : text.indexOf(right, at + left.length);
      if (end < 0) return undefined;
      from = end;
      return [start + at + left.length, start + end];
    });
    if (spans.filter(Boolean).length * 2 > spans.length) records.push(spans);
    start = next;
  }
  return records;
}

/** Learns a wrapper from the values of two records, and applies it to their page. */
export function wrap(root: Element, marked: string[][]): Wrapping {
  const [first, second] = marked;
  if (first.length === 0 || first.length !== second.length || first.join('|') === second.join('|')) {
    throw new InputError(hiddenProblems.unevenExamples(), 'example1');
  }
  const source = sourceOf(root);
  const examples = marked.map((values, index) => locate(source, values, `example${index}`));
  const delimiters = first.map((_, field): Delimiters => {
    const [left, right] = [learnLeft(source, examples, field), learnRight(source, examples, field)];
    if (left === undefined || right === undefined)
      throw new InputError(hiddenProblems.noDelimiter(field + 1), 'example0');
    return [left, right];
  });
  return { source, examples, delimiters, records: extract(source, delimiters) };
}

function plain(source: string): string {
  return decodeHTML(source.replace(/(<[^>]*>)+/g, ' ').trim());
}

/** A column is named by the label in its left delimiter, if there is one. */
export function tableOfWrapping({ source, delimiters, records }: Wrapping): Table {
  return {
    header: delimiters.map(([left]) => /([^\s:：]+)\s*[:：]$/.exec(plain(left))?.[1] ?? ''),
    rows: records.map((spans) => spans.map((span) => (span ? plain(source.slice(...span)) : ''))),
  };
}

export function tellWrapping(
  { source, examples, delimiters, records }: Wrapping,
  recorder: Recorder<{ excerpts: Excerpt[]; rows: number }>,
): void {
  const excerpt = ([start, end]: Span, [left, right]: Delimiters): Excerpt => {
    const [from, to] = [start - left.length, end + right.length];
    return [
      source.slice(Math.max(0, from - CONTEXT_CHARACTERS), from),
      left,
      source.slice(start, end),
      right,
      source.slice(to, to + CONTEXT_CHARACTERS),
    ];
  };
  delimiters.forEach(([left, right], field) => {
    const shown = (known: Delimiters): { excerpts: Excerpt[]; rows: number } => ({
      excerpts: examples.map((spans) => excerpt(spans[field], known)),
      rows: 0,
    });
    const [a, b] = examples.map((spans) => plain(source.slice(...spans[field])));
    const values = { field: field + 1, a, b, left, right };
    const candidates = [...new Set([right, left])].map((label) => ({ id: label, label }));
    recorder.step?.({ line: 'mark', say: 'mark', values, change: shown(['', '']) });
    recorder.step?.({
      line: 'left',
      say: 'left',
      values,
      change: shown([left, '']),
      decision: { kind: 'choice', ask: 'left', candidates, chosen: left },
    });
    recorder.step?.({ line: 'right', say: 'right', values, change: shown([left, right]) });
  });
  records.forEach((spans, index) =>
    recorder.step?.({
      line: 'extract',
      say: 'extract',
      values: { number: index + 1, total: records.length },
      change: {
        excerpts: spans.flatMap((span, field) => (span ? [excerpt(span, delimiters[field])] : [])),
        rows: index + 1,
      },
    }),
  );
}
