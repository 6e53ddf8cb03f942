import Papa from 'papaparse';
import { InputError } from '../../../shared/errors.ts';
import { MAX_WORD_LENGTH, type WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { badDictionaryLine, EMPTY_DICTIONARY } from '../../../shared/labs/segment/problems.ts';
import { readNumber } from '../../../shared/params.ts';

const DELIMITERS = ['\t', ';', ',', '，', '；', '|'];
/** A lone # before a number is the word "#". */
const COMMENT = /^(#(?!\s+\d+(\s+[a-z]+)?$)|\/\/|sep=.$)/;
const TAG = /^([a-z][a-z_-]{0,15}|\p{Script=Han}{1,4}[词名语])$/iu;
const GROUPED = /^\d{1,3}([, ']\d{3})+(\.\d+)?$/;
/** Spreadsheets that separate fields by semicolons write a thousand as 1.000. */
const GROUPED_BY_POINTS = /(?<=;)[1-9]\d{0,2}(\.\d{3}){1,9}(?=[;,]|$)/g;
const MAX_FREQUENCY = 1e30;
const MIN_FREQUENCY = 1e-30;

const HEADINGS = [
  /^(words?|terms?|词|词语|词条|单词|词汇|詞|詞語)$/i,
  /^(freq|frequency|count|weight|词频|频率|频次|频数|次数|权重|詞頻)$/i,
  /^(pos|tag|part.of.speech|词性|詞性)$/i,
];
/** A title and a header are looked for in this many lines. */
const HEADER_LINES = 10;

/** Blanks separate the fields of jieba's own format, whose words may be commas; a spreadsheet uses a delimiter. */
function splitFields(line: string): string[] {
  const isBlankSeparated = /^(\S*[^\s,;，；|"]|\S) +[^\s,;，；|][^\t]*$/.test(line) && !/^\S*[,;][\d"]/.test(line);
  const delimiter = isBlankSeparated ? undefined : DELIMITERS.find((sign) => line.includes(sign) && line !== sign);
  const fields =
    line.includes('"') && line.length > 1 && !isBlankSeparated
      ? Papa.parse<string[]>(line, { delimiter: delimiter ?? ' ' }).data[0]
      : line.split(delimiter ?? /\s+/);
  return fields.map((field) => field.trim());
}

function readFrequency(field: string): number {
  if (/^\d+$/.test(field)) return Number(field);
  const typed = field.normalize('NFKC');
  return readNumber(GROUPED.test(typed) ? typed.replace(/[, ']/g, '') : typed.replace(',', '.'));
}

function readRow([word, ...rest]: string[]): WordEntry | undefined {
  if (word.length > MAX_WORD_LENGTH || /\s/.test(word)) return undefined;
  const entry: WordEntry = { word };
  for (const field of rest) {
    const frequency = readFrequency(field);
    const isFrequency = frequency === 0 || (frequency >= MIN_FREQUENCY && frequency <= MAX_FREQUENCY);
    if (isFrequency && entry.frequency === undefined) entry.frequency = frequency;
    else if (TAG.test(field) && entry.tag === undefined) entry.tag = field;
    else return undefined;
  }
  return entry;
}

/** The header's line, and where it puts the word, the frequency and the part of speech. */
function findHeader(lines: string[]): { line: number; columns: number[] } | undefined {
  for (const [line, text] of lines.slice(0, HEADER_LINES).entries()) {
    const fields = splitFields(text);
    const columns = HEADINGS.map((heading) => fields.findIndex((field) => heading.test(field)));
    if (columns[0] >= 0 && Math.max(columns[1], columns[2]) >= 0) return { line, columns };
  }
  return undefined;
}

/** One word a line, with an optional frequency and part of speech. As in jieba, a frequency of 0 means "not a word". */
export function readDictionary(text: string): WordEntry[] {
  const lines = text.split(/\r\n?|\n/).map((line) =>
    line
      .replace(/[\u00a0\u3000]/g, ' ')
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/^ +/, '')
      .trimEnd(),
  );
  const header = findHeader(lines);
  const entries: WordEntry[] = [];
  for (let index = header ? header.line + 1 : 0; index < lines.length; index++) {
    const line = lines[index];
    if (COMMENT.test(line)) continue;
    const all = splitFields(line.replace(GROUPED_BY_POINTS, (digits) => digits.replaceAll('.', '')));
    const fields = (header ? header.columns.map((column) => all[column]) : all).filter(Boolean);
    if (fields.length === 0) continue;
    const entry = header && !all[header.columns[0]] ? undefined : readRow(fields);
    if (!entry) throw new InputError(badDictionaryLine(index + 1, line), 'dictionary');
    entries.push(entry);
  }
  if (!entries.some(({ frequency }) => frequency !== 0)) throw new InputError(EMPTY_DICTIONARY, 'dictionary');
  return entries;
}
