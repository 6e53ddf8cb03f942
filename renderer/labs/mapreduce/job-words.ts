import { wordsOfJob } from './words.ts';

export const wordCountWords = wordsOfJob({
  zh: {
    name: '词频统计',
    principle: '词频统计是最简单的作业：map 每见到一个词就发出（词，1），reduce 把同一个词的数加起来。',
    question: 'map 发出的值为什么总是 1？加法在哪里完成？',
    map: '每个词发出 (词, 1)',
    reduce: '把次数加起来',
    mapping: '每切出一个词就记一个 1',
    reducing: '把它们加起来',
  },
  en: {
    name: 'Word count',
    principle:
      'Word count is the simplest job. Map emits (word, 1) for each word that it sees, and reduce adds up each word’s numbers.',
    question: 'Why is map’s value always 1? Where is the adding done?',
    map: 'emit (word, 1) for each word',
    reduce: 'add up the counts',
    mapping: 'emits a 1 for each word',
    reducing: 'adds them up',
  },
});

export const invertedIndexWords = wordsOfJob({
  zh: {
    name: '倒排索引',
    principle:
      '建倒排索引时，map 发出（词，文档:1），reduce 把同一个词的记录接成倒排表。“文档里有哪些词”到“词在哪些文档里”的倒转，正是混洗完成的。',
    question: '从“文档 → 词”到“词 → 文档”的倒转，发生在哪一步？',
    map: '每个词发出 (词, 文档:1)',
    reduce: '接成倒排表',
    mapping: '给每个词标上它所在的文档',
    reducing: '按文档合计，接成倒排表',
  },
  en: {
    name: 'Inverted index',
    principle:
      'For an inverted index, map emits (word, document:1), and reduce joins each word’s entries into a posting list. It is the shuffle that turns “a document’s words” into “a word’s documents”.',
    question: 'At which stage does “document → words” become “word → documents”?',
    map: 'emit (word, document:1)',
    reduce: 'join into a posting list',
    mapping: 'tags each word with its document',
    reducing: 'joins them into a posting list',
  },
});

export const pageRankWords = wordsOfJob({
  zh: {
    name: 'PageRank 的一轮迭代',
    principle:
      'PageRank 的一轮迭代就是一个作业。起初每页的得分是 1/N。map 把一页的得分平分给它链向的各页，另给自己发一个 0，免得没有入链的网页丢失。reduce 算出 (1 − d)/N + d × (收到的总和 + 死胡同网页的总分/N)，各页之和仍是 1。',
    question: '要迭代二十轮，得运行几次作业？每次的输入从哪里来？',
    map: '把得分平分给各出链',
    reduce: '跳转份额 + d × 总和',
    mapping: '把得分平分给它链向的网页，再给自己留一个 0',
    reducing: '求和，乘以 d = {damping}，再加上随机跳转的份额 {jump}',
    given: 'd = {damping}，随机跳转的份额是 {jump}。',
  },
  en: {
    name: 'One round of PageRank',
    principle:
      'One round of PageRank is one job. Every page starts at 1/N. Map shares a page’s rank among its links, and emits a 0 for the page itself, so that a page with no links to it is not lost. Reduce gives (1 − d)/N + d × (the sum received + the dead ends’ rank/N), and the ranks still sum to 1.',
    question: 'How many jobs do twenty rounds take, and where does each get its input?',
    map: 'share the rank among links',
    reduce: 'jump share + d × sum',
    mapping: 'shares its rank among its links, with a 0 for itself',
    reducing: 'sums them, multiplies by d = {damping} and adds {jump} for random jumps',
    given: 'd = {damping}, and random jumps bring {jump}. ',
  },
});

export const ownJobWords = wordsOfJob({
  zh: {
    name: '我写的 map 和 reduce',
    principle:
      '点“编辑代码”，用 JavaScript 写自己的 map 和 reduce，分片、分区、混洗和容错仍由框架完成。代码在沙箱里运行，读不到文件，也连不上网络。',
    question: '你的作业选了什么作键？为什么？',
    map: '调用你的 map(key, value, emit)',
    reduce: '调用你的 reduce(key, values)',
    mapping: '交给你的 map',
    reducing: '调用你写的函数',
  },
  en: {
    name: 'My own map and reduce',
    principle:
      'Press Edit code and write a map and a reduce in JavaScript. The framework still splits, partitions, shuffles and recovers. The code runs in a sandbox, with no files or network.',
    question: 'What did your job take as its key, and why?',
    map: 'your map(key, value, emit)',
    reduce: 'your reduce(key, values)',
    mapping: 'hands it to your map',
    reducing: 'runs your function on them',
  },
});
