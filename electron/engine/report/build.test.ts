import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { marked } from 'marked';
import { load } from 'cheerio';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../cli/testing.ts';
import { putBlob } from '../notebook/blobs.ts';
import { readDocx } from '../teacher/read-docx.ts';
import { borrowedPassages } from './borrowed.ts';
import { build } from './build.ts';
import { notebookWith, TINY_PNG } from './testing.ts';

const AWKWARD = '<b>a & b</b> | *c* `d` [e](f) 👩‍👩‍👧 𠮷\t"g"';
const student = { name: '示例同学', id: '2027001', className: '一班', date: '' };

async function docxParts(notebook) {
  return readDocx((await build(notebook, 'docx', 'zh')).data, 'report');
}

const principleTables = (parts) => parts.filter((part) => Array.isArray(part) && part[0][1] === '基本原理');

function withFigures(topics, path?) {
  const image = putBlob(notebookWith({}), TINY_PNG);
  const figures = topics.map((topic, id) => ({
    id: `${id}`,
    topic,
    caption: `a/${id}`,
    image,
    width: 2000,
    height: 9000,
    reopens: false,
  }));
  const notebook = notebookWith({ 'report.figures': figures }, path);
  putBlob(notebook, TINY_PNG);
  return notebook;
}

test('the blank form has five tables and thirteen rows, with no principle written and references offered', async () => {
  const tables = principleTables(await docxParts(notebookWith({})));
  expect(tables.map((rows) => [rows[0][0], rows.length - 1])).toEqual([
    ['策略名称', 5],
    ...Array(4).fill(['算法名称', 2]),
  ]);
  expect(tables[0].slice(1).map(([name]) => name)).toEqual(['深度优先', '广度优先', '网页选择', '重访', '并行']);
  const rows = tables.flatMap((table) => table.slice(1));
  expect(rows.map(([, principle]) => principle)).toEqual(Array(13).fill(''));
  expect(rows.filter(([, , references]) => references === '')).toEqual([]);
});

test('an algorithm that the student wrote about gets a row, and deduplication keeps one of each kind', async () => {
  const notes = {
    'dedup/bloom': '位数组',
    'segment/hmm': '甲',
    'segment/dag': '乙',
    'segment/bmm': '丙',
    'rank/hits': '丁',
  };
  const tables = principleTables(await docxParts(notebookWith({ notes })));
  expect(
    tables[1]
      .slice(1)
      .map((row) => row[1])
      .sort(),
  ).toEqual(['丙', '乙', '甲']);
  expect(tables[3].slice(1).map((row) => row[0])).toEqual([
    expect.stringMatching(/Bloom|布隆/),
    expect.stringMatching(/概念/),
  ]);
  expect(tables[5][1][1]).toBe('丁');
});

test('markup, emoji and tabs arrive as typed in Word and in Markdown', async () => {
  const notebook = notebookWith({ student, notes: { 'crawl/dfs': `${AWKWARD}\r\n第二行\u0000\u001b` } });
  expect(principleTables(await docxParts(notebook))[0][1][1]).toBe(`${AWKWARD}\n第二行␀␛`);
  const page = load(await marked.parse(strFromU8((await build(notebook, 'md', 'zh')).data)));
  expect(page('table').eq(1).find('td').eq(1).text()).toBe(`${AWKWARD}第二行␀␛`);
});

test('no text puts a character that XML forbids into the document', async () => {
  const anyUnits = fc.array(fc.oneof(fc.nat(0x20), fc.nat(0xffff), fc.constantFrom(0xfffe, 0xffff, 0xd800)));
  await fc.assert(
    fc.asyncProperty(anyUnits, async (units) => {
      const text = String.fromCharCode(...units);
      const notebook = notebookWith({
        student: { ...student, name: text },
        notes: { 'crawl/bfs': text },
        'report.spiderSource': text,
      });
      const files = unzipSync((await build(notebook, 'docx', 'zh')).data);
      expect(
        Object.values(files)
          .map((file) => strFromU8(file))
          .join(),
      ).not.toMatch(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u);
    }),
    { numRuns: 15 },
  );
});

test('figures are numbered in the order of the document, and fit the page', async () => {
  const notebook = withFigures(['rank/pagerank', 'gone/topic', 'crawl/bfs']);
  const captions = (await docxParts(notebook)).filter((part) => /^图 \d/.test(part));
  expect(captions).toEqual(['图 1 a/2', '图 2 a/0', '图 3 a/1']);
  const xml = strFromU8(unzipSync((await build(notebook, 'docx', 'zh')).data)['word/document.xml']);
  const centimetresTall = Number(/<wp:extent cx="\d+" cy="(\d+)"/.exec(xml)[1]) / 360_000;
  expect(centimetresTall).toBeLessThan(24);
  expect(Object.keys(unzipSync((await build(notebook, 'zip', 'zh')).data))).toEqual([
    '图 1 a_2.png',
    '图 2 a_0.png',
    '图 3 a_1.png',
  ]);
});

test('a passage taken from the teaching text is found, and a shared term is not', () => {
  const teaching = '广度优先用一个先进先出的队列保存等待抓取的网址，一层一层向外扩展。';
  expect(borrowedPassages('我觉得它是用一个先进先出的队列保存等待抓取的网址。', teaching)).toEqual([
    '用一个先进先出的队列保存等待抓取的网址',
  ]);
  expect(borrowedPassages('广度优先像水波，靠先进先出的队列。', teaching)).toEqual([]);
});

test('the command writes Markdown with its images, and refuses what it cannot do', async () => {
  const folder = mkdtempSync(join(tmpdir(), '报告 '));
  const notebook = join(folder, 'a.spiderlab');
  withFigures(['crawl/bfs'], notebook).close();
  expect((await runCli(['report', notebook, '--out', join(folder, 'r.md')])).status).toBe(0);
  const [, image] = /!\[.*\]\((.*)\)/.exec(readFileSync(join(folder, 'r.md'), 'utf8'));
  expect(readFileSync(join(folder, image))).toEqual(TINY_PNG);

  const refusals = [
    ['--out', join(folder, 'r.pdf')],
    [join(folder, 'r.md'), '--out', join(folder, 'x.docx')],
    ['--out', join(folder, 'no/r.docx')],
  ];
  for (const words of refusals) expect((await runCli(['report', ...words])).status).toBe(2);
  expect(readdirSync(folder).sort()).toEqual(['a.spiderlab', 'images', 'r.md']);
});
