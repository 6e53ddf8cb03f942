import { defineWords } from '../../../../shared/words.ts';

export const urlWords = defineWords({
  zh: {
    urls: '网址',
    oneALine: '每行一个',
    openList: '打开网址列表',
    typed: (number: number) => `第 ${number} 个`,
    normal: '规范化',
    stranger: '试探',
    rules: {
      scheme: '补上协议',
      case: '改为小写',
      port: '去掉默认端口',
      dots: '消去 . 和 ..',
      escapes: '统一转义',
      fragment: '去掉 # 之后',
    },
    verdicts: { new: '新网址', duplicate: '重复', mistaken: '误判' },
    verdict: '结论',
    slots: '哈希表',
    slot: '槽',
    place: '位置 k',
    character: '字符',
    code: '编码 C',
    halves: ['前 64 位', '后 64 位'],
    stored: '已访问集合：每个网址只存两个数',
    nothingStored: '还是空的',
    bits: '位数组',
    bitsHint: '格子上方是位置；下方的 #n 表示它是被第 n 个网址置 1 的',
    history: '已经处理的网址',
  },
  en: {
    urls: 'URLs',
    oneALine: 'One a line',
    openList: 'Open a list of URLs',
    typed: (number) => `No. ${number}`,
    normal: 'Normal',
    stranger: 'Probe',
    rules: {
      scheme: 'scheme added',
      case: 'lower case',
      port: 'default port',
      dots: 'dot segments',
      escapes: 'escapes',
      fragment: 'fragment',
    },
    verdicts: { new: 'New', duplicate: 'Duplicate', mistaken: 'Mistaken' },
    verdict: 'Verdict',
    slots: 'Hash table',
    slot: 'Slot',
    place: 'Place k',
    character: 'Char',
    code: 'Code C',
    halves: ['First 64 bits', 'Last 64 bits'],
    stored: 'The visited set: two numbers for each URL',
    nothingStored: 'Still empty',
    bits: 'Bit array',
    bitsHint: 'Above each cell is its position; #n below it is the URL that set it',
    history: 'URLs so far',
  },
});

/** All three methods start each URL the same way. */
export const normalising = defineWords({
  zh: {
    code: { normalise: 'u ← 规范化(下一个网址)' },
    say: {
      normal: '取第 {number} 个网址，它已经是规范的写法。',
      normalised: '取第 {number} 个网址，先规范化为 {url}，免得同一个地址因写法不同而漏网。',
    },
  },
  en: {
    code: { normalise: 'u ← normalise(next URL)' },
    say: {
      normal: 'Take URL {number}. It is already in normal form.',
      normalised: 'Take URL {number} and normalise it to {url}, so that another spelling cannot slip through.',
    },
  },
});
