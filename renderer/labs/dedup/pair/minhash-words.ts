import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { YES_OR_NO } from '../words.ts';

export const minhashWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'MinHash 与 LSH',
    principle: [
      '把文章切成一个个连续 k 个字的片段，两篇文章就成了两个集合，可以用 Jaccard 相似度来衡量：共有的片段数除以全部的片段数。',
      '一个哈希函数相当于把所有片段随机排一次队。每篇文章只记下自己排在最前的片段；两篇记下的相同，当且仅当队首是共有的，而这件事的概率恰好等于相似度。换许多个函数，记下的结果就是签名，相同位置的比例就是相似度的估计。',
      'LSH 把签名分成 b 段，每段 r 个，只要有一整段相同，两篇就落进同一个桶，成为候选。相似度为 s 时，这个概率是 1 − (1 − sʳ)ᵇ，也就是图中的曲线。只有候选才需要细算，所以网页再多也不必两两比较。',
    ],
    questions: [
      '为什么最小值相同的概率正好等于 Jaccard 相似度？',
      '增大 r 或增大 b，曲线各往哪边移？代价是什么？',
      '片段长度取 1，会和哪种方法犯同样的错？',
    ],
    code: {
      shingle: '把两篇文章切成 k 个字的片段',
      least: '每个哈希函数：各记下最小的片段',
      band: '签名分成 b 段，逐段比较',
      skip: '没有一段相同：不必细算',
      verify: '否则算 Jaccard，达到阈值即重复',
    },
    say: {
      window: '宽为 {size} 的窗口每次右移一格，切出第 {number} 个片段“{shingle}”。',
      sets: '照这样切完，甲有 {a} 个不同的片段，乙有 {b} 个。下面把它们各自浓缩成长度为 {length} 的签名。',
      agree: '队首的“{first}”两篇都有，所以它同时是甲和乙的最小值。{number} 个函数里，已有 {agreed} 个相同。',
      differ:
        '队首的“{first}”只有{owner, select, a {甲} other {乙}}有，于是甲记下“{a}”，乙记下“{b}”。{number} 个函数里，仍是 {agreed} 个相同。',
      sameBand: '第 {band} 段的 {rows} 个值全都相同，两篇落进同一个桶，成为候选。',
      otherBand: '第 {band} 段有不同的值，在这一段上两篇落进不同的桶。',
      duplicate:
        '对候选细算：Jaccard = {shared} ÷ {union} = {measure}（签名估计为 {estimate}），达到阈值 {threshold}，判为重复。',
      distinct:
        '对候选细算：Jaccard = {shared} ÷ {union} = {measure}（签名估计为 {estimate}），不到阈值 {threshold}，判为不重复。',
      skipped: '没有一段相同，不必细算就判为不重复。它们真实的 Jaccard 是 {measure}，成为候选的概率是 {chance}。',
    },
    ask: {
      agree: {
        question:
          '第 {number} 个哈希函数把“{first}”排在队首，它{owner, select, both {两篇都有} a {只在甲中} other {只在乙中}}。两个签名的这一位会相同吗？',
        why: '甲记下“{a}”，乙记下“{b}”。只有队首是共有的，两者才相同。',
        whyNot: '每篇只能从自己有的片段里取最小的。想一想，两篇是不是都能取到“{first}”？',
      },
      band: {
        question: '只看第 {band} 段，两篇会落进同一个桶吗？',
        why: '{answer, select, yes {这一段上下两行完全相同。} other {这一段至少有一个值不同。}}',
        whyNot: '这一段的 {rows} 个值要上下全部相同才行，请再比一比。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '正在处理', marked: '两篇共有，或取值相同', waiting: '一篇独有，或取值不同', done: '整段相同' },
  },
  en: {
    name: 'MinHash and LSH',
    principle: [
      'Cut a text into every run of k characters or words, each a shingle. Two texts are then two sets, and their Jaccard similarity is the number of shared shingles over that of all.',
      'A hash function puts all shingles in a random order, and each text notes its own first. They note the same one exactly when the very first is shared, and the chance of that is the similarity. Many functions give a signature, and the share of places that agree is an estimate.',
      'LSH cuts the signature into b bands of r. One equal band puts two texts in a bucket, as candidates. At similarity s that chance is 1 − (1 − sʳ)ᵇ, the curve in the picture. Only candidates are compared, however many pages there are.',
    ],
    questions: [
      'Why is the chance of equal minima the Jaccard similarity?',
      'Which way do a larger r and a larger b move the curve, and at what cost?',
      'With k = 1, whose mistake does it repeat?',
    ],
    code: {
      shingle: 'cut both texts into shingles of k',
      least: 'each function: note each text’s least',
      band: 'compare the signatures band by band',
      skip: 'no band is equal: look no further',
      verify: 'else test Jaccard against the threshold',
    },
    say: {
      window: 'A window of {size} moves one place at a time, and cuts out shingle {number}: “{shingle}”.',
      sets: 'In the end A has {a} different shingles and B has {b}. Now shrink each set to a signature of {length}.',
      agree:
        'Both texts hold “{first}”, the very first, so it is the least of each. {agreed} of {number} agree so far.',
      differ:
        'Only {owner, select, a {A} other {B}} holds “{first}”, so A notes “{a}” and B notes “{b}”. {agreed} of {number} agree so far.',
      sameBand: 'Band {band} is equal throughout, so the texts share a bucket and become candidates.',
      otherBand: 'Band {band} differs, so here the texts go to different buckets.',
      duplicate:
        'Check the candidates: Jaccard = {shared} ÷ {union} = {measure} (estimated {estimate}). That reaches {threshold}: duplicates.',
      distinct:
        'Check the candidates: Jaccard = {shared} ÷ {union} = {measure} (estimated {estimate}). That is under {threshold}: distinct.',
      skipped:
        'No band is equal, so they pass as distinct unchecked. Their true Jaccard is {measure}, and their chance to be candidates {chance}.',
    },
    ask: {
      agree: {
        question:
          'Function {number} puts “{first}” first, which is in {owner, select, both {both texts} a {A only} other {B only}}. Will the signatures agree here?',
        why: 'A notes “{a}” and B notes “{b}”. They agree only when the very first is shared.',
        whyNot: 'Each text takes the least of its own shingles. Can both take “{first}”?',
      },
      band: {
        question: 'By band {band} alone, do the texts share a bucket?',
        why: '{answer, select, yes {Its two rows are the same.} other {At least one of its values differs.}}',
        whyNot: 'All {rows} values must be equal above and below. Compare them again.',
      },
    },
    labels: YES_OR_NO.en,
    legend: { current: 'In hand', marked: 'In both, or equal', waiting: 'In one, or unequal', done: 'An equal band' },
  },
});
