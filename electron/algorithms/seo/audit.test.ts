import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { describeFinding } from '../../../shared/labs/seo/checks.ts';
import { NO_SETTINGS } from '../../../shared/labs/seo/model.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { appPath } from '../../engine/paths.ts';
import { readSite } from '../../engine/seo/read-site.ts';
import { FAULTY_SITES, findingsOf, GOOD_SITE, inBody, inHead, siteOf, swapped } from '../../engine/seo/testing.ts';
import { tools } from '../../engine/seo/tools.ts';
import { audit } from './audit.ts';
import { Survey } from './survey.ts';
import { displayWidth } from './words.ts';

const KEYWORD = { keywords: '机械键盘' };
const page = GOOD_SITE['index.html'];
const link = (to) => `<a href="${to}">下一页</a>`;
const chain = Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.html`, link(`${n + 1}.html`)]));
const refresh = (to) => `<meta http-equiv="refresh" content="0; url=${to}">`;

const MORE_FAULTS = [
  ['title-several', inHead('<title>又一个</title>')],
  ['title-duplicate', { 'copy.html': page }],
  ['title-length', swapped('<title>', `<title>${'很长的标题'.repeat(3)}`)],
  ['title-keyword', swapped('<title>机械键盘', '<title>')],
  ['title-stuffing', swapped('<title>', '<title>机械键盘机械键盘')],
  ['keyword-absent', {}, { keywords: '机械键盘，显示器' }],
  ['keyword-opening', {}, { keywords: '显示器' }],
  ['keyword-density', inBody('机械键盘，'.repeat(20))],
  ['thin-content', { 'a.html': '<p>只有一句话。</p>' }],
  ['hidden-text', inBody('<div style="display:none">机械键盘 机械键盘 机械键盘 便宜</div>')],
  ['description-duplicate', { 'copy.html': page }],
  ['meta-repeated', inHead('<meta name="Description" content="又一段">')],
  ['charset', { 'index.html': iconv.encode(page, 'gbk') }],
  ['charset', swapped('utf-8', 'gb2312')],
  ['lang', swapped(' lang="zh-CN"', '')],
  ['canonical-wrong', { 'a.html': page }],
  ['click-depth', { ...inBody(link('1.html')), ...chain }],
  ['breadcrumbs', { ...inBody(link('1.html')), ...chain }],
  ['url-name', { '关于 我们.html': '' }],
  ['url-long', inBody(link('/?a=1&b=2&c=3&d=4'))],
  ['redirect-chain', { ...inBody(link('a.html')), 'a.html': refresh('b.html'), 'b.html': refresh('index.html') }],
  ['duplicate-page', { 'copy.html': page.replace(/<link[^>]*>/, '') }],
  ['sitemap-stale', { 'a.html': '新的一页' }],
  ['frames', { 'a.html': '<frameset><frame src="index.html"></frameset>' }],
  ['admin-open', { 'Manage/a.html': '' }, { admin: 'manage\\' }],
  ['robots-sitemap', { 'robots.txt': 'User-agent: *\nDisallow: /$' }],
  ['orphan', { 'a.html': link('index.html') }],
  ['nofollow', inBody('<a rel="nofollow" href="index.html">首页</a>')],
  ['h1-repeated', inBody('<h1>又一个</h1>')],
  ['heading-skip', inBody('<h4>太深</h4>')],
  ['heading-empty', inBody('<h2> </h2>')],
  ['white-space', inBody(`${' '.repeat(80)}<br>\n`.repeat(30))],
  ['inline-style', inHead(`<style>${'p{color:red}'.repeat(200)}</style>`)],
  ['inline-script', inHead(`<script>${'go();'.repeat(400)}</script>`)],
  ['unminified', { ...inHead('<script src="a.js"></script>'), 'a.js': '    // 注释\n    go();\n'.repeat(200) }],
  ['dom-size', inBody('<i></i>'.repeat(1600))],
];

test('a well-made Chinese site gets no false alarm, in UTF-8 or in GBK', async () => {
  const gbk = { 'index.html': iconv.encode(page.replace('utf-8', 'gb2312').replaceAll('\n', '\r\n'), 'gbk') };
  for (const site of [
    siteOf(GOOD_SITE),
    siteOf({ ...GOOD_SITE, ...gbk }),
    await readSite(appPath('content/seo-example/tidy')),
  ]) {
    expect(findingsOf(site, KEYWORD)).toEqual([]);
    expect(findingsOf(site)).toEqual([]);
  }
});

test('a hidden menu, a decorative image and an SVG title are no faults', () => {
  const markup =
    '<ul style="display:none"><li>键盘</li><li>鼠标</li></ul><img src="data:," alt="" width=9 height=9><svg><title>图标</title></svg>';
  expect(findingsOf(siteOf({ ...GOOD_SITE, ...inBody(markup) }), KEYWORD)).toEqual([]);
});

test.each([...FAULTY_SITES.map(([, check, files]) => [check, files]), ...MORE_FAULTS])(
  'finds %s (%#)',
  (check, files, settings = KEYWORD) => {
    const found = findingsOf(siteOf({ ...GOOD_SITE, ...files }), settings);
    expect(found.map((finding) => finding.check)).toContain(check);
    for (const { check: id, values = {} } of found) {
      expect(Object.values(describeFinding({ check: id, values })).join()).not.toContain('undefined');
    }
  },
);

test('a Chinese character is two columns wide', () => {
  expect(displayWidth('机械键盘，K87')).toBe(13);
});

test('the audit gives the same scores step by step as at full speed', async () => {
  const site = await readSite(appPath('content/seo-example/shop'));
  const recorder = keepSteps();
  const { scores } = audit(new Survey(site, NO_SETTINGS, tools), recorder);
  expect(audit(new Survey(site, NO_SETTINGS, tools)).scores).toEqual(scores);
  const told = recorder.steps
    .filter(({ change }) => change.type === 'score')
    .map(({ change }) => [change.technique, change.score]);
  expect(Object.fromEntries(told)).toEqual(scores);
});

test('a page nested past the limit is refused', () => {
  expect(() => findingsOf(siteOf({ 'index.html': '<div>'.repeat(100_000) }))).toThrow(/nest over 2000/);
});
