import { load } from 'cheerio';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { imageSize } from 'image-size';
import robotsParser from 'robots-parser';
import { expect, test } from 'vitest';
import { appPath } from '../../engine/paths.ts';
import { readSite } from '../../engine/seo/read-site.ts';
import { findingsOf, GOOD_SITE, inBody, inHead, mended, siteOf, visibleText } from '../../engine/seo/testing.ts';
import { rewrite } from './mend.ts';
import { isPage, textOf } from './site.ts';

const KEYWORD = { keywords: '机械键盘' };
const text = (site, path) => textOf(site.files.get(path)).text;
const contents = (site) => [...site.files].map(([path, { bytes }]) => [path, Buffer.from(bytes).toString('hex')]);
const mend = (files, settings?) => mended(siteOf({ ...GOOD_SITE, ...files }), settings);

/** Decodes as a browser would, by what the page declares. */
function asDeclared({ bytes }) {
  return new TextDecoder(/charset="?([\w-]+)/i.exec(Buffer.from(bytes).toString('latin1'))[1], { fatal: true }).decode(
    bytes,
  );
}

test('keywords taken from the page keep their case', async () => {
  const fixed = await mended(await readSite(appPath('content/seo-example/shop')));
  expect(/name="keywords" content="([^"]*)"/.exec(text(fixed, 'index.htm'))[1].split(',')).toContain('U盘');
});

test('fixing the example keeps its text and charset, breaks no link, and leaves nothing to fix', async () => {
  const site = await readSite(appPath('content/seo-example/shop'));
  const fixed = await mended(site, KEYWORD);
  const texts = ({ files }) =>
    [...files].filter(([path]) => isPage(path)).map(([, file]) => visibleText(asDeclared(file)));
  expect(texts(fixed)).toEqual(texts(site));
  for (const [path, file] of [...fixed.files].filter(([name]) => isPage(name))) {
    const $ = load(asDeclared(file));
    for (const element of $('[href], [src]')) {
      const url = new URL(element.attribs.href ?? element.attribs.src, `http://localhost/${path}`);
      expect([...fixed.files.keys()]).toContain(decodeURIComponent(url.pathname.slice(1)));
    }
  }
  expect(imageSize(fixed.files.get('tu-pian/ji-xie-jian-pan-01.webp').bytes)).toMatchObject({
    width: 340,
    height: 240,
  });
  expect(findingsOf(fixed, KEYWORD).filter((finding) => finding.mend)).toEqual([]);
  expect(contents(await mended(fixed, KEYWORD))).toEqual(contents(fixed));
});

test.each([
  ['GBK labelled UTF-8', 'gbk', 'utf-8'],
  ['UTF-8 labelled GB2312', 'utf-8', 'gb2312'],
  ['UTF-16', 'utf-16', 'unicode'],
])('makes the declaration true for %s', async (_, charset, label) => {
  const html = GOOD_SITE['index.html'].replace('utf-8', label);
  const fixed = await mend({ 'index.html': iconv.encode(html, charset) });
  expect(visibleText(asDeclared(fixed.files.get('index.html')))).toBe(visibleText(html));
});

test('typed text is saved in the charset that it declares, with escapes for what that lacks', () => {
  const old = { bytes: iconv.encode('<meta charset="gbk">\r\n<p>小鱼电脑配件</p>', 'gbk') };
  expect(asDeclared(rewrite('a.html', '<meta charset="gbk">\n<p>小鱼🐟</p>', old))).toBe(
    '<meta charset="gbk">\r\n<p>小鱼&#128031;</p>',
  );
  expect(asDeclared(rewrite('a.html', '<meta charset="utf-8">小鱼🐟', old))).toBe('<meta charset="utf-8">小鱼🐟');
});

test('renaming follows stylesheets, srcset, queries and fragments, and keeps namesakes apart', async () => {
  const fixed = await mend({
    ...inBody(
      '<link rel=stylesheet href=a.css><a href="%E5%85%B3%E4%BA%8E.html?x=1&amp;y=2#top">关于</a><img alt="" srcset="图/A b.svg 2x">'.replace(
        'A b',
        'A%20b',
      ),
    ),
    'a.css': 'body{background:url("图/A b.svg")}',
    '图/A b.svg': '<svg/>',
    '关于.html': '<a href="guan-yu.html">旧页</a>',
    'guan-yu.html': '旧的一页',
  });
  expect(text(fixed, 'index.html')).toContain('href="guan-yu-2.html?x=1&amp;y=2#top"');
  expect(text(fixed, 'index.html')).toContain('srcset="tu/a-b.svg 2x"');
  expect(text(fixed, 'a.css')).toContain('url("tu/a-b.svg")');
  expect(text(fixed, 'guan-yu.html')).toContain('旧的一页');
});

