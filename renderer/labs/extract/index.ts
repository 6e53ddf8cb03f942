import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import type { ExtractInput } from '../../../shared/labs/extract.ts';
import {
  EXAMPLE_ARTICLE_URL,
  EXAMPLE_PRODUCT_URL,
  EXAMPLE_REPOST_URL,
  EXAMPLE_THREAD_URL,
  PHONE_NEWS_URL,
  SCRIPT_ONLY_URL,
} from '../../../shared/practice-web.ts';
import { pickOne } from '../../../shared/random.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { wordsNow } from '../../locales/language.ts';
import { defineFamily, type Example, type Lab } from '../lab.ts';
import { combinedView } from './combined-view.tsx';
import { densityView } from './density-view.tsx';
import { fftView } from './fft-view.tsx';
import { Form, pasteTool } from './form.tsx';
import { GLOSSARY, LESSON } from './lesson.ts';
import { lineBlockView } from './line-block-view.tsx';
import { markingTool } from './marking-tool.tsx';
import { similarityView } from './similarity-view.tsx';
import { labWords } from './words.ts';

const RANDOM_URLS = [
  ...['charging', 'chips', 'qinglan-x5', 'recycling', 'satellite', 'shipments'].map(
    (name) => `http://mobile.test/news/${name}.html`,
  ),
  ...['canteen', 'contest', 'library'].map((name) => `http://campus.test/news/${name}.html`),
  ...['dumplings', 'pork', 'soup'].map((name) => `http://kitchen.test/${name}.html`),
  ...['metro', 'library'].map((name) => `http://portal.test/city/${name}.html`),
];

function practicePage(url: string): ExtractInput {
  return { page: { kind: 'web', url, snapshot: PRACTICE_CRAWL } };
}

function example(id: string, zh: string, en: string, url: string): Example<ExtractInput> {
  return { id, title: { zh, en }, input: practicePage(url) };
}

const pages = defineFamily<ExtractInput>({
  id: 'pages',
  title: { zh: '正文提取', en: 'Body extraction' },
  views: [similarityView, fftView, lineBlockView, densityView, combinedView],
  examples: [
    example('news', '带评论的新闻', 'News with comments', EXAMPLE_ARTICLE_URL),
    example('portal', '门户网站上的一篇文章', 'An article on a portal', EXAMPLE_REPOST_URL),
    example('thread', '论坛帖子（表格排版，GBK）', 'A forum thread (tables, GBK)', EXAMPLE_THREAD_URL),
    example('product', '商品详情页', 'A product page', EXAMPLE_PRODUCT_URL),
    example('front', '只有链接的首页', 'A front page of links', PHONE_NEWS_URL),
    example('script', '靠脚本生成的空页面', 'An empty page that a script fills', SCRIPT_ONLY_URL),
  ],
  random: (random) => practicePage(pickOne(RANDOM_URLS, random)),
  Form,
  describe: ({ page }) => (page.kind === 'web' ? urlLabel(page.url) : page.name),
  tools: [pasteTool, markingTool],
  accept(handoff) {
    if (handoff.kind === 'text') return { page: { kind: 'html', name: wordsNow(labWords).pasted, html: handoff.text } };
    return handoff.kind === 'page' ? { page: handoff.page } : undefined;
  },
});

const lab: Lab = { id: 'extract', families: [pages], lesson: LESSON, glossary: GLOSSARY };
export default lab;
