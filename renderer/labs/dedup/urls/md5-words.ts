import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { YES_OR_NO } from '../words.ts';
import { normalising } from './words.ts';

export const md5Words = defineWords<AlgorithmWords>({
  zh: {
    name: 'MD5 化为两个数',
    principle: [
      '网址有长有短，开头又往往相同，原样保存费内存，逐字比较费时间。MD5 能把任意长的网址变成 128 位的摘要，正好切成两个 64 位整数。',
      '判断两个网址是否相同，于是最多只要比较两次：前一个数不等就已经有了答案，相等时才比后一个。前一个数还决定了存放的位置，所以不必和集合里的每一项都比。',
      '不同的网址碰巧摘要相同的机会小到可以忽略（有人故意构造则另当别论）。“网络蜘蛛”里的已访问集合，用的正是这里的代码。',
    ],
    questions: [
      '为什么两个网址最多比较两次就够了？',
      '只差一个字母的两个网址，摘要相像吗？',
      '只存摘要，不存网址，失去了什么？',
    ],
    code: {
      ...normalising.zh.code,
      digest: '(x, y) ← MD5(u) 的前后两半',
      first: '在 x 指向的位置：比较前一个数',
      second: '  相等才比较后一个数',
      drop: '两个都相等：重复，丢弃',
      add: '遇到空位：存入 (x, y)',
    },
    say: {
      ...normalising.zh.say,
      digest: '这 {length} 个字符的 MD5 摘要是 128 位，从中间切开，读作两个整数。',
      equal:
        '{half, plural, =0 {那个位置上是第 {other} 个网址。前一个数相等，还要再比后一个。} other {后一个数也和第 {other} 个网址的相等。}}',
      unequal:
        '那个位置上是第 {other} 个网址。{half, plural, =0 {前一个数就不相等，后一个不必再比} other {后一个数不相等}}，接着看下一个位置。',
      new: '{comparisons, plural, =0 {它该放的位置是空的，一次也不用比较} other {比较 # 次后遇到了空位}}：这是新网址，存入它的两个数。',
      duplicate: '两个数都相等，它就是第 {other} 个网址，丢弃。一共只比较了 {comparisons} 次。',
    },
    ask: {
      second: {
        question: '先和第 {other} 个网址比较前一个数。之后还需要比较后一个数吗？',
        why: '{answer, select, yes {前一个数相等，还不能下结论。} other {前一个数不等，两个网址必定不同。}}',
        whyNot: '看看第 {other} 个网址的前一个数：只有它相等时，才轮到后一个。',
      },
      seen: {
        question: '这个网址是重复的吗？',
        why: '{answer, select, yes {它的两个数和第 {other} 个网址的都相等。} other {集合里没有这一对数。}}',
        whyNot: '在已访问集合里找一找，有没有哪一行的两个数都和它相等。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '当前网址', done: '已存入', marked: '比较过，不相等', rejected: '比较过，相等' },
  },
  en: {
    name: 'MD5 as two numbers',
    principle: [
      'URLs are long and often begin alike, so keeping and comparing them is costly. MD5 turns a URL of any length into a digest of 128 bits, which is just two 64-bit integers.',
      'Two URLs are then told apart in at most two comparisons: the second numbers matter only when the first are equal. The first number also says where the pair is stored, so most of the set is never looked at.',
      'The chance that two URLs share a digest by accident is negligible, though it can be arranged on purpose. The crawler’s visited set is this very code.',
    ],
    questions: [
      'Why are two comparisons enough for two URLs?',
      'Do URLs that differ in one letter have similar digests?',
      'What is lost by keeping only the digests?',
    ],
    code: {
      ...normalising.en.code,
      digest: '(x, y) ← the halves of MD5(u)',
      first: 'where x points: compare first numbers',
      second: '  only if equal, compare the second',
      drop: 'both equal: a duplicate, drop it',
      add: 'an empty place: store (x, y)',
    },
    say: {
      ...normalising.en.say,
      digest: 'The MD5 digest of these {length} characters has 128 bits. Cut it in half and read two integers.',
      equal:
        '{half, plural, =0 {URL {other} lies there. The first numbers are equal, so compare the second.} other {The second number equals that of URL {other} too.}}',
      unequal:
        'URL {other} lies there. {half, plural, =0 {The first numbers differ, so skip the second} other {The second numbers differ}} and try the next place.',
      new: '{comparisons, plural, =0 {Its place is empty, so nothing is compared} one {After one comparison comes an empty place} other {After # comparisons comes an empty place}}. It is new: store its two numbers.',
      duplicate:
        'Both numbers are equal, so this is URL {other} again. It took only {comparisons, plural, one {# comparison} other {# comparisons}}.',
    },
    ask: {
      second: {
        question: 'Its first number is compared with that of URL {other}. Must the second be compared too?',
        why: '{answer, select, yes {The first numbers are equal, which settles nothing yet.} other {The first numbers differ, so the URLs must.}}',
        whyNot: 'Look at the first number of URL {other}. The second matters only if that one is equal.',
      },
      seen: {
        question: 'Is this URL a duplicate?',
        why: '{answer, select, yes {Both its numbers equal those of URL {other}.} other {The set does not hold this pair.}}',
        whyNot: 'Look in the visited set for a row in which both numbers are equal to its own.',
      },
    },
    labels: YES_OR_NO.en,
    legend: { current: 'This URL', done: 'Stored', marked: 'Compared: unequal', rejected: 'Compared: equal' },
  },
});
