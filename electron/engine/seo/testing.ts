// Pages with known faults, and ways to audit them, for the tests and the benchmark.
import { load } from 'cheerio';
import type { CheckId } from '../../../shared/labs/seo/checks.ts';
import { NO_SETTINGS, type Settings } from '../../../shared/labs/seo/model.ts';
import { audit } from '../../algorithms/seo/audit.ts';
import type { Finding } from '../../algorithms/seo/finding.ts';
import { fixSite } from '../../algorithms/seo/fix.ts';
import { findHome, type Site } from '../../algorithms/seo/site.ts';
import { Survey } from '../../algorithms/seo/survey.ts';
import { tools } from './tools.ts';

export type Files = Record<string, string | Uint8Array>;

export function siteOf(contents: Files): Site {
  const files = new Map(Object.entries(contents).map(([path, content]) => [path, { bytes: Buffer.from(content) }]));
  return { name: 'test', home: findHome(files.keys())!, files };
}

export function findingsOf(site: Site, settings: Partial<Settings> = {}): Finding[] {
  return [...audit(new Survey(site, { ...NO_SETTINGS, ...settings }, tools)).findings.values()].flat();
}

/** The site with every fix applied, as it is after being saved and opened again. */
export async function mended(site: Site, settings: Partial<Settings> = {}): Promise<Site> {
  const { site: fixed } = await fixSite(site, { ...NO_SETTINGS, ...settings }, tools);
  return { ...fixed, files: new Map([...fixed.files].map(([path, { bytes }]) => [path, { bytes }])) };
}

/** The body's text as another library reads it, with each run of white space as one. */
export function visibleText(html: string): string {
  const $ = load(html);
  $('script, style, title, template, noscript').remove();
  return $('body').text().replace(/\s+/g, ' ').trim();
}

/** Where a page below says this, it means the address that it is served from. */
export const OWN_ORIGIN = 'http://shop.test';

const TITLE = '<title>机械键盘试用组装维修一站办好就在青禾键盘铺</title>';
const DESCRIPTION =
  '<meta name="description" content="青禾键盘铺为在校同学提供机械键盘的试用、组装和维修，校内当天送达。">';
const CANONICAL = `<link rel="canonical" href="${OWN_ORIGIN}/">`;
const ROBOTS = `User-agent: *\nDisallow: /admin/\nSitemap: ${OWN_ORIGIN}/sitemap.xml\n`;

/** Its title has 21 characters, and its text has no spaces. */
const GOOD_PAGE = `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
${TITLE}
${DESCRIPTION}
<meta name="keywords" content="机械键盘,键盘维修">
<meta name="viewport" content="width=device-width, initial-scale=1">
${CANONICAL}
</head>
<body>
<h1>先试后买的机械键盘</h1>
<p>一把机械键盘要陪你写完四年的作业和论文，手感好不好，只有自己的手指知道。店里摆着十二种轴体的样机，你可以坐下来打一段文章，再决定要哪一把。</p>
<h2>坏了不必扔</h2>
<p>按键连击、接口松动、不小心洒了饮料，大多都能修好。我们先免费检查，说清原因和价格，你同意以后才动手，一般第二天就能取回。周末也照常营业，欢迎带着室友一起来看看。</p>
</body>
</html>
`;

export const GOOD_SITE: Files = {
  'index.html': GOOD_PAGE,
  'robots.txt': ROBOTS,
  'sitemap.xml': `<urlset><url><loc>${OWN_ORIGIN}/</loc></url></urlset>`,
};

export const swapped = (from: string, to: string): Files => ({ 'index.html': GOOD_PAGE.replace(from, to) });
export const inHead = (markup: string): Files => swapped('</head>', `${markup}\n</head>`);
export const inBody = (markup: string): Files => swapped('</body>', `${markup}\n</body>`);

/** Each is `GOOD_SITE` with these files changed, and has the one fault that the check finds. */
export const FAULTY_SITES: [name: string, check: CheckId, files: Files][] = [
  ['no title', 'title-missing', swapped(TITLE, '')],
  ['blank description', 'description-missing', swapped(DESCRIPTION, '<meta name="description" content=" ">')],
  ['noindex', 'noindex', inHead('<meta name="ROBOTS" content="NOINDEX, follow">')],
  ['closed by robots.txt', 'robots-blocks', { 'robots.txt': ROBOTS.replace('/admin/', '/') }],
  ['bad robots.txt', 'robots-invalid', { 'robots.txt': `${ROBOTS}Disalow: /tmp/\n` }],
  ['relative canonical', 'canonical-wrong', swapped(CANONICAL, '<link rel="canonical" href="index.html">')],
  ['two canonicals', 'canonical-wrong', inHead(`<link rel="canonical" href="${OWN_ORIGIN}/?page=2">`)],
  ['bad hreflang', 'hreflang', inHead(`<link rel="alternate" hreflang="english" href="${OWN_ORIGIN}/">`)],
  ['no alt', 'alt-missing', inBody('<img src="data:image/gif;base64,R0lGODlhAQABAAAAACw=" width="80" height="80">')],
  ['script-only link', 'link-script', inBody('<a href="javascript:void(0)" onclick="go()">轴体</a>')],
  ['link to a disk', 'link-broken', inBody('<a href="file:///D:/site/a.html">轴体</a>')],
  ['“click here”', 'anchor-vague', inBody('<a href="/?about" lang="en">click here</a>')],
  ['“点击这里”', 'anchor-vague', inBody('<a href="/?about">点击这里</a> <a href="/?all">更多&gt;&gt;</a>')],
  ['noindex for Baiduspider', 'noindex', inHead('<meta name="Baiduspider" content="noindex">')],
  ['closed to Baiduspider', 'robots-blocks', { 'robots.txt': `${ROBOTS}User-agent: Baiduspider\nDisallow: /\n` }],
  ['无标题文档', 'title-placeholder', swapped(TITLE, '<title>无标题文档</title>')],
];
