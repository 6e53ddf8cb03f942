import type { LessonStop, Term } from '../lab.ts';

export const LESSON: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'word-count',
    example: 'one-machine',
    text: {
      zh: '数六句话里的词，一台机器就够了。可搜索引擎要数的是上百亿个网页，一台机器既存不下，也算不完。',
      en: 'One machine can count the words of six sentences. A search engine has billions of pages, which one machine can neither hold nor get through.',
    },
  },
  {
    kind: 'simple',
    algorithm: 'word-count',
    example: 'sentences',
    text: {
      zh: '那就分工：每台 Mapper 读一部分，再按散列值把同一个词送到同一台 Reducer 去汇总。从头播放，跟着“网页”走一遍。',
      en: 'So share the work. Each mapper reads a part, and a hash sends each word to one reducer to be totalled. Play from the start and follow “网页”.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'word-count',
    example: 'uncombined',
    text: {
      zh: '如果每个 1 都原样发出去，遇到高频词就麻烦了：网络上挤满了“网页 1”，而且全压在同一台 Reducer 上。',
      en: 'If every 1 is sent as it is, a frequent word floods the network, and all of it lands on one reducer.',
    },
  },
  {
    kind: 'better',
    algorithm: 'word-count',
    example: 'combined',
    text: {
      zh: '先在本机合并再发送，结果不变，传输量却少了一大半。再把“故障”设为 Mapper 0，看看机器坏了怎么办。',
      en: 'Combining on each mapper gives the same result with less than half the traffic. Now set Failure to Mapper 0, and see what happens when a machine dies.',
    },
  },
];

export const GLOSSARY: Term[] = [
  {
    term: { zh: '键值对', en: 'pair' },
    meaning: {
      zh: '一个键和一个值。键决定它和谁归为一组，值是要汇总的内容。',
      en: 'A key and a value. The key decides its group, and the value is what gets folded.',
    },
  },
  {
    term: { zh: '分片', en: 'split' },
    meaning: { zh: '输入中交给一台 Mapper 的那一段。', en: 'The part of the input that one mapper gets.' },
  },
  {
    term: { zh: '散列值', en: 'hash' },
    meaning: {
      zh: '由键算出的一个整数。键相同，散列值一定相同。',
      en: 'A whole number worked out from a key. Equal keys always give the same one.',
    },
  },
  {
    term: { zh: '混洗', en: 'shuffle' },
    meaning: {
      zh: '把键值对从各台 Mapper 经网络送到对应的 Reducer，并按键归组。',
      en: 'Moving pairs over the network from the mappers to their reducers, and grouping them by key.',
    },
  },
  {
    term: { zh: '主节点', en: 'master' },
    meaning: {
      zh: '负责分派任务、监视各台机器的那台机器。',
      en: 'The machine that hands out tasks and watches the workers.',
    },
  },
];
