import type { Submission } from '../../../shared/api/teacher.ts';
import { MIN_PICKED_ROWS, type TableId } from '../../../shared/report/outline.ts';
import { formWords } from '../../../shared/report/words.ts';
import { LANGUAGES, type Localised } from '../../../shared/words.ts';
import type { Part } from './read-docx.ts';

/** In the course's order, with the rows that each needs and the words by which a heading or a row gives it away. */
const TABLES: { id: TableId; rows: number; clue: RegExp }[] = [
  { id: 'crawl', rows: 5, clue: /爬行|抓取|蜘蛛|深度优先|crawling strateg|depth-first/i },
  { id: 'segment', rows: MIN_PICKED_ROWS, clue: /分词|最大匹配|segmentation/i },
  { id: 'extract', rows: MIN_PICKED_ROWS, clue: /正文|extraction/i },
  { id: 'dedup', rows: MIN_PICKED_ROWS, clue: /去重|消重|deduplication/i },
  { id: 'google', rows: 2, clue: /pagerank|mapreduce/i },
];

const LABELS = { name: /^(姓名|name)$/i, id: /^(学号|studentid)$/i, className: /^(班级|专业班级|class)$/i };
const ANY_LABEL = /^(姓名|学号|班级|专业班级|日期|name|studentid|class|date)$/i;
const PRINCIPLE = /^(基本原理|principle)$/i;
const CONCLUSION = /^[\p{N}一二三四五六七八九十、.()\s]*(实验总结|实验心得|实验结论|心得体会|总结|conclusion)[:\s]*$/iu;
const FORM_LINES = new Set(
  LANGUAGES.flatMap((language) => Object.values(formWords[language].defaults).flatMap((text) => text.split('\n'))),
);

const MISSING = {
  who: { zh: '姓名或学号', en: 'name or ID' },
  html: { zh: '主页 HTML', en: 'homepage HTML' },
  robots: { zh: 'robots.txt', en: 'robots.txt' },
  conclusion: { zh: '实验总结', en: 'conclusion' },
  rows: (id: TableId, count: number): Localised => ({
    zh: `${formWords.zh.tables[id]}（缺 ${count} 行）`,
    en: `${formWords.en.tables[id]} (${count} short)`,
  }),
};

function squeeze(text: string): string {
  return text.normalize('NFKC').replace(/[\s:]/g, '');
}

function linesIn(parts: Part[]): string[] {
  return parts.flat(2).flatMap((text) => text.split('\n'));
}

/** A value to the right of its label or under it in a table, or after it as in 姓名：张三. */
function findField(parts: Part[], label: RegExp): string {
  for (const rows of parts.filter((part) => typeof part !== 'string')) {
    for (const [down, cells] of rows.entries()) {
      const across = cells.findIndex((cell) => label.test(squeeze(cell)));
      if (across < 0) continue;
      const isHeaderRow = cells.every((cell) => ANY_LABEL.test(squeeze(cell)));
      return (isHeaderRow ? rows[down + 1]?.[across] : cells[across + 1])?.normalize('NFKC').trim() ?? '';
    }
  }
  for (const line of linesIn(parts).slice(0, 30)) {
    const pairs = line
      .slice(0, 200)
      .normalize('NFKC')
      .matchAll(/([^\s:_]+)\s*:[\s_]*([^\s:_]+)(?![^\s]*:)/g);
    for (const [, name, value] of pairs) if (label.test(name)) return value;
  }
  return '';
}

interface Row {
  table: TableId | undefined;
  title: string;
  text: string;
}

function principleRows(parts: Part[]): Row[] {
  const unseen = new Set(TABLES);
  return parts.flatMap((part, index) => {
    if (typeof part === 'string') return [];
    const header = part.findIndex((cells) => cells.some((cell) => PRINCIPLE.test(squeeze(cell))));
    if (header < 0) return [];
    const column = part[header].findIndex((cell) => PRINCIPLE.test(squeeze(cell)));
    const rows = part
      .slice(header + 1)
      .map((cells) => ({ title: cells[Math.max(0, column - 1)]?.split('\n')[0] ?? '', text: cells[column] ?? '' }));
    const heading = parts
      .slice(Math.max(0, index - 3), index)
      .findLast((before) => typeof before === 'string' && before.trim());
    const named = (clues: string): (typeof TABLES)[number] | undefined =>
      [...unseen].find(({ clue }) => clue.test(clues));
    const table = named(String(heading ?? '')) ?? named(rows.map(({ title }) => title).join()) ?? [...unseen][0];
    unseen.delete(table);
    return rows.map((row) => ({ ...row, table: table?.id }));
  });
}

/** Leaves out what the form supplies: its own sentences, and a prompt that stands unchanged in several rows. */
function ownWords(rows: Row[]): Row[] {
  const texts = rows.map(({ text }) => text.trim());
  const repeated = new Set(texts.sort().filter((text, index) => text === texts[index - 1]));
  return rows
    .filter(({ text }) => !repeated.has(text.trim()))
    .map((row) => ({
      ...row,
      text: row.text
        .split('\n')
        .filter((line) => !FORM_LINES.has(line))
        .join('\n')
        .trim(),
    }))
    .filter(({ text }) => text !== '');
}

/** Who wrote a report, what it lacks, and the writing that is the student's own. */
export function assess(parts: Part[]): Omit<Submission, 'file' | 'closeTo'> {
  const lines = linesIn(parts);
  const start = lines.findLastIndex((line) => line.length < 40 && CONCLUSION.test(line.normalize('NFKC')));
  const conclusion: Row = {
    table: undefined,
    title: lines[start] ?? '',
    text: start < 0 ? '' : lines.slice(start + 1).join('\n'),
  };
  const rows = ownWords(principleRows(parts));
  const ending = ownWords([conclusion]);
  const [name, id, className] = Object.values(LABELS).map((label) => findField(parts, label));

  const short = TABLES.flatMap((table) => {
    const lacking = table.rows - rows.filter((row) => row.table === table.id).length;
    return lacking > 0 ? [MISSING.rows(table.id, lacking)] : [];
  });
  const missing = [
    ...(name && id ? [] : [MISSING.who]),
    ...short,
    ...(lines.some((line) => /<(html|head|body|title)\b/i.test(line)) ? [] : [MISSING.html]),
    ...(lines.some((line) => /user-agent\s*[:：]/i.test(line)) ? [] : [MISSING.robots]),
    ...(ending.length > 0 ? [] : [MISSING.conclusion]),
  ];
  return { name, id, className, missing, writing: [...rows, ...ending].map(({ title, text }) => ({ title, text })) };
}
