import type { FocusInput } from '../../../shared/labs/focus/algorithms.ts';
import type { TopicDescription } from '../../../shared/labs/focus/topic.ts';
import { EXAMPLE_ARTICLE_URL, PHONE_NEWS_URL, PRACTICE_START_URL } from '../../../shared/practice-web.ts';
import { pickOne, type Random } from '../../../shared/random.ts';
import { PRACTICE_CRAWL } from '../../../shared/sources.ts';
import type { Example } from '../lab.ts';

const PHONES: TopicDescription = {
  kind: 'keywords',
  keywords: '手机行业 新品 芯片 电池 快充 评测',
  examples: [EXAMPLE_ARTICLE_URL, `${PHONE_NEWS_URL}news/chips.html`, `${PHONE_NEWS_URL}reviews/beiyu-note8.html`].join(
    '\n',
  ),
  category: 'phone',
  marks: [],
  visits: [],
  concepts: [
    { name: '手机', synonyms: '新机 机型 千元机', weight: 3 },
    { name: '电池', synonyms: '续航 电量 快充', weight: 2 },
    { name: '芯片', synonyms: '处理器 跑分', weight: 2 },
    { name: '评测', synonyms: '体验 发布', weight: 1 },
    { name: '壁纸', synonyms: '铃声', weight: -4 },
  ],
  fields: [{ name: '价格', type: 'money' }],
};

function inputOf(topic: Partial<TopicDescription>, truth: string | undefined, url = PRACTICE_START_URL): FocusInput {
  return { url, snapshot: PRACTICE_CRAWL, topic: { ...PHONES, ...topic }, truth };
}

export const focusExamples: Example<FocusInput>[] = [
  {
    id: 'phones',
    title: { zh: '手机行业的垂直搜索', en: 'A vertical search of the phone industry' },
    input: inputOf({}, 'phone'),
  },
  {
    id: 'lure',
    title: { zh: '局部最优：只说“手机”', en: 'A local optimum: just “phone”' },
    input: inputOf({ keywords: '手机' }, 'phone'),
    params: { maxPages: 14 },
  },
  {
    id: 'concepts',
    title: { zh: '概念词典：要手机，不要壁纸', en: 'Concepts: phones, not wallpaper' },
    input: inputOf({ kind: 'concepts' }, 'phone'),
  },
  {
    id: 'category',
    title: { zh: '目录分类：手机通讯', en: 'A category: phones' },
    input: inputOf({ kind: 'category' }, 'phone'),
  },
  {
    id: 'pages',
    title: { zh: '三个示例网页', en: 'Three example pages' },
    input: inputOf({ kind: 'examples' }, 'phone'),
  },
  {
    id: 'pattern',
    title: { zh: '数据模式：带价格的网页', en: 'A data pattern: pages with a price' },
    input: inputOf({ kind: 'pattern' }, undefined),
    params: { maxPages: 20 },
  },
  {
    id: 'tunnel',
    title: { zh: '隧道：游记后面的修机铺', en: 'A tunnel: the repair shop behind travel notes' },
    input: inputOf({ keywords: '维修 进水 主板 师傅' }, 'phone', 'http://travel.test/old-town.html'),
  },
];

const RANDOM_TOPICS: [truth: string, words: string[]][] = [
  ['phone', ['手机', '电池', '芯片', '屏幕', '评测', '快充']],
  ['computer', ['键盘', '鼠标', '显示器', '电脑', '配件', '耳机']],
  ['campus', ['学院', '学生', '选课', '图书馆', '校园', '教务']],
];

export function randomTopic(random: Random): FocusInput {
  const [truth, [first, ...rest]] = pickOne(RANDOM_TOPICS, random);
  return inputOf({ keywords: [first, ...rest.filter(() => random() < 0.6)].join(' '), category: truth }, truth);
}