test('a file that a script names, or that robots.txt guards, keeps its name', async () => {
  const fixed = await mend({
    ...inBody(`<a href="Menu.html" onmouseover="show('Menu.html')">菜单</a><a href="私密/a.html">私密</a>`),
    'Menu.html': '菜单',
    '私密/a.html': '私密',
    'robots.txt': 'User-agent: *\nDisallow: /私密/',
  });
  expect([...fixed.files.keys()]).toEqual(expect.arrayContaining(['Menu.html', '私密/a.html']));
});

test('a broken link with two possible answers is left alone', async () => {
  const fixed = await mend({ ...inBody('<a href="x.html">某页</a>'), 'a/x.html': '甲', 'b/x.html': '乙' });
  expect(text(fixed, 'index.html')).toContain('href="x.html"');
});

test('the admin pages are closed to every spider, as another parser reads it', async () => {
  const robots = 'User-agent: Baiduspider\nUser-agent: bingbot\nDisallow:\n\nUser-agent：Googlebot\nDisallow: tmp/';
  const fixed = await mend({ 'robots.txt': robots, '后台/a.html': '管理' }, { admin: '后台，/cart' });
  const peer = robotsParser('http://shop.test/robots.txt', text(fixed, 'robots.txt'));
  for (const agent of ['Baiduspider', 'bingbot', 'Googlebot', 'Other']) {
    expect(['后台/a.html', 'cart', ''].map((path) => peer.isAllowed(`http://shop.test/${path}`, agent))).toEqual([
      false,
      false,
      true,
    ]);
  }
  expect(text(fixed, 'sitemap.xml')).not.toContain('a.html');
});

test('a heading keeps its rules when its level changes', async () => {
  const fixed = await mend(
    inBody('<style>main h4.x{color:red}h3{color:blue}</style><main><h4 class="x">深</h4></main>'),
  );
  const $ = load(text(fixed, 'index.html'));
  const [red, blue] = $('body style')
    .text()
    .split(/\{.*?\}/);
  expect([$(red).prop('tagName'), $(blue).length]).toEqual(['H3', 0]);
});

test('slimming keeps preformatted text, conditional comments and classes that scripts add', async () => {
  const kept = ['<pre>\n   甲\n\n   乙</pre>', '<!--[if IE]>旧<![endif]-->'];
  const css = `.later{color:red}${'.never{color:blue}'.repeat(40)}`;
  const filler = `\n${' '.repeat(60)}<br>`.repeat(40);
  const fixed = await mend(
    inBody(`<style>${css}</style><script>add('later')</script>${kept.join('')}<!--${'废'.repeat(99)}-->${filler}`),
  );
  const html = text(fixed, 'index.html');
  for (const part of [...kept, '.later']) expect(html).toContain(part);
  expect(html).not.toMatch(/never|废| {9}/);
});

test('a script that moves out of a GBK page keeps its Chinese', async () => {
  const script = `say("${'欢迎光临'.repeat(200)}")`;
  const html = inHead(`<script>${script}</script>`)['index.html'].replace('utf-8', 'gbk');
  const fixed = await mend({ 'index.html': iconv.encode(html, 'gbk') });
  expect(Buffer.from(fixed.files.get('index.js').bytes).toString()).toBe(`\uFEFF${script}`);
});

const SOUP = [
  ...'p div td table tr font center h1 h3 h5 b a pre title head body html select svg'
    .split(' ')
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  '<font size=6 color=red>',
  '<FONT face=黑体>',
  '<img src="图 片.svg">',
  '<img src=A.svg/>',
  '<a href=Next.HTM>',
  '<a href="x\\y.html" rel=nofollow>',
  '<meta charset=gbk>',
  '<meta name=description>',
  '<style>h3{color:red}</style>',
  `<!--${'注'.repeat(80)}-->`,
  '<!doctype html>',
  '小鱼电脑配件，欢迎光临。',
  'word ',
  '\n  ',
  '&',
  '<',
  '"',
  '&amp;',
];

test('on any tag soup, fixing keeps the visible text, and fixing again changes nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...SOUP), { maxLength: 25, size: 'max' }), async (pieces) => {
      const site = siteOf({
        'index.html': `\uFEFF${pieces.join('')}`,
        '图 片.svg': '<svg/>',
        'next.htm': '下一页',
        'x/y.html': '深处',
      });
      const fixed = await mended(site);
      expect(visibleText(text(fixed, 'index.html'))).toBe(visibleText(text(site, 'index.html')));
      expect(contents(await mended(fixed))).toEqual(contents(fixed));
    }),
    { numRuns: 150 },
  );
});
