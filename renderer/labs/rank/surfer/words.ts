import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const chartWords = defineWords({
  zh: { moves: '冲浪步数', error: '与 PageRank 的差距', visits: '次数', share: '占比' },
  en: { moves: 'Moves', error: 'Distance from PageRank', visits: 'Visits', share: 'Share' },
});

export const surferWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'PageRank（随机冲浪者）',
    principle: [
      '想象一个人漫无目的地上网：每一步以概率 d 随手点当前页面上的一条链接，以概率 1−d 随便跳到任何一页。走进死胡同时，也只好随便跳。',
      '走得足够久，他停在每个页面上的次数占比就趋近这个页面的 PageRank。所以 PageRank 也可以理解为“冲浪者此刻正在这一页”的概率。',
      '这样模拟的误差大约与步数的平方根成反比：想多一位准确数字，要多走一百倍。所以实际计算用迭代。',
    ],
    questions: ['走多少步以后，前三名就不再变了？换个随机种子呢？', 'd = 1 时，冲浪者走进蜘蛛陷阱会怎样？'],
    code: {
      start: '随机选一页作为起点',
      repeat: '每一步，取一个 0 到 1 的随机数：',
      follow: '  小于 d：随机点本页的一条链接',
      jump: '  否则（或没有链接）：随机跳到一页',
      count: '  给到达的页面记一次访问',
      done: '得分 ← 访问次数 / 总步数',
    },
    say: {
      start: '冲浪者随手打开了“{page}”。',
      follow: '随机数 {die} 小于 {damping}，他从“{from}”的 {links} 条链接里点了一条，来到“{page}”。',
      jump: '随机数 {die} 不小于 {damping}，他看腻了“{from}”，随便跳到了“{page}”。',
      stuck: '“{from}”是死胡同，没有链接可点，他只好随便跳到“{page}”。',
      batch: '快进到第 {moves} 步。各页的访问占比与 PageRank 一共还差 {error}。',
      done: '走完 {moves} 步，来得最多的是“{page}”，占 {score}；它的 PageRank 是 {rank}。',
    },
    ask: {
      chance: {
        question:
          '冲浪者在“{from}”，它有 {links} 条出链；共 {pages} 个页面，d = {damping}。下一步到“{page}”的概率是多少？',
        why: '跳转过去的概率是 (1−d)/N，有链接通过去时再加上 d 乘这条链接的份额；在死胡同里则是 1/N。',
        whyNot: '不是 {picked}。到一个页面有两条路：点链接过去，或者恰好跳过去。',
      },
    },
    legend: { current: '冲浪者在这里', done: '刚离开的页面', rejected: '死胡同', idle: '圆里是访问占比，角标是次数' },
  },
  en: {
    name: 'PageRank (random surfer)',
    principle: [
      'Picture someone browsing aimlessly: at each step they click a random link with chance d, and otherwise jump to any page. At a dead end they have to jump.',
      'In the long run a page’s share of the visits approaches its PageRank, which is thus the chance that the surfer is on that page.',
      'The error shrinks with the square root of the moves: one more correct digit takes a hundred times as many. That is why PageRank is computed by iteration.',
    ],
    questions: [
      'After how many moves do the top three stop changing? And with another seed?',
      'With d = 1, what happens once the surfer enters a spider trap?',
    ],
    code: {
      start: 'start on a random page',
      repeat: 'each move, draw a number from 0 to 1:',
      follow: '  below d: click a random link',
      jump: '  else, or with no links: jump anywhere',
      count: '  count a visit to that page',
      done: 'score ← visits / moves',
    },
    say: {
      start: 'The surfer happens to open “{page}”.',
      follow:
        '{die} is below {damping}, so the surfer clicks a link on “{from}”, which has {links}, and reaches “{page}”.',
      jump: '{die} is not below {damping}, so the surfer tires of “{from}” and jumps to “{page}”.',
      stuck: '“{from}” is a dead end, so the surfer has to jump, and lands on “{page}”.',
      batch: 'On to move {moves}. The shares of visits differ from PageRank by {error} in all.',
      done: 'After {moves} moves “{page}” has most visits, a share of {score}. Its PageRank is {rank}.',
    },
    ask: {
      chance: {
        question:
          'The surfer is on “{from}”, which has {links, plural, one {# link} other {# links}}. There are {pages, plural, one {# page} other {# pages}}, and d = {damping}. What is the chance of “{page}” next?',
        why: 'A jump gives (1−d)/N, and a link there adds d times its share. From a dead end it is 1/N.',
        whyNot: 'Not {picked}. There are two ways to a page: by a link, or by a lucky jump.',
      },
    },
    legend: {
      current: 'The surfer is here',
      done: 'The page just left',
      rejected: 'Dead end',
      idle: 'Circle: share of visits; badge: their number',
    },
  },
});
