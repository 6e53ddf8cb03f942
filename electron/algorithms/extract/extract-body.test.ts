import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { density, fft, lineBlock, METHODS, similarity } from '../../../shared/labs/extract.ts';
import { readParams } from '../../../shared/params.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { keepByCombining } from './combined/combined.ts';
import { readClues } from './combined/judge.ts';
import model from './combined/model.json' with { type: 'json' };
import { keepByDensity } from './density.ts';
import { extractBody, EXTRACTORS } from './extract-body.ts';
import { keepByFft } from './fft.ts';
import { keepByLineBlocks } from './line-block.ts';
import { parsePage } from './page/parse-page.ts';
import { keepBySimilarity } from './similarity.ts';

const HEADLINE = '江边的旧码头改成了图书馆';
const PARAGRAPHS = [
  '江边的旧码头荒废了二十年，上个月终于改成了一座图书馆。开馆第一天，门口的队伍一直排到了堤坝上，不少人是带着孩子来的。',
  '设计师保留了原来的吊车和铁轨，仓库的红砖墙也没有粉刷。阅览室朝江的一面全是玻璃，读者抬起头，就能看见来往的货船。',
  '馆里现有藏书十二万册，其中三千多册是老码头工人捐出来的。一位姓周的师傅说，他在这里扛了半辈子麻袋，没想到还能回来看书。',
  '图书馆每天早上九点开门，晚上十点闭馆，周一休息。管理员提醒，周末的座位需要提前一天预约，借书则只要带上身份证就可以了。',
];
const REPLIES = [
  '上周去过一次，靠窗的位子很难抢，建议早点到。',
  '请问附近好停车吗？想带家里老人去看看。',
  '坐三路公交到终点站就是，比开车方便多了。',
];

const links = (count: number, text: string) =>
  `<ul>${Array.from({ length: count }, (_, index) => `<li><a href="/${index}.html">${text}${index}</a></li>`).join('')}</ul>`;
const wrap = (items: string[], open: string, close: string) => items.map((item) => open + item + close).join('');

function pageAround(body: string) {
  return `<html><head><title>${HEADLINE}_江城晚报</title></head><body><div>${links(8, '频道')}</div>
    <div><div><h1>${HEADLINE}</h1></div>${body}</div><div><div>${links(10, '本市今日要闻之')}</div></div>
    <div><div>Copyright 2026 江城晚报 版权所有</div></div></body></html>`;
}

const LAYOUTS = {
  paragraphs: `<div>${wrap(PARAGRAPHS, '<p>', '</p>\n')}</div>`,
  'only <br>': `<div>${PARAGRAPHS.join('<br><br>')}</div>`,
  'a table': `<table>${wrap(PARAGRAPHS, '<tr><td>', '</td></tr>')}</table>`,
  'many <div>s': `<div>${wrap(PARAGRAPHS, '<div><div><span>', '</span></div></div>')}</div>`,
  'a block that a script would show': `<div style="visibility: hidden">${wrap(PARAGRAPHS, '<section>', '</section>')}</div>`,
  'a block with display: none': `<div id="js" style="display:none">${wrap(PARAGRAPHS, '<p>', '</p>')}</div>`,
  'unclosed tags': `<div><font>${wrap(PARAGRAPHS, '<p><b>', '')}</div>`,
};

describe.each(METHODS)('%s', (method) => {
  it.each(Object.entries(LAYOUTS))('finds a body written in %s', (_, body) => {
    const { title, text } = extractBody(pageAround(body), method);
    expect(title).toBe(HEADLINE);
    expect(text).toContain(PARAGRAPHS.join('\n'));
    expect(text).not.toContain('频道0');
  });

  it('gives the same text for a minified page and an indented one', () => {
    const page = pageAround(LAYOUTS.paragraphs);
    expect(extractBody(page.replaceAll('><', '>\r\n\r\n  <'), method)).toEqual(
      extractBody(page.replace(/\n\s*/g, ''), method),
    );
  });

  it.each([
    ['nothing', ''],
    ['an empty shell', '<div id=app></div><noscript>请启用 JavaScript。</noscript><script>start()</script>'],
    ['links and a copyright line', `${links(30, '新闻标题')}<p>© 2026 江城晚报，保留所有权利。</p>`],
  ])('finds no body in %s', (_, html) => {
    expect(extractBody(html, method).text).toBe('');
  });

  it.each(['<p>你好，世界。</p>', 'Hello, world.'])('keeps all of %s', (html) => {
    expect(extractBody(html, method).text).toBe(html.replace(/<.*?>/g, ''));
  });

  it('copes with tags nested 30,000 deep', () => {
    expect(extractBody('<div><b>'.repeat(15_000) + PARAGRAPHS[0] + '</i>'.repeat(15_000), method).text).toBe(
      PARAGRAPHS[0],
    );
  });
});

