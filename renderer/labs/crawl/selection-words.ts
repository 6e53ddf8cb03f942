import type { SELECTION_IDS } from '../../../shared/labs/crawl/algorithms.ts';
import { defineWords, type Language, type Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';
import { crawlLegend, crawlNarration } from './narration.ts';
import { bfsWords } from './traversal-words.ts';

export type SelectionId = (typeof SELECTION_IDS)[number];

interface OrderWords {
  name: string;
  /** What the priority queue is sorted by. */
  measure: string;
  /** The order's name in the chart. */
  short: string;
  principle: string[];
  code: Record<string, string>;
  /** The measure of one URL, as a clause. */
  amount: string;
  /** Why that wins. */
  best: string;
  say?: Record<string, string>;
}

export const ORDER_WORDS: Record<SelectionId, Localised<OrderWords>> = {
  backlinks: defineWords({
    zh: {
      name: '网页选择：反向链接数',
      measure: '反向链接数',
      short: '反向链接',
      principle: [
        '反向链接数把每个链接看作一张选票：已抓取的网页中，指向某个网址的越多，它就越先被抓取。',
        '它简单、算得快，但每张选票分量相同，所以导航栏里的链接和互相吹捧的链接农场都能得高分。',
      ],
      code: { take: '  u ← 反向链接最多的网址', links: '  u 链向的每个网址：计数 + 1' },
      amount: '有 {priority} 个已抓取的网页链向它',
      best: '最多',
    },
    en: {
      name: 'Selection: backlinks',
      measure: 'backlinks',
      short: 'Backlinks',
      principle: [
        'Each link is a vote. The more fetched pages link to a URL, the sooner it is fetched.',
        'It is simple and quick, but all votes weigh the same, so navigation bars and link farms score well.',
      ],
      code: { take: '  u ← URL with most backlinks', links: '  add 1 to each URL u links to' },
      amount: 'its count of backlinks is {priority}',
      best: 'the highest',
    },
  }),
  pagerank: defineWords({
    zh: {
      name: '网页选择：局部 PageRank',
      measure: '局部 PageRank',
      short: 'PageRank',
      principle: [
        '完整的链接图要等抓完才知道，所以只能在已经见到的那部分图上计算 PageRank，还没抓取的网址都当作没有链出的网页。',
        '每抓一页就重算太慢。这里每抓 5 页重算一次（超过 100 页后，每增加 5% 重算一次）；两次之间发现的新网址，先用“来源页的 PageRank ÷ 它的链接数”之和来估计。',
      ],
      code: {
        take: '  u ← PageRank 最高的网址',
        links: '  新网址 += PR(u) ÷ u 的链接数',
        reorder: '  每 5 页：在已知的图上重算 PR',
      },
      amount: '它的局部 PageRank 是 {priority}',
      best: '最高',
      say: { reorder: '已抓取 {count} 页。在已知的 {known} 个网址上重算 PageRank，优先队列随之重排。' },
    },
    en: {
      name: 'Selection: partial PageRank',
      measure: 'partial PageRank',
      short: 'PageRank',
      principle: [
        'The whole link graph is known only after the crawl, so PageRank is computed on the part seen so far. URLs not yet fetched count as dead ends.',
        'Ranking after every page would be slow. It is done every 5 pages (past 100 pages, at every 5% of growth). In between, a new URL gets the sum of its sources’ ranks, each divided by that source’s number of links.',
      ],
      code: {
        take: '  u ← URL of highest PageRank',
        links: '  new URLs += PR(u) ÷ links of u',
        reorder: '  every 5 pages: rank again',
      },
      amount: 'its partial PageRank is {priority}',
      best: 'the highest',
      say: {
        reorder:
          'With {count} pages fetched, PageRank is computed again on the {known} known URLs, and the queue is reordered.',
      },
    },
  }),
  opic: defineWords({
    zh: {
      name: '网页选择：OPIC',
      measure: '现金',
      short: 'OPIC',
      principle: [
        'OPIC（在线网页重要性计算）给网页发“现金”。开始时种子网址有 1 元；一个网页被抓取后，把手里的现金平分给它链向的网址。现金最多的网址最先抓取。',
        '它的效果接近 PageRank，却不用反复迭代：每抓一页只做一次除法。这里每个网页只抓一次，所以分给已抓取网页的现金、死路上的现金都不再流动。',
      ],
      code: { start: '种子网址的现金 ← 1', take: '  u ← 现金最多的网址', links: '  把 u 的现金平分给它的链接' },
      amount: '它有现金 {priority}',
      best: '最多',
      say: {
        links: `${crawlNarration.zh.links}{targets, plural, =0 {} other {现金 {cash} 平分成 # 份，每份 {share}。}}`,
      },
    },
    en: {
      name: 'Selection: OPIC',
      measure: 'cash',
      short: 'OPIC',
      principle: [
        'On-line page importance computation gives pages cash. The seed starts with 1. A fetched page divides its cash equally among the URLs that it links to, and the richest URL goes next.',
        'It comes close to PageRank with no iteration: one division for each page. Here a page is fetched only once, so cash that reaches a fetched page or a dead end moves no further.',
      ],
      code: {
        start: 'cash of the seed ← 1',
        take: '  u ← URL with most cash',
        links: '  divide its cash among its links',
      },
      amount: 'its cash is {priority}',
      best: 'the most',
      say: {
        links: `${crawlNarration.en.links}{targets, plural, =0 {} other { Its cash, {cash}, is divided by #: {share} each.}}`,
      },
    },
  }),
  'link-depth': defineWords({
    zh: {
      name: '网页选择：平均链接深度',
      measure: '平均链接深度',
      short: '链接深度',
      principle: [
        '离种子越近的网页越重要。每发现一个指向某网址的链接，就记下沿这条路走到它的深度；各条路的平均值最小的网址最先抓取。',
        '它和广度优先很像，区别在于广度优先只看最短的那条路，而这里每条路都算数：常被深处网页提到的网址，反而会往后排。',
      ],
      code: { take: '  u ← 平均链接深度最小的网址', links: '  把 u 的深度 + 1 计入各链接的平均' },
      amount: '已知的 {paths} 条路径平均深度是 {average}',
      best: '最小',
    },
    en: {
      name: 'Selection: average link depth',
      measure: 'average depth',
      short: 'Link depth',
      principle: [
        'The nearer a page is to the seed, the more it matters. Each link to a URL gives the depth of one way to it, and the URL with the smallest average goes next.',
        'It resembles breadth-first, which looks only at the shortest way. Here every way counts, so a URL that deep pages often mention falls back.',
      ],
      code: { take: '  u ← URL of least average depth', links: '  average depth(u) + 1 into its links' },
      amount: 'the ways to it ({paths}) have an average depth of {average}',
      best: 'the least',
    },
  }),
};

const COMMON = defineWords({
  zh: {
    why: '网页多得抓不完，就该先抓重要的。网页选择策略给每个等待的网址打分，用优先队列每次取出最好的一个；分数相同时，先发现的先抓。',
    chart:
      '图表把抓取结束后 PageRank 最高的一成网页（至少 3 个）当作“重要网页”，并在同一批网页上重放各种次序。曲线升得越早越好。',
    questions: [
      '哪种次序最早找到八成的重要网页？它比广度优先少抓了几页？',
      '找一步优先队列发生重排的地方，说明是哪个链接引起的。',
      '链接农场最容易骗过哪种次序？为什么？',
    ],
    code: { start: '优先队列 ← [种子网址]', loop: '当 优先队列不空 且 未到页数上限：' },
    take: (amount: string, best: string) =>
      `{waiting, plural, =0 {只有 {name} 在等待，取出它。} other {取出 {name}：${amount}，在等待的网址中{isTied, select, yes {并列${best}，而它发现得最早} other {${best}}}。}}`,
    question: (measure: string) => `按${measure}，接下来抓取哪个网页？`,
    right: (amount: string, best: string) => `{name}：${amount}，是${best}的；并列时先发现的优先。`,
    wrong: (amount: string) => `{picked}：${amount}，还有 {ahead} 个网址排在它前面（并列时先发现的优先）。`,
  },
  en: {
    why: 'When there are too many pages to fetch, the important ones should come first. A selection order scores every waiting URL, and a priority queue gives the best. Among equals, the first found goes first.',
    chart:
      'The chart calls the tenth of the pages with the highest PageRank after the crawl (at least 3) important, and replays each order on the same pages. The sooner a line rises, the better.',
    questions: [
      'Which order finds 80% of the important pages soonest, and by how many pages does it beat breadth-first?',
      'Find a step where the queue is reordered. Which link caused it?',
      'Which order is most easily fooled by a link farm, and why?',
    ],
    code: { start: 'priority queue ← [seed]', loop: 'while queue and budget remain:' },
    take: (amount, best) =>
      `{waiting, plural, =0 {Only {name} is waiting, so it is taken.} other {Take {name}: ${amount}, ${best} of those waiting.{isTied, select, yes { Of its equals, it was found first.} other {}}}}`,
    question: (measure) => `Going by ${measure}, which page is fetched next?`,
    right: (amount, best) => `{name}: ${amount}, which is ${best}. Among equals, the first found wins.`,
    wrong: (amount) => `{picked}: ${amount}, which leaves {ahead} ahead of it. Among equals, the first found wins.`,
  },
});

/** The words of any order that takes the best from a priority queue. */
export function priorityQueueWords(language: Language, order: Omit<OrderWords, 'short'>): AlgorithmWords {
  const { name, measure, principle, code, amount, best, say } = order;
  const common = COMMON[language];
  const { end, ...body } = bfsWords[language].code;
  return {
    name,
    principle: [common.why, ...principle],
    questions: common.questions,
    code: { ...body, ...common.code, ...code, end },
    say: { ...crawlNarration[language], take: common.take(amount, best), ...say },
    ask: {
      take: { question: common.question(measure), why: common.right(amount, best), whyNot: common.wrong(amount) },
    },
    legend: crawlLegend[language],
  };
}

function wordsIn(language: Language, id: SelectionId): AlgorithmWords {
  const order = ORDER_WORDS[id][language];
  return priorityQueueWords(language, { ...order, principle: [...order.principle, COMMON[language].chart] });
}

export function selectionWords(id: SelectionId): Localised<AlgorithmWords> {
  return { zh: wordsIn('zh', id), en: wordsIn('en', id) };
}
