import { ownPriorityAlgorithm, type OwnPriorityInput } from '../../shared/labs/crawl/own-priority.ts';
import { EXAMPLE_KEYWORD, EXAMPLE_START_URL, PRACTICE_START_URL } from '../../shared/practice-web.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../shared/sources.ts';
import { defineWords } from '../../shared/words.ts';
import { crawlFamily, CrawlForm, withFreshSnapshot } from '../labs/crawl/family.tsx';
import { PriorityPicture } from '../labs/crawl/pictures.tsx';
import { priorityQueueWords } from '../labs/crawl/selection-words.ts';
import { crawlViewParts } from '../labs/crawl/views.tsx';
import { defineFamily, defineView } from '../labs/lab.ts';
import { CHO } from '../labs/references.ts';
import { codeTool } from './code-tool.tsx';

const KEYWORD_FIRST = `function priority(link, page) {
  let score = 10 - link.depth;
  if (page.text.includes(link.keyword)) score += 2;
  if (link.anchor.includes(link.keyword)) score += 5;
  return score;
}
`;

const SKIP_FORUM = `function priority(link, page) {
  if (link.url.includes('bbs.test')) return null;
  const hits = words(link.anchor + ' ' + link.nearby)
    .filter((word) => word.includes(link.keyword));
  return hits.length + link.backlinks / 10;
}
`;

const ORDER = defineWords({
  zh: {
    name: '我写的优先级函数',
    measure: '你的优先级',
    principle: [
      '点“编辑代码”，用 JavaScript 写一个 priority 函数。蜘蛛每见到一个通向未抓网页的链接就调用它一次，返回值越大越先抓；同一个网址以最近一次的返回值为准。',
      '返回 −link.depth 就是广度优先，返回 link.backlinks 就是反向链接数。代码在沙箱里运行，读不到文件，也连不上网络。',
    ],
    questions: [
      '你的函数依据什么判断一个还没抓的网页值不值得抓？',
      '与广度优先相比，它更早抓到了哪些网页？又漏掉或推迟了哪些？',
    ],
    code: { take: '  u ← 优先级最高的网址', links: '  对每个链接调用 priority(link, page)' },
    amount: '你的函数给它 {priority} 分',
    best: '最高',
  },
  en: {
    name: 'My own priority function',
    measure: 'your priority',
    principle: [
      'Press Edit code and write a priority function in JavaScript. The crawler calls it for each link to a page that it has not fetched, and the highest goes first. A URL keeps the latest value that it was given.',
      'Returning −link.depth is breadth-first, and link.backlinks is the backlink order. The code runs in a sandbox, with no files or network.',
    ],
    questions: [
      'By what does your function judge a page that it has not seen?',
      'Which pages does it reach sooner than breadth-first, and which later or never?',
    ],
    code: { take: '  u ← URL of highest priority', links: '  call priority(link, page) on each link' },
    amount: 'your function gave it {priority}',
    best: 'the highest',
  },
});

const FIRST_INPUT: OwnPriorityInput = {
  url: EXAMPLE_START_URL,
  keyword: EXAMPLE_KEYWORD,
  snapshot: EXAMPLE_CRAWL,
  code: KEYWORD_FIRST,
};

export const ownPriorityFamily = defineFamily<OwnPriorityInput>({
  id: 'own-priority',
  title: { zh: '自己写代码', en: 'Your own code' },
  views: [
    defineView(ownPriorityAlgorithm, {
      ...crawlViewParts,
      words: {
        zh: { ...priorityQueueWords('zh', ORDER.zh), questions: ORDER.zh.questions },
        en: { ...priorityQueueWords('en', ORDER.en), questions: ORDER.en.questions },
      },
      basis: 'published',
      references: [CHO],
      topic: 'selection',
      Picture: (props) => <PriorityPicture {...props} measure={{ zh: ORDER.zh.measure, en: ORDER.en.measure }} />,
    }),
  ],
  examples: [
    { id: 'keyword-first', title: { zh: '提到关键词的先抓', en: 'The keyword first' }, input: FIRST_INPUT },
    {
      id: 'skip-forum',
      title: { zh: '找手机，不进论坛', en: 'Phones, but not the forum' },
      input: { url: PRACTICE_START_URL, keyword: '手机', snapshot: PRACTICE_CRAWL, code: SKIP_FORUM },
      params: { maxPages: 25 },
    },
  ],
  random: (random) => ({ ...FIRST_INPUT, ...(crawlFamily.random(random) as object) }),
  Form: CrawlForm,
  button: { label: { zh: '开始抓取', en: 'Crawl' }, prepare: withFreshSnapshot },
  describe: crawlFamily.describe,
  tools: [
    codeTool([
      [
        'priority(link, page)',
        {
          zh: '返回一个数，越大越先抓；返回 null 则放弃这个链接。',
          en: 'Returns a number, the higher the sooner, or null to drop the link.',
        },
      ],
      [
        'link.url, .anchor, .nearby',
        { zh: '链接的网址、锚文本和前后的文字。', en: 'The link’s URL, its text and the text around it.' },
      ],
      [
        'link.depth, .backlinks, .position',
        {
          zh: '目标的深度、已知的入链数、在本页的次序（从 0 起）。',
          en: 'Its depth, its backlinks so far, and its place on the page, from 0.',
        },
      ],
      ['link.keyword', { zh: '你填的关键词。', en: 'The keyword that you typed.' }],
      [
        'page.url, .title, .text, .depth',
        {
          zh: '链接所在的网页；text 是开头的 2000 个字符。',
          en: 'The page that holds the link; text is its first 2,000 characters.',
        },
      ],
    ]),
  ],
});
