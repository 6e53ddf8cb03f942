import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { YES_OR_NO } from '../words.ts';
import { normalising } from './words.ts';

export const bloomWords = defineWords<AlgorithmWords>({
  zh: {
    name: '布隆过滤器',
    principle: [
      '网址多到连摘要都存不下时，可以只留一排二进制位。每个网址经 k 个哈希函数算出 k 个位置，存入就是把这几位都置为 1。',
      '查询时，只要有一位是 0，就一定没见过；k 位全是 1，却只能说“大概见过”，因为它们可能是别的网址分头置上的。这种误判会让蜘蛛漏抓网页，但绝不会重复抓取。',
      '存入 n 个网址后，误判率约为 (1 − e^(−kn/m))^k。给每个网址留 10 位、取 k = 7，误判率就不到 1%。',
    ],
    questions: [
      '为什么“没见过”一定对，“见过”却可能错？',
      '在列表末尾添几个网址，你能找到一个被误判的吗？',
      '哈希函数是不是越多越好？',
    ],
    code: {
      ...normalising.zh.code,
      hash: '算出 k 个位置 h1(u) … hk(u)',
      add: '有一位是 0：新网址，全部置 1',
      drop: '全是 1：当作见过，丢弃',
      hunt: '最后，用陌生网址试探误判',
    },
    say: {
      ...normalising.zh.say,
      hash: '{hashes} 个哈希函数给出的位置是 {positions}，去看看这几位。',
      new: '第 {zero} 位原来是 0，所以它一定没来过。把 {positions} 这几位都置为 1。',
      duplicate: '{positions} 这几位全是 1，当作见过，丢弃。这一次判断对了。',
      mistaken: '{positions} 这几位全是 1，可它从没来过！这些 1 是别的网址留下的，一个新网页就这样因误判被漏掉了。',
      notFooled: '拿从没存过的 {url} 试探：第 {zero} 位是 0，过滤器没有上当。',
      fooled: '试到第 {tries} 个陌生网址，找到了误判：{url} 从没存过，{positions} 这几位却恰好全是 1。',
      neverFooled: '试了 {tries} 个陌生网址，一次误判也没有。把位数调小再看看。',
    },
    ask: {
      claims: {
        question: '这个网址的位置是 {positions}。过滤器会说“见过”吗？',
        why: '{answer, select, yes {这几位全是 1，不论是谁置的，过滤器都说见过。} other {第 {zero} 位是 0，有一个 0 就是没见过。}}',
        whyNot: '过滤器不记得网址，只看位。请检查 {positions} 这几位里有没有 0。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '正在查看的位', done: '已置 1', idle: '还是 0', rejected: '重复', marked: '误判' },
  },
  en: {
    name: 'Bloom filter',
    principle: [
      'When even digests take too much room, keep only a row of bits. k hash functions give each URL k positions, and storing it sets them to 1.',
      'One 0 proves that a URL is new. All 1s mean only “probably seen”, since other URLs may have set them. Such a false positive makes the spider miss a page, but it never fetches one twice.',
      'After n URLs the rate is about (1 − e^(−kn/m))^k. Ten bits a URL and k = 7 keep it under 1%.',
    ],
    questions: [
      'Why is “new” always right, while “seen” may be wrong?',
      'Add URLs to the list. Can you find a false positive?',
      'Are more hash functions always better?',
    ],
    code: {
      ...normalising.en.code,
      hash: 'find k positions h1(u) … hk(u)',
      add: 'any is 0: new, set them all to 1',
      drop: 'all are 1: taken as seen, drop it',
      hunt: 'at last, probe with unknown URLs',
    },
    say: {
      ...normalising.en.say,
      hash: 'The hash functions give the positions {positions}. Look at those bits.',
      new: 'Bit {zero} was 0, so this URL is surely new. Set bits {positions} to 1.',
      duplicate: 'Bits {positions} are all 1, so it is taken as seen and dropped. This time that is right.',
      mistaken:
        'Bits {positions} are all 1, yet it was never here! Other URLs set them, and a new page is lost to a false positive.',
      notFooled: 'Probe with {url}, which was never stored. Bit {zero} is 0, so the filter is not fooled.',
      fooled: 'Probe {tries} finds a false positive: {url} was never stored, but bits {positions} are all 1.',
      neverFooled: '{tries} unknown URLs gave no false positive. Try fewer bits.',
    },
    ask: {
      claims: {
        question: 'This URL’s positions are {positions}. Will the filter say “seen”?',
        why: '{answer, select, yes {They are all 1, whoever set them.} other {Bit {zero} is 0, and one 0 is enough.}}',
        whyNot: 'The filter remembers bits, not URLs. Is there a 0 among bits {positions}?',
      },
    },
    labels: YES_OR_NO.en,
    legend: {
      current: 'Bits being read',
      done: 'Set to 1',
      idle: 'Still 0',
      rejected: 'Duplicate',
      marked: 'False positive',
    },
  },
});
