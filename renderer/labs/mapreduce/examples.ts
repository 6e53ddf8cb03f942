import type { JobSource, OwnJobSource } from '../../../shared/labs/mapreduce/algorithms.ts';
import { pickOne, type Random } from '../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../shared/sources.ts';
import type { Example } from '../lab.ts';

const SENTENCES = ['蜘蛛抓取网页', '网页链接网页', '蜘蛛分析链接', '蜘蛛抓取链接', '用户搜索网页', '用户分析用户'].join(
  '\n',
);
const REPETITIVE = ['网页 网页 网页 网页 链接', '网页 网页 网页 蜘蛛 网页', '链接 网页 网页 网页 网页'].join('\n');
const LINKS = ['A B', 'A C', 'A D', 'B A', 'B D', 'C A', 'D B', 'D C'].join('\n');

const RANDOM_WORDS = ['网页', '链接', '蜘蛛', '索引', '搜索', '排序', '用户', '标题', '正文'];
const RANDOM_PAGES = [...'ABCDE'];
const RANDOM_DOCUMENTS = { count: 6, words: 3 };

export function randomDocuments(random: Random): JobSource {
  const line = (): string =>
    Array.from({ length: RANDOM_DOCUMENTS.words }, () => pickOne(RANDOM_WORDS, random)).join(' ');
  return { text: Array.from({ length: RANDOM_DOCUMENTS.count }, line).join('\n') };
}

export function randomLinks(random: Random): JobSource {
  const linkFrom = (page: string): string =>
    `${page} ${pickOne(
      RANDOM_PAGES.filter((other) => other !== page),
      random,
    )}`;
  return { text: [...new Set(RANDOM_PAGES.flatMap((page) => [linkFrom(page), linkFrom(page)]))].join('\n') };
}

export const DOCUMENT_EXAMPLES: Example<JobSource>[] = [
  { id: 'sentences', title: { zh: '六句话', en: 'Six sentences' }, input: { text: SENTENCES } },
  {
    id: 'uncombined',
    title: { zh: '高频词，不合并', en: 'A frequent word, not combined' },
    input: { text: REPETITIVE },
    params: { combines: false },
  },
  { id: 'combined', title: { zh: '高频词，先合并', en: 'A frequent word, combined' }, input: { text: REPETITIVE } },
  {
    id: 'mapper-fails',
    title: { zh: '一台 Mapper 宕机', en: 'A mapper fails' },
    input: { text: SENTENCES },
    params: { failing: 'mapper' },
  },
  {
    id: 'reducer-fails',
    title: { zh: '一台 Reducer 宕机', en: 'A reducer fails' },
    input: { text: SENTENCES },
    params: { failing: 'reducer' },
  },
  {
    id: 'one-machine',
    title: { zh: '只有一台机器', en: 'One machine' },
    input: { text: SENTENCES },
    params: { mappers: 1, reducers: 1 },
  },
  {
    id: 'practice-web',
    title: { zh: '整个练习网', en: 'The whole practice web' },
    input: { text: SENTENCES, crawl: PRACTICE_CRAWL },
  },
];

export const LINK_EXAMPLES: Example<JobSource>[] = [
  { id: 'four', title: { zh: '四个网页', en: 'Four pages' }, input: { text: LINKS }, params: { mappers: 2 } },
  { id: 'astro', title: { zh: '星空社', en: 'Astronomy club' }, input: { text: LINKS, crawl: EXAMPLE_CRAWL } },
];

const WORD_LENGTHS = `function map(key, value, emit) {
  for (const word of words(value)) {
    emit(word.length, 1);
  }
}

function reduce(key, values) {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}
`;

const NEXT_WORDS = `function map(key, value, emit) {
  const list = words(value);
  for (let i = 0; i + 1 < list.length; i++) {
    emit(list[i], list[i + 1]);
  }
}

function reduce(key, values) {
  return [...new Set(values)].join(' ');
}
`;

const MIXED_LENGTHS = ['蜘蛛在互联网上爬行', '搜索引擎为网页建索引', '用户在浏览器里搜索'].join('\n');

export const OWN_EXAMPLES: Example<OwnJobSource>[] = [
  {
    id: 'next-words',
    title: { zh: '每个词后面跟着什么', en: 'What follows each word' },
    input: { text: SENTENCES, code: NEXT_WORDS },
  },
  {
    id: 'word-lengths',
    title: { zh: '几个字的词最多', en: 'Words by length' },
    input: { text: MIXED_LENGTHS, code: WORD_LENGTHS },
  },
];
