import fc from 'fast-check';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../report/build.ts';
import { notebookWith } from '../report/testing.ts';
import { assess } from './assess.ts';
import { readClassFolder } from './read-class.ts';
import { partsOf } from './read-docx.ts';

const COPIED = '蜘蛛先把种子网址放进队列，每次从队首取出一个来下载，再把新发现的链接排到队尾，所以总是先抓完浅的一层。';
const OWN = '我把它想成往池塘里扔石头，波纹一圈一圈散开，离起点近的网页总会更早被看到，不会钻进某个角落出不来。';

const work = (id, notes) => ({ student: { name: `同学${id}`, id, className: '一班', date: '' }, notes });

test('a folder gives who, what is missing and whose words are close, past a file that cannot be read', async () => {
  const folder = mkdtempSync(join(tmpdir(), '作业 '));
  const docx = async (name, entries) =>
    writeFileSync(join(folder, name), (await build(notebookWith(entries), 'docx', 'zh')).data);
  await docx('1.docx', work('1', { 'crawl/bfs': COPIED }));
  await docx('2.docx', work('2', { 'crawl/bfs': OWN }));
  writeFileSync(join(folder, '3.docx'), 'not a zip');
  writeFileSync(join(folder, '~$1.docx'), '');
  mkdirSync(join(folder, '4'));
  notebookWith(work('4', { 'crawl/dfs': `我认为${COPIED}` }), join(folder, '4/a.spiderlab')).close();
  await docx('5.docx', {});
  await docx('6.docx', {});

  const progress = [];
  const all = await readClassFolder(folder, ({ done }) => progress.push(done));
  expect(progress).toEqual([1, 2, 3, 4, 5, 6]);
  expect(all.map(({ name }) => name)).toEqual(['同学1', '同学2', '', '同学4', '', '']);
  expect(all.map(({ closeTo }) => closeTo.map(({ other }) => other))).toEqual([[3], [], [], [0], [], []]);
  expect(all[2].problem.en).toMatch(/damaged/);
  expect(all[0].missing.map(({ zh }) => zh)).toEqual([
    '网络蜘蛛的爬行策略（缺 4 行）',
    '中文分词算法（缺 2 行）',
    '网页正文提取算法（缺 2 行）',
    '网页去重算法（缺 2 行）',
    'PageRank 与 MapReduce（缺 2 行）',
    '主页 HTML',
    'robots.txt',
    '实验总结',
  ]);
  expect(all[3].missing).toEqual(all[0].missing);
});

test('a teacher’s own template is read, and its prompts are not the student’s writing', () => {
  const prompt = '（请在此用自己的话填写）';
  const report = assess([
    '姓名：示例同学　　学号：２０２７００１',
    '2. 中文分词',
    [
      ['序号', '算法名称', '基 本 原 理', '参考资料'],
      ['1', '正向最大匹配', OWN, ''],
      ['2', '', prompt, ''],
      ['3', '', prompt, ''],
    ],
    '六、实验心得：',
    '收获很大。',
  ]);
  expect(report).toMatchObject({ name: '示例同学', id: '2027001' });
  expect(report.writing.map(({ text }) => text)).toEqual([OWN, '收获很大。']);
  expect(report.missing.map(({ zh }) => zh)).toContain('中文分词算法（缺 1 行）');
});

test('nesting past the limit is refused, and tags in any order are survived', () => {
  expect(() => partsOf('<w:tbl>'.repeat(1_000_000), 'deep')).toThrow(/nests/);
  const piece = fc.constantFrom(
    ...['tbl', 'tr', 'tc', 'p', 'r', 't'].flatMap((tag) => [`<w:${tag}>`, `</w:${tag}>`]),
    '基本原理',
    '姓名',
    '&',
    '<w:br/>',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      expect(assess(partsOf(pieces.join(''), 'fuzz')).missing.length).toBeGreaterThan(0);
    }),
    { numRuns: 1000 },
  );
});
