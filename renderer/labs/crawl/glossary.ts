import type { Term } from '../lab.ts';

const TERMS: [zh: string, en: string, meaningZh: string, meaningEn: string][] = [
  ['种子网址', 'seed', '蜘蛛出发的第一个网址。', 'The URL from which a crawler starts.'],
  [
    '深度上限',
    'depth limit',
    '从种子网址起，最多连续点击几次链接。种子网址的深度是 0。',
    'The most links that may be followed in a row from the seed, which has depth 0.',
  ],
  [
    '优先队列',
    'priority queue',
    '每次取出分数最好的一项，而不管谁先来的队列。',
    'A queue that gives the item with the best score, whichever came first.',
  ],
  [
    '队列',
    'queue',
    '先进先出的表：从队尾加入，从队首取出。',
    'A first-in, first-out list: items join at the back and leave at the front.',
  ],
  ['栈', 'stack', '后进先出的表：加入和取出都在栈顶。', 'A last-in, first-out list: items join and leave at the top.'],
  [
    '已访问集合',
    'visited set',
    '蜘蛛见过的全部网址，用来避免重复抓取。',
    'Every URL that the crawler has met, kept so that none is fetched twice.',
  ],
  [
    'robots.txt',
    'robots.txt',
    '网站根目录下的文本文件，写明哪些网址不希望蜘蛛抓取。',
    'A text file at the root of a site that says which URLs crawlers should leave alone.',
  ],
  [
    'nofollow',
    'nofollow',
    '写在链接或网页上的标记，请蜘蛛不要顺着链接往下抓。',
    'A mark on a link or a page that asks crawlers not to follow.',
  ],
  [
    '重定向',
    'redirect',
    '服务器用 301、302 等状态码回答：网页在另一个网址。',
    'An answer, such as 301 or 302, which says that the page is at another URL.',
  ],
  [
    '陷阱',
    'trap',
    '能无穷无尽地生成新网址的网页，例如总有“下个月”的日历。',
    'Pages that make new URLs without end, such as a calendar that always has a next month.',
  ],
  [
    '会话编号',
    'session id',
    '网站为区分访客而加在网址里的一串随机字符，会让同一网页有无数个网址。',
    'Random characters that a site puts in URLs to tell visitors apart, which gives one page countless URLs.',
  ],
  ['反向链接', 'backlink', '从别的网页指向这个网页的链接。', 'A link to a page from another one.'],
];

export const crawlGlossary: Term[] = TERMS.map(([zh, en, meaningZh, meaningEn]) => ({
  term: { zh, en },
  meaning: { zh: meaningZh, en: meaningEn },
}));
