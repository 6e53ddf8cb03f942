import { defineWords, type Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';
import { crawlLegend, crawlNarration } from './narration.ts';

export const bfsWords: Localised<AlgorithmWords> = defineWords({
  zh: {
    name: '广度优先',
    principle: [
      '网络蜘蛛把万维网看成一张图：网页是点，链接是边。它从种子网址出发，下载网页，取出其中的链接，再去下载这些链接指向的网页，如此反复。',
      '广度优先把等待抓取的网址放在队列里，先发现的先抓。于是深度为 1 的网页全部抓完，才轮到深度为 2 的，像水波一样一圈圈向外扩散。',
      '离首页近的网页通常更重要，所以即使中途停下，抓到的也多是好网页。代价是队列会很长：它要同时记住整整一层的网址。',
      '链接常常绕回来，所以还需要一个已访问集合。网址先规范化，再算出 MD5，存成两个 64 位整数；判断两个网址是否相同，最多比较两次。',
    ],
    questions: [
      '为什么广度优先第一次遇到某个网页时，走的一定是最短路径？',
      '如果去掉已访问集合，在这个网站上会发生什么？',
      '深度上限每加 1，抓到的页数和队列的最大长度怎样变化？',
    ],
    code: {
      start: '队列 ← [种子网址]',
      loop: '当 队列不空 且 未到页数上限：',
      take: '  u ← 队首出队',
      fetch: '  若 robots.txt 允许：下载 u',
      match: '  若 含有关键词：记下网址和标题',
      links: '  没见过、不太深的链接 → 队尾',
      shorter: '  若 找到更短路径：更新深度',
      end: '输出结果',
    },
    say: { ...crawlNarration.zh, take: '从队首取出 {name}（深度 {depth}），因为它等得最久。队列里还剩 {waiting} 个。' },
    ask: {
      take: {
        question: '广度优先接下来抓取哪个网页？',
        why: '队列先进先出：{name} 最早入队，排在队首。',
        whyNot: '{picked} 的前面还排着 {ahead} 个更早入队的网址。',
      },
    },
    legend: crawlLegend.zh,
  },
  en: {
    name: 'Breadth-first',
    principle: [
      'A crawler sees the web as a graph, with pages as nodes and links as edges. From a seed it downloads a page, takes out its links, downloads what they lead to, and so on.',
      'Breadth-first keeps the waiting URLs in a queue, so the first found is the first fetched. Every page of depth 1 comes before any of depth 2, like a ripple spreading.',
      'Pages near the home page tend to matter more, so a crawl that stops early still has good ones. The price is a long queue, which holds a whole level at once.',
      'Links often lead back, so the crawler also keeps a visited set. Each URL is normalised and stored as its MD5, two 64-bit numbers. Telling two URLs apart takes at most two comparisons.',
    ],
    questions: [
      'Why does breadth-first always meet a page by a shortest path?',
      'What would happen on this site without the visited set?',
      'How do the page count and the longest queue change as the depth limit grows?',
    ],
    code: {
      start: 'queue ← [seed]',
      loop: 'while queue and budget remain:',
      take: '  u ← front of the queue',
      fetch: '  if robots.txt allows: fetch u',
      match: '  if it holds the keyword: note it',
      links: '  new links within depth → back',
      shorter: '  on a shorter path: lower depths',
      end: 'report the pages',
    },
    say: {
      ...crawlNarration.en,
      take: 'Take {name} (depth {depth}) from the front, since it has waited longest. That leaves {waiting} in the queue.',
    },
    ask: {
      take: {
        question: 'Which page does breadth-first fetch next?',
        why: 'A queue is first in, first out, and {name} joined it first.',
        whyNot: '{picked} still has {ahead} ahead of it that joined the queue earlier.',
      },
    },
    legend: crawlLegend.en,
  },
});

export const dfsWords: Localised<AlgorithmWords> = defineWords({
  zh: {
    name: '深度优先',
    principle: [
      '深度优先把等待抓取的网址放在栈里，后发现的先抓。蜘蛛沿着一页的第一个链接一直走下去，走到死路或深度上限才退回来，换下一条路。',
      '它和广度优先只差一个数据结构，行为却大不相同：能很快到达深处的网页，却可能迟迟顾不上首页的第二个链接。遇到“下个月”永远点不完的日历，它会一直陷在里面。',
      '有三种办法可以让它脱身：深度上限、页数上限，以及识别陷阱——同一类网址接连给出只有日期不同的网页，就先押后，再放弃。',
      '深度优先第一次遇到一个网页时，走的未必是最短路径。之后若发现更短的路，就要改小它的深度，否则会漏掉本在深度上限之内的网页。',
    ],
    questions: [
      '同一个网站上，深度优先和广度优先的抓取次序从第几页开始不同？为什么？',
      '在“无尽的日历”里，深度优先为什么抓不到剧目？哪些办法能让它脱身？',
      '为什么深度优先需要“找到更短路径就更新深度”这一步？',
    ],
    code: {
      ...bfsWords.zh.code,
      start: '栈 ← [种子网址]',
      loop: '当 栈不空 且 未到页数上限：',
      take: '  u ← 栈顶出栈',
      links: '  未访问、不太深的链接倒序 → 栈顶',
    },
    say: { ...crawlNarration.zh, take: '从栈顶取出 {name}（深度 {depth}），因为它最晚入栈。栈里还剩 {waiting} 个。' },
    ask: {
      take: {
        question: '深度优先接下来抓取哪个网页？',
        why: '栈后进先出：{name} 最晚入栈，正在栈顶。',
        whyNot: '{picked} 的上面还压着 {ahead} 个更晚入栈的网址。',
      },
    },
    legend: crawlLegend.zh,
  },
  en: {
    name: 'Depth-first',
    principle: [
      'Depth-first keeps the waiting URLs on a stack, so the last found is the first fetched. It follows each page’s first link on and on, and turns back only at a dead end or the depth limit.',
      'One data structure is all that separates it from breadth-first. It reaches deep pages quickly, but may not get to the home page’s second link for a long time. In a calendar whose “next month” never ends, it stays for ever.',
      'Three things get it out: a depth limit, a page limit, and a guard against traps, which puts off and then drops a kind of URL whose pages keep differing only in dates.',
      'It may first meet a page by a long way round. When a shorter way turns up it must lower that page’s depth, or it would miss pages that are within the limit.',
    ],
    questions: [
      'From which page on does the order differ from breadth-first, and why?',
      'Why does depth-first miss the plays in the endless calendar, and what gets it out?',
      'Why must depth-first lower a depth when it finds a shorter path?',
    ],
    code: {
      ...bfsWords.en.code,
      start: 'stack ← [seed]',
      loop: 'while stack and budget remain:',
      take: '  u ← top of the stack',
      links: '  push unvisited links, last first',
    },
    say: {
      ...crawlNarration.en,
      take: 'Take {name} (depth {depth}) from the top, since it was pushed last. That leaves {waiting} on the stack.',
    },
    ask: {
      take: {
        question: 'Which page does depth-first fetch next?',
        why: 'A stack is last in, first out, and {name} was pushed last.',
        whyNot: '{picked} still has {ahead} on top of it that were pushed later.',
      },
    },
    legend: crawlLegend.en,
  },
});