describe('combined', () => {
  it.each(Object.entries(LAYOUTS))('keeps nothing but a body written in %s', (_, body) => {
    expect(extractBody(pageAround(body)).text).toBe(PARAGRAPHS.join('\n'));
  });

  it('keeps the subheadings, lists and tables inside an article', () => {
    const middle = '<h2>开放时间</h2><ul><li>平日全天</li><li>周末预约</li></ul><table><tr><td>座位<td>400</table>';
    const body = `<div>${wrap(PARAGRAPHS.slice(0, 2), '<p>', '</p>')}${middle}${wrap(PARAGRAPHS.slice(2), '<p>', '</p>')}</div>`;
    expect(extractBody(pageAround(body)).text).toContain('开放时间\n平日全天\n周末预约\n座位\t400');
  });

  it('drops the comments on an article', () => {
    const comments = `<div class="comments">${wrap(REPLIES, '<div class="comment"><p>', '</p></div>')}</div>`;
    expect(extractBody(pageAround(LAYOUTS.paragraphs + comments)).text).toBe(PARAGRAPHS.join('\n'));
  });

  it.each(['江城论坛', '江城人家'])('keeps the replies in a thread on %s, without their authors', (site) => {
    const posts = [PARAGRAPHS[0], ...REPLIES].map(
      (post, index) =>
        `<div class="post"><div class="author"><a href="/user/${index}">网友${index}</a> 发表于 2026-10-0${index + 1}</div>` +
        `<div class="message">${post}</div></div>`,
    );
    const { text } = extractBody(
      `<title>${HEADLINE} - ${site}</title>${links(8, '版块')}<h1>${HEADLINE}</h1>${posts.join('')}`,
    );
    expect(text).toContain([PARAGRAPHS[0], ...REPLIES].join('\n'));
    expect(text).not.toContain('版块');
  });

  it('was trained on the clues that it reads', () => {
    expect(readClues(parsePage('')).names).toEqual(model.clues);
  });
});

it('keeps the same lines when stepped as on the fast path, whatever the page', () => {
  const stepped = {
    combined: (page, recorder) => keepByCombining(page, {}, recorder),
    similarity: (page, recorder) => keepBySimilarity(page, readParams(similarity.params), recorder),
    fft: (page, recorder) => keepByFft(page, readParams(fft.params), recorder),
    'line-block': (page, recorder) => keepByLineBlocks(page, readParams(lineBlock.params), recorder),
    density: (page, recorder) => keepByDensity(page, readParams(density.params), recorder),
  };
  const parts = [
    '<div>',
    '</div>',
    '<p>',
    '<br>',
    '<td>',
    '<a href=x>',
    '</a>',
    '<h1>',
    '短语',
    ...PARAGRAPHS,
    links(3, '链接'),
  ];
  const agree = fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 30, size: 'max' }), (some) => {
    const page = parsePage(some.join(''));
    for (const method of METHODS) {
      const recorder = keepSteps();
      const kept = stepped[method](page, recorder);
      expect(kept).toEqual(EXTRACTORS[method](page));
      expect(recorder.steps.at(-1).change).toEqual({ type: 'result', kept });
      expect(recorder.steps.flatMap(({ values = {} }) => Object.values(values))).not.toContain(Number.NaN);
    }
  });
  fc.assert(agree, { numRuns: 50 });
});
