import { NO_SETTINGS, type ExampleSite } from '../../../shared/labs/seo/model.ts';
import type { WalkInput } from '../../../shared/labs/seo/walk.ts';
import { EXAMPLE_WORKSHOP } from '../../../shared/labs/seo/workshop.ts';
import type { Random } from '../../../shared/random.ts';
import type { Example } from '../lab.ts';

function bundled(version: ExampleSite, name: string): WalkInput {
  return { name, copy: { version, drafts: [] }, settings: { ...NO_SETTINGS, keywords: '机械键盘', admin: 'admin' } };
}

const shop = bundled('shop', EXAMPLE_WORKSHOP.name);
const tidy = bundled('tidy', '青禾键盘铺');

export const examples: Example<WalkInput>[] = [
  { id: 'shop', title: { zh: '切片做成的网店', en: 'A shop made of slices' }, input: shop },
  {
    id: 'fixed',
    title: { zh: '同一家网店，自动修复后', en: 'The same shop, auto-fixed' },
    input: shop,
    params: { fixed: true },
  },
  { id: 'stuffed', title: { zh: '堆砌关键词的网页', en: 'A stuffed page' }, input: bundled('stuffed', '机械键盘大全') },
  { id: 'tidy', title: { zh: '做得好的网站', en: 'A well-made site' }, input: tidy },
];

/** Each part of a homepage, done well and done badly. */
const PARTS: [good: string, bad: string][] = [
  ['<!doctype html>\n<html lang="zh-CN">\n<head>\n<meta charset="utf-8">', '<html>\n<head>'],
  ['<title>机械键盘试用与维修_青禾键盘铺</title>', '<title>无标题文档</title>'],
  ['<meta name="description" content="青禾键盘铺提供机械键盘的试用、组装和维修，校内当天送达。">', ''],
  ['<meta name="viewport" content="width=device-width">', '<meta name="robots" content="noindex">'],
  ['</head>\n<body>\n<h1>青禾机械键盘铺</h1>', '</head>\n<body>\n<font size="6">青禾键盘铺</font>'],
  ['<p>机械键盘的手感好不好，只有手指知道，欢迎到店里试一试。</p>', '<p>欢迎到店里来试一试。</p>'],
  ['<img src="keyboard.svg" width="320" height="110" alt="白色键帽的机械键盘">', '<img src="keyboard.svg">'],
  ['<p><a href="switches.html">轴体怎么选</a></p>', '<p><a href="Switches.htm">点击这里</a></p>'],
];

export function randomSite(random: Random): WalkInput {
  const text = `${PARTS.map((part) => part[Math.floor(random() * part.length)])
    .filter(Boolean)
    .join('\n')}\n</body>\n</html>\n`;
  return { ...tidy, copy: { version: 'tidy', drafts: [{ file: 'index.html', text }] } };
}
