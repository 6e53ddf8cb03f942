import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { YES_OR_NO } from '../words.ts';
import { normalising } from './words.ts';

export const slotsWords = defineWords<AlgorithmWords>({
  zh: {
    name: '字符编码哈希',
    principle: [
      '蜘蛛每遇到一个链接，都要问一句“抓过没有”。同一个地址可以有许多写法，所以先做规范化：协议和主机名改为小写，消去 . 和 ..，去掉默认端口和 # 之后的部分。路径是区分大小写的，不能改。',
      '和所有旧网址逐个比较太慢。把每个字符的编码乘以它的位置再相加，除以槽数 S 取余，就得到槽号。相同的网址一定落进同一个槽，所以只需在这个槽里找。',
      '反过来却不成立：不同的网址也可能同槽，这叫冲突。同槽的网址连成一条链，要逐字比较才能下结论。槽越多，链越短；S 取质数，网址会分得更均匀。',
    ],
    questions: [
      '两个网址落进同一个槽，为什么还不能说它们重复？',
      '如果不乘位置 k，/ab 和 /ba 会怎样？',
      '把槽数改成 1 和 101，比较次数各是多少？',
    ],
    code: {
      ...normalising.zh.code,
      sum: 'sum ← Σ k × 第 k 个字符的编码',
      slot: 'A ← sum mod S',
      compare: '对槽 A 里的每个网址 v：',
      drop: '  若 v = u：重复，丢弃',
      add: '都不相同：把 u 接到链尾',
    },
    say: {
      ...normalising.zh.say,
      sum: '把 {length} 个字符的编码分别乘以各自的位置，加起来得到 {sum}。',
      slot: '{sum} 除以 {slots} 余 {slot}，所以去 {slot} 号槽找。{held, plural, =0 {那里是空的。} other {那里已经有 # 个网址。}}',
      collision: '和第 {other} 个网址逐字比较，并不相同。它们只是碰巧都落在 {slot} 号槽，这是一次冲突。',
      duplicate: '和第 {other} 个网址逐字比较，完全相同：这个地址已经见过，丢弃。',
      add: '{slot} 号槽里没有相同的，这是新网址。把它接到链尾，链长变为 {length}。',
    },
    ask: {
      slot: {
        question: '加权和是 {sum}，一共 {slots} 个槽。这个网址该去几号槽？',
        why: '{sum} = {slots} × {quotient} + {slot}，余数就是槽号。',
        whyNot: '不是 {picked}。槽号是余数：算一算 {sum} − {slots} × {quotient}。',
      },
      same: {
        question: '第 {other} 个网址也在 {slot} 号槽。当前网址和它重复吗？',
        why: '{answer, select, yes {规范化之后，两个网址一字不差。} other {槽号相同，网址却不同，这只是冲突。}}',
        whyNot: '同槽不说明问题。请把规范化之后的网址和第 {other} 个逐字比一比，注意大小写。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '当前网址和它的槽', done: '已存入', marked: '冲突：同槽但不同', rejected: '重复' },
  },
  en: {
    name: 'Character-code hash',
    principle: [
      'For every link, a spider asks whether it has been there. One address has many spellings, so first normalise it: scheme and host in lower case, no dot segments, default port or fragment. The path is case-sensitive and stays.',
      'Comparing with every old URL is too slow. Multiply each character’s code by its place, add up, and take the remainder by the number of slots S. Equal URLs must land in one slot, so only that slot is searched.',
      'The reverse does not hold: different URLs may share a slot, which is a collision. They form a chain and are compared whole. More slots make shorter chains, and a prime S spreads URLs more evenly.',
    ],
    questions: [
      'Why does sharing a slot not prove that two URLs are the same?',
      'Without the factor k, what happens to /ab and /ba?',
      'How many comparisons do 1 slot and 101 slots take?',
    ],
    code: {
      ...normalising.en.code,
      sum: 'sum ← Σ k × code of character k',
      slot: 'A ← sum mod S',
      compare: 'for each URL v in slot A:',
      drop: '  if v = u: a duplicate, drop it',
      add: 'none equal: append u to the chain',
    },
    say: {
      ...normalising.en.say,
      sum: 'Multiply the codes of its {length} characters by their places. They add up to {sum}.',
      slot: '{sum} mod {slots} is {slot}, so look in slot {slot}. {held, plural, =0 {It is empty.} one {It holds one URL.} other {It holds # URLs.}}',
      collision: 'Compared with URL {other}, it differs. They only happen to share slot {slot}: a collision.',
      duplicate: 'Compared with URL {other}, it is the same. This address has been seen, so drop it.',
      add: 'Nothing in slot {slot} equals it, so it is new. Append it; the chain is now {length} long.',
    },
    ask: {
      slot: {
        question: 'The sum is {sum} and there are {slots} slots. Which slot does this URL go to?',
        why: '{sum} = {slots} × {quotient} + {slot}, and the remainder is the slot.',
        whyNot: 'Not {picked}. The slot is the remainder: work out {sum} − {slots} × {quotient}.',
      },
      same: {
        question: 'URL {other} is in slot {slot} too. Is this one a duplicate of it?',
        why: '{answer, select, yes {Once normalised, they match in every character.} other {The slot is the same but the URL is not: only a collision.}}',
        whyNot: 'The slot proves nothing. Compare the normalised URL with URL {other}, minding case.',
      },
    },
    labels: YES_OR_NO.en,
    legend: { current: 'This URL and its slot', done: 'Stored', marked: 'Collision', rejected: 'Duplicate' },
  },
});
