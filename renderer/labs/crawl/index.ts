import { ownPriorityFamily } from '../../own-code/priority-family.tsx';
import type { Lab } from '../lab.ts';
import { crawlFamily } from './family.tsx';
import { crawlGlossary } from './glossary.ts';
import { ownSpiderFamily } from './own-spider/family.tsx';
import { parallelFamily } from './parallel/family.tsx';
import { revisitFamily } from './revisit/family.ts';
import { recrawlFamily } from './revisit/recrawl-family.tsx';

const lab: Lab = {
  id: 'crawl',
  families: [crawlFamily, ownPriorityFamily, revisitFamily, recrawlFamily, parallelFamily, ownSpiderFamily],
  lesson: [
    {
      kind: 'problem',
      algorithm: 'dfs',
      example: 'astro',
      text: {
        zh: '世界上没有一份“所有网页”的清单。蜘蛛手里只有一个网址，其余的都得顺着链接去找。问题是：同时有好几个链接可走时，先走哪一个？',
        en: 'There is no list of all web pages. A crawler has one URL, and must find the rest by following links. When several are open to it, which comes first?',
      },
    },
    {
      kind: 'simple',
      algorithm: 'dfs',
      example: 'astro',
      text: {
        zh: '最自然的办法是像人一样：点开第一个链接，一直点下去，没路了再后退。这就是深度优先。按播放，留意右边的栈。',
        en: 'The natural way is a person’s: click the first link, keep clicking, and go back at a dead end. That is depth-first. Press play, and watch the stack.',
      },
    },
    {
      kind: 'breaks',
      algorithm: 'dfs',
      example: 'trap',
      text: {
        zh: '这个剧场的日历永远有“下个月”。深度优先一头扎进去，把页数全部用光，一出戏也没抓到。',
        en: 'This theatre’s calendar always has a next month. Depth-first dives in, spends its whole budget there, and never reaches a play.',
      },
    },
    {
      kind: 'better',
      algorithm: 'bfs',
      example: 'trap',
      text: {
        zh: '把栈换成队列，就成了广度优先：抓完一层再抓下一层，日历再长也挡不住别的网页。再试试示例“识别陷阱，走出日历”和几种网页选择策略。',
        en: 'Swap the stack for a queue, and it is breadth-first: one level after another, so no calendar can hold the other pages up. Then try the example with the trap guard, and the selection orders.',
      },
    },
  ],
  glossary: crawlGlossary,
};
export default lab;
