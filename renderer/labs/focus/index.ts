import type { Lab } from '../lab.ts';
import { focusFamily } from './family.tsx';
import { recordsFamily } from './hidden/records.tsx';
import { resourcesFamily } from './hidden/resources.tsx';
import { surfaceFamily } from './hidden/surface.tsx';

const TERMS = [
  [
    '收获率',
    'harvest',
    '已抓取的网页中，属于主题的网页所占的比例。',
    'The share of fetched pages that are on the topic.',
  ],
  ['覆盖率', 'coverage', '全部主题网页中，已经抓到的比例。', 'The share of the topic’s pages that have been fetched.'],
  [
    '相关度',
    'relevance',
    '网页与主题有多像，从 0 到 1。通常是两个词向量夹角的余弦。',
    'How like the topic a page is, from 0 to 1: usually the cosine of two word vectors.',
  ],
  ['锚文本', 'anchor', '链接上可以点击的那几个字。', 'The words of a link that can be clicked.'],
  [
    '局部最优',
    'local optimum',
    '比周围都好、却不是全局最好的地方。只看眼前的算法会困在那里。',
    'A place better than its surroundings but not the best, where a greedy method gets stuck.',
  ],
  [
    '后备池',
    'reserve',
    '价值低于阈值的链接。它们不被丢弃，留给随机探索。',
    'Links valued below the threshold, which are kept for random exploring.',
  ],
  [
    '后验概率',
    'posterior',
    '看过网页里的词之后，它属于某一类的概率。',
    'The probability of a class once the page’s words have been seen.',
  ],
  [
    '暗网',
    'hidden web',
    '这里指深层网络：没有链接指向、要填表单才能得到的网页。',
    'Pages that no link leads to, and that only filling in a form brings up.',
  ],
  [
    '包装器',
    'wrapper',
    '从同一模板生成的网页里取出数据的一组规则。',
    'Rules that take the data out of pages made from one template.',
  ],
];

const lab: Lab = {
  id: 'focus',
  families: [focusFamily, surfaceFamily, recordsFamily, resourcesFamily],
  lesson: [
    {
      kind: 'problem',
      algorithm: 'bfs-filter',
      example: 'phones',
      text: {
        zh: '要做一个手机行业的搜索引擎，只需要手机网页。可是广度优先见什么抓什么，大部分力气都花在了菜谱、游记和校园新闻上。',
        en: 'A search engine for the phone industry needs only phone pages. But breadth-first fetches whatever it meets, and spends most of its effort on recipes, travel and campus news.',
      },
    },
    {
      kind: 'simple',
      algorithm: 'best-first',
      example: 'phones',
      text: {
        zh: '那就先抓看起来最相关的链接：锚文本像主题、所在的网页也像主题的，排在前面。看右下角，收获率高多了。',
        en: 'So fetch the most promising link first: one whose anchor and page are like the topic. The harvest, at the lower right, is far higher.',
      },
    },
    {
      kind: 'breaks',
      algorithm: 'best-first',
      example: 'lure',
      text: {
        zh: '只看眼前会上当。“手机壁纸”满篇都是“手机”，蜘蛛一头扎进去，抓完才肯出来。这就是局部最优。',
        en: 'Greed can be fooled. The wallpaper pages say “phone” all the time, and the crawler will not leave until it has them all. That is a local optimum.',
      },
    },
    {
      kind: 'better',
      algorithm: 'epsilon-greedy',
      example: 'concepts',
      text: {
        zh: '两头改进：把主题说清楚（“壁纸”的权重为负）；再综合多条线索给链接估价，从抓过的网页学习，偶尔随机探索。最后选“各策略比一比”看看差距。',
        en: 'Improve both ends. Describe the topic better, with a negative weight for wallpaper. Then value links by several clues, learn from fetched pages, and explore now and then. Finish with the strategies side by side.',
      },
    },
  ],
  glossary: TERMS.map(([zh, en, meaningZh, meaningEn]) => ({
    term: { zh, en },
    meaning: { zh: meaningZh, en: meaningEn },
  })),
};
export default lab;
