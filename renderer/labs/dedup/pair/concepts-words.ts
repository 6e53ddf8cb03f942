import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { SIDE, YES_OR_NO } from '../words.ts';

export const conceptsWords = defineWords<AlgorithmWords>({
  zh: {
    name: '主题概念',
    principle: [
      '用一个网页里最重要的 m 个词代表它，这些词叫主题概念。两个网页共有的概念多于阈值，就判为重复。',
      '词的权重是五个因子的乘积。tf 是出现的次数；idf = ln(1 + N/df)，越少见的词越大；标签因子 C，标题取 3，小标题取 2，加粗取 1.5；词长因子 L = log₂(1 + 字数)，最多算四个字；词性因子 P，名词取 1，动词取 0.6，其他实词取 0.3，虚词不算。网页不足 50 个时，idf 取自通用语料。',
      '这个办法不看词的顺序，所以不怕改写，却分不清“同一篇文章”和“同一个话题”。',
    ],
    questions: [
      '同一个词放进标题，权重会怎样变？为什么这样设计？',
      '阈值调高或调低，各会犯哪一种错误？',
      '两篇各写各的评测，为什么会被判为重复？',
    ],
    code: {
      weigh: '每个词：w ← tf × idf × C × L × P',
      top: '每页取 w 最大的 m 个词',
      share: '数一数两页共有的概念',
      verdict: '多于阈值：判为重复',
    },
    say: {
      pick: `${SIDE.zh}剩下的词里，“{word}”最重：出现 {tf} 次{tag, plural, =3 {，又在标题里} =2 {，又在小标题里} =1 {} other {，又加了粗}}，权重 {weight}，成为第 {rank} 个概念。`,
      shared: '“{word}”也是乙的第 {place} 个概念，共有的概念增加到 {measure} 个。',
      own: '“{word}”不在乙的前 {count} 个概念里，共有的仍是 {measure} 个。',
      duplicate: '两页共有 {measure} 个概念，多于阈值 {threshold}，判为重复。',
      distinct: '两页共有 {measure} 个概念，没有超过阈值 {threshold}，判为不重复。',
      scant:
        '文字太短，概念数不可能超过阈值 {threshold}，只好逐字比较：{same, select, yes {完全相同，判为重复} other {并不相同，判为不重复}}。',
    },
    ask: {
      heaviest: {
        question: `下面各词后面是它的 tf×idf×C×L×P。哪一个会成为${SIDE.zh}的第 {rank} 个概念？`,
        why: '“{word}”的五个因子乘起来是 {weight}，在剩下的词里最大。',
        whyNot: '“{word}”的权重是 {weight}，还有比它更大的。',
      },
      verdict: {
        question: '阈值是 {threshold}。这两页会被判为重复吗？',
        why: '共有 {measure} 个概念，{answer, select, yes {多于} other {没有超过}} {threshold}。',
        whyNot: '数一数中间的连线。要多于 {threshold} 条才算重复，相等还不够。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '当前的词', waiting: '等待比较', marked: '两页共有', idle: '只有一页有' },
  },
  en: {
    name: 'Topic concepts',
    principle: [
      'A page is represented by its m heaviest words, each called a concept. Two pages that share more of them than a threshold are duplicates.',
      'A weight is the product of five factors. tf counts occurrences. idf = ln(1 + N/df) favours rare words. The tag factor C is 3 in the title, 2 in a heading and 1.5 in bold. L = log₂(1 + characters), counting up to four. P is 1 for a noun, 0.6 for a verb, 0.3 for other content words and 0 for the rest. With under 50 pages, idf comes from general text.',
      'Word order does not count, so rewording does no harm, but one article cannot be told from one topic.',
    ],
    questions: [
      'How does a word’s weight change in the title, and why?',
      'Which mistake comes of a high threshold, and which of a low one?',
      'Why are two independent reviews called duplicates?',
    ],
    code: {
      weigh: 'each word: w ← tf × idf × C × L × P',
      top: 'keep each page’s m heaviest words',
      share: 'count the concepts that they share',
      verdict: 'above the threshold: duplicates',
    },
    say: {
      pick: `“{word}” is the heaviest word left in ${SIDE.en}, with tf {tf}{tag, plural, =3 { and a place in the title} =2 { and a place in a heading} =1 {} other { and bold type}}. At {weight}, it is concept {rank}.`,
      shared: '“{word}” is concept {place} of B too, which makes {measure} shared.',
      own: '“{word}” is not among the top {count} of B. Still {measure} shared.',
      duplicate:
        'They share {measure, plural, one {# concept} other {# concepts}}, more than the threshold of {threshold}: duplicates.',
      distinct:
        'They share {measure, plural, one {# concept} other {# concepts}}, no more than the threshold of {threshold}: distinct.',
      scant:
        'Too few concepts to pass the threshold of {threshold}, so the texts are compared exactly: {same, select, yes {duplicates} other {distinct}}.',
    },
    ask: {
      heaviest: {
        question: `Each word is shown with its tf×idf×C×L×P. Which becomes concept {rank} of ${SIDE.en}?`,
        why: 'The factors of “{word}” multiply to {weight}, the most of those left.',
        whyNot: '“{word}” weighs {weight}, and another weighs more.',
      },
      verdict: {
        question: 'The threshold is {threshold}. Are the pages judged duplicates?',
        why: 'They share {measure}, which is {answer, select, yes {more} other {no more}} than {threshold}.',
        whyNot: 'Count the lines in the middle. It takes more than {threshold}; equal is not enough.',
      },
    },
    labels: YES_OR_NO.en,
    legend: { current: 'This word', waiting: 'Not yet compared', marked: 'Shared', idle: 'On one page only' },
  },
});
