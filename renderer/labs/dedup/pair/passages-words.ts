import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { YES_OR_NO } from '../words.ts';

export const passagesWords = defineWords<AlgorithmWords>({
  zh: {
    name: '两页对照',
    principle: [
      '转载很少一字不差：换个标题，改几个词，删掉结尾，整篇的摘要就完全变了。但大段的文字还是原样，把它们标出来，是不是转载便一目了然。比较时不计标点、大小写和繁简，一个英文单词算一个字。',
      '这样逐段对照很准，却只能两篇两篇地做，一万个网页就有五千万对。所以搜索引擎先把每个网页浓缩成很小的特征，再比较特征。',
      '图下方是三种浓缩办法给出的分数：主题概念数共有的词，SimHash 算海明距离，MinHash 估计片段的 Jaccard 相似度。改一改文字，看看哪个先变。行首的“# ”表示标题，“## ”表示小标题，一对“**”表示加粗。',
    ],
    questions: [
      '至少要改多少字，三种方法才都说“不重复”？',
      '打乱句子的顺序，哪个分数变了，哪个没变？',
      '为什么不直接比较整篇文章的 MD5？',
    ],
    code: {
      index: '记下乙中每 n 个连续的字在哪里',
      advance: '从甲的开头往后，乙中没有就跳过',
      extend: '  乙中也有：向后延伸，标为相同',
      total: '统计相同段落所占的比例',
    },
    say: {
      index: '先给乙做一张索引：每 {least} 个连续的字记一条，一共 {runs} 条。',
      own: '从“{opening}”起的 {length} 个字，在乙中找不到足够长的相同文字，跳过。',
      shared: '“{opening}”在乙中也有。两边一起往后比，连续 {length} 个字相同，这是第 {number} 段。',
      total:
        '{passages, plural, =0 {两页没有相同的段落。} other {共有 # 段相同，占甲的 {a}%、乙的 {b}%。}}直接修改文字，看看三个分数怎样变化。',
    },
    ask: {
      occurs: {
        question: '甲接下来是“{opening}”。不计标点，这几个字在乙中连着出现过吗？',
        why: '{answer, select, yes {出现过，而且一直相同到第 {length} 个字。} other {没有，所以这里不是相同段落的开头。}}',
        whyNot: '再到乙中找一找“{opening}”，每个字都要相同，顺序也不能变。',
      },
    },
    labels: YES_OR_NO.zh,
    legend: { current: '正在对照', marked: '相同的段落；判为重复', waiting: '判为不重复' },
  },
  en: {
    name: 'Side by side',
    principle: [
      'A repost is seldom exact. A new title, a few changed words or a lost ending alter its digest entirely. Long passages stay, though, and marking them shows the copy at a glance. Punctuation, case and traditional forms do not count. A unit is a Chinese character or a Latin word.',
      'This is accurate but goes pair by pair, and ten thousand pages make fifty million pairs. So a search engine first shrinks each page to something small, and compares those.',
      'Below the texts are the scores of three such methods: shared concepts, the Hamming distance of SimHash, and the Jaccard similarity that MinHash estimates. Edit a text and see which moves first. “# ” starts a title, “## ” a heading, and “**” surrounds bold words.',
    ],
    questions: [
      'How much must you change before all three say “distinct”?',
      'Which scores move when the sentences are shuffled?',
      'Why not compare the MD5 of the whole text?',
    ],
    code: {
      index: 'index every run of n units in B',
      advance: 'walk through A; skip what B lacks',
      extend: '  B has it: extend, and mark it',
      total: 'add up the shared passages',
    },
    say: {
      index: 'First index B: one entry for each run of {least} units, {runs} in all.',
      own: 'From “{opening}”, {length} units have no match in B that is long enough. Skip them.',
      shared:
        'B has “{opening}” too. The texts go on alike for {length, plural, one {# unit} other {# units}}: passage {number}.',
      total:
        '{passages, plural, =0 {The pages share no passage.} other {Shared passages make up {a}% of A and {b}% of B.}} Edit a text and watch the three scores.',
    },
    ask: {
      occurs: {
        question: 'A goes on with “{opening}”. Punctuation aside, does B hold that run?',
        why: '{answer, select, yes {It does, and they stay alike for {length, plural, one {# unit} other {# units}}.} other {It does not, so no shared passage starts here.}}',
        whyNot: 'Look for “{opening}” in B again. Every unit must match, in order.',
      },
    },
    labels: YES_OR_NO.en,
    legend: { current: 'Being matched', marked: 'Shared; judged duplicates', waiting: 'Judged distinct' },
  },
});
