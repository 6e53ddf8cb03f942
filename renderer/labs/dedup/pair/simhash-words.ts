import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { SIDE } from '../words.ts';

export const simhashWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'SimHash',
    principle: [
      '普通的哈希，改一个字就面目全非。SimHash 正相反：文章相近，指纹也相近。',
      '可以把它看成 64 场投票。每个词有一个 64 位的哈希，某一位是 1 就给那一位加上自己的权重，是 0 就减去；权重取 (1 + ln tf) × idf，四舍五入。投完以后，总分为正的位记 1，其余记 0。换掉几个词，只有原本票数接近的那几位会翻转。',
      '两个指纹的海明距离不超过阈值，就判为重复。毫不相干的文章，距离在 32 上下。几十亿个网页的搜索引擎常把阈值定为 3；这里的文章短、数量少，所以放得宽一些。',
    ],
    questions: [
      '哪些位最容易因为改动而翻转？',
      '为什么不相干的两篇文章，距离在 32 左右而不是 64？',
      '文章越短，SimHash 越不稳定，为什么？',
    ],
    code: {
      vote: '每个词的每一位：1 加权重，0 减权重',
      sign: '总分为正的位记 1，其余记 0',
      distance: 'd ← 两个指纹不同的位数',
      verdict: 'd ≤ 阈值：判为重复',
    },
    say: {
      vote: `${SIDE.zh}的词“{word}”带着权重 {weight} 给 64 位投票。例如第 {column} 位是 {bit}，就{bit, plural, =1 {加上} other {减去}} {weight}，从 {before} 变成 {after}。`,
      rest: `${SIDE.zh}还有 {rest} 个较轻的词，也照这样一一投完。`,
      sign: `第 {column} 位的总分是 {sum}，{bit, plural, =1 {大于 0} other {不大于 0}}，所以${SIDE.zh}的指纹这一位记 {bit}。`,
      signs: '再定下八位：柱子朝上记 1，否则记 0。第 {column} 位的总分是 {sum}，记 {bit}。',
      differ: '第 {column} 位，甲是 {a}，乙是 {b}，海明距离加到 {distance}。',
      duplicate: '64 位里有 {measure} 位不同，没有超过阈值 {threshold}，判为重复。',
      distinct: '64 位里有 {measure} 位不同，超过了阈值 {threshold}，判为不重复。',
      scant:
        '有一页没有实词可以投票，只好逐字比较：{same, select, yes {完全相同，判为重复} other {并不相同，判为不重复}}。',
    },
    ask: {
      sum: {
        question:
          '第 {column} 位现在是 {before} 分。下一个词“{word}”的权重是 {weight}，它的哈希在这一位是 {bit}。投票后是多少分？',
        why: '这一位是 {bit}，所以{bit, plural, =1 {加上} other {减去}} {weight}，得到 {after}。',
        whyNot: '不是 {picked}。哈希位是 1 就加权重，是 0 则要减，而不是不变。',
      },
      sign: {
        question: '第 {column} 位的总分是 {sum}。指纹的这一位是几？',
        why: '{sum} {bit, plural, =1 {大于} other {不大于}} 0，所以记 {bit}。',
        whyNot: '不是 {picked}。指纹的一位只能是 0 或 1，只看总分是不是正数。',
      },
    },
    legend: { current: '正在讲的一位', done: '1，或总分为正', idle: '0，或总分不为正', rejected: '两个指纹不同' },
  },
  en: {
    name: 'SimHash',
    principle: [
      'An ordinary hash changes entirely with one character. SimHash does the opposite: similar texts get a similar fingerprint.',
      'Think of 64 votes. Each word has a 64-bit hash, and adds its weight to each column where it has a 1 and takes it away where it has a 0. The weight is (1 + ln tf) × idf, rounded. A column with a positive sum gives a 1. Changing a few words flips only the close votes.',
      'Texts whose Hamming distance is within a threshold are duplicates. Unrelated texts lie about 32 apart. Over billions of pages the usual threshold is 3; these texts are short and few, so it is looser here.',
    ],
    questions: [
      'Which bits does an edit flip most easily?',
      'Why do unrelated texts lie 32 apart, and not 64?',
      'Why is SimHash less steady on short texts?',
    ],
    code: {
      vote: 'each word, each bit: 1 adds, 0 subtracts',
      sign: 'a positive sum gives 1, any other 0',
      distance: 'd ← the bits in which they differ',
      verdict: 'd ≤ threshold: duplicates',
    },
    say: {
      vote: `“{word}” of ${SIDE.en} votes on all 64 bits with weight {weight}. Its bit {column}, say, is {bit}, so that sum goes from {before} to {after}.`,
      rest: `The {rest} lighter words of ${SIDE.en} vote in the same way.`,
      sign: `Column {column} adds up to {sum}, which is {bit, plural, =1 {positive} other {not positive}}, so that bit of ${SIDE.en} is {bit}.`,
      signs: 'Eight more bits: a bar that points up gives 1. Column {column} adds up to {sum}, and gives {bit}.',
      differ: 'In bit {column}, A has {a} and B has {b}. The Hamming distance is now {distance}.',
      duplicate: '{measure} of the 64 bits differ, within the threshold of {threshold}: duplicates.',
      distinct: '{measure} of the 64 bits differ, past the threshold of {threshold}: distinct.',
      scant:
        'One page has no content word to vote, so the texts are compared exactly: {same, select, yes {duplicates} other {distinct}}.',
    },
    ask: {
      sum: {
        question:
          'Column {column} stands at {before}. The next word, “{word}”, weighs {weight} and has a {bit} there. What is the new sum?',
        why: 'The bit is {bit}, so {bit, plural, =1 {add} other {subtract}} {weight} to get {after}.',
        whyNot: 'Not {picked}. A 1 adds the weight, and a 0 subtracts it rather than doing nothing.',
      },
      sign: {
        question: 'Column {column} adds up to {sum}. What is that bit of the fingerprint?',
        why: '{sum} is {bit, plural, =1 {positive} other {not positive}}, so the bit is {bit}.',
        whyNot: 'Not {picked}. A bit is 0 or 1, and depends only on whether the sum is positive.',
      },
    },
    legend: {
      current: 'The bit in question',
      done: '1, or a positive sum',
      idle: '0, or any other sum',
      rejected: 'The prints differ',
    },
  },
});
