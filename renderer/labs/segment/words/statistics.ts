import type { Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { askCut, COMMON_CODE, COMMON_SAY } from './common.ts';

export const statisticsWords: Localised<AlgorithmWords> = {
  zh: {
    name: '无词典分词（互信息）',
    principle: [
      '不查词典，只数次数：两个字挨在一起的次数远远多于碰巧相邻，它们就很可能属于同一个词。统计来自没有切分过的语料，输入的文本也计算在内。',
      '互信息 mi(x,y) = log₂(N·r(xy) / (r(x)·r(y)))，衡量 x、y 结合得有多紧。其中 r 是出现次数，N 是语料的总字数。',
      't-测试看一个字更“倾向”哪一边。对字串 xyz，t(y) = (r(yz)/r(y) − r(xy)/r(x)) / √(r(yz)/r(y)² + r(xy)/r(x)²)，为正表示 y 倾向右边。t-测试差 Δt = t(x) − t(y) 越大，说明 x、y 越是互相吸引。',
      '两个量按原文献计算；怎样合成一个判断，则是本软件的做法：先各自标准化，再加权相加；只相邻过一次的两个字可能是碰巧，减 0.75；局部峰值加 1.25，局部谷值减 0.5，得分超过阈值就连起来。',
      '它能发现词典里没有的新词，也会把“的一”这类常常相邻的字误当成词。“结果”里把两类分开列出；词典只用来标出哪些是新词，不参与切分。',
    ],
    questions: ['把阈值调高，词会变长还是变短？为什么？', '换一种统计语料，哪些字间的判断变了？', '它找到的“新词”里，哪些其实不是词？为什么会被连起来？'],
    code: {
      count: '统计单字和相邻两字的次数',
      sentence: COMMON_CODE.zh.sentence,
      gaps: '  对每个字间 x·y：',
      edge: '    一侧不是汉字：断开',
      measure: '    得分 ← mi + λ·Δt + 修正',
      cut: '  在得分 ≤ 阈值处切开',
      finish: COMMON_CODE.zh.finish,
    },
    say: {
      ...COMMON_SAY.zh,
      measure: '“{x}{y}”在语料中相邻 {together} 次：互信息 {information}，t-测试差 {difference}{shape, select, peak {，是局部峰值，加分} valley {，是局部谷值，减分} other {}}，得分 {score}。',
      edge: '“{x}”和“{y}”不都是汉字，直接断开。',
      cut: '{size, plural, =1 {“{word}”与两边都连不起来，单独成词} other {“{word}”内部的得分都高于阈值，连成一个词}}。',
      new: '“{word}”内部的得分都高于阈值，连成一个词。词典里没有它：是新词，还是碰巧常挨在一起？',
    },
    ask: { cut: askCut.zh('它后面是第一个连不起来的地方。', '从词首往右，找第一个得分不高于阈值的字间。') },
    legend: { current: '正在看的字间', done: '高于阈值：连', rejected: '不高于阈值：断', marked: '词典里没有的词' },
  },
  en: {
    name: 'Dictionary-free (mutual information)',
    principle: [
      'No dictionary, only counts: two characters that are neighbours far more often than chance probably belong to one word. The counts come from unsegmented text, the input included.',
      'Mutual information, mi(x,y) = log₂(N·r(xy) / (r(x)·r(y))), says how tightly x and y bind. Here r is a count and N the length of the text.',
      'The t-test says which way a character leans. In xyz, t(y) = (r(yz)/r(y) − r(xy)/r(x)) / √(r(yz)/r(y)² + r(xy)/r(x)²) is positive when y leans right. The larger the t-test difference Δt = t(x) − t(y), the more x and y lean together.',
      'The two measures are the published ones. Combining them is our own: standardise both, add them with a weight, take 0.75 off for a pair seen only once, add 1.25 at a local peak, take 0.5 off in a valley, and join above a threshold.',
      'It finds new words, and also frequent pairs that are not words, such as 的一. Result lists them apart. The dictionary only marks which words are new, and decides no cut.',
    ],
    questions: ['Does a higher threshold give longer or shorter words? Why?', 'Which gaps change when the counts come from another text?', 'Which of its new words are not words, and why were they joined?'],
    code: {
      count: 'count characters and pairs',
      sentence: COMMON_CODE.en.sentence,
      gaps: '  for each gap x·y:',
      edge: '    not both Chinese: cut',
      measure: '    score ← mi + λ·Δt ± bonus',
      cut: '  cut where score ≤ threshold',
      finish: COMMON_CODE.en.finish,
    },
    say: {
      ...COMMON_SAY.en,
      measure: '“{x}{y}” has a count of {together}: mutual information {information}, t-test difference {difference}{shape, select, peak {, a local peak} valley {, a valley} other {}}. Its score is {score}.',
      edge: '“{x}” and “{y}” are not both Chinese characters, so the gap is cut.',
      cut: '{size, plural, =1 {“{word}” joins neither neighbour, and stands alone} other {Every gap in “{word}” scores above the threshold, so it is a word}}.',
      new: 'Every gap in “{word}” scores above the threshold. It is not in the dictionary: a new word, or just frequent neighbours?',
    },
    ask: { cut: askCut.en('After it comes the first gap that does not join.', 'Going right, find the first gap whose score is not above the threshold.') },
    legend: { current: 'Gap in view', done: 'Above the threshold: join', rejected: 'Not above: cut', marked: 'Not in the dictionary' },
  },
};

export const graphWords: Localised<AlgorithmWords> = {
  zh: {
    name: '最大概率路径（词图）',
    principle: [
      '最大匹配一次只看一个词。词图把句子里所有能查到的词都列出来：每个字间是一个结点，每个词是一条边，从句首到句末的每条路径就是一种切法。',
      '一个词的概率是它的词频除以总词频，一种切法的概率是各词概率之积。取负对数作为“代价”，求积就变成了求和：最可能的切法就是总代价最小的路径。',
      '路径多得数不过来，但用动态规划只需扫一遍：从句末往前，每个结点记下“从这里到句末的最小代价”，前面的结点直接拿来用。',
      '它又快又稳，本软件其他实验都用它分词。弱点是只认词典里的词，而且不看上下文。',
    ],
    questions: ['为什么要把概率取负对数？', '在“词典”里把“研究生”的词频调到多大，路径才会改变？', '动态规划省掉了哪些重复计算？'],
    code: {
      sentence: COMMON_CODE.zh.sentence,
      graph: '  查出所有的词，连成词图',
      nodes: '  从右往左，对每个结点 i：',
      best: '    f(i) ← min 代价(i,j) + f(j)',
      cut: '  从句首沿最优的边切到句末',
      finish: COMMON_CODE.zh.finish,
    },
    say: {
      ...COMMON_SAY.zh,
      graph: '把句中所有的词画成边：共 {edges} 条，其中多字词 {long} 条。越常用的词，代价越小。',
      only: '从“{word}”出发只有一条边：它的代价 {cost} 加上后面的 {rest}，得 {sum}。',
      best: '从“{character}”出发有 {count} 条边，走“{word}”最省：它的代价 {cost} 加上后面的 {rest}，得 {sum}。',
      cut: '沿着这个结点记下的最优边走，切下“{word}”。',
    },
    ask: {
      best: {
        question: '从“{character}”出发，走哪个词到句末的总代价最小？点击这个词结束处的结点。',
        why: '“{word}”的代价 {cost} 加上后面的 {rest} 得 {sum}，是最小的。',
        whyNot: '走“{word}”要 {cost} + {rest} = {sum}，还有更省的走法。',
      },
      cut: askCut.zh('它是这个结点记下的最优边。', '从上一刀所在的结点出发，沿没有被淘汰的那条边走。'),
    },
    legend: { current: '刚选出的边', waiting: '各结点的最优边', rejected: '被淘汰的边', done: '最终路径', idle: '还没比较' },
  },
  en: {
    name: 'Most probable path (word graph)',
    principle: [
      'Maximum matching sees one word at a time. The word graph holds every dictionary word in the sentence: gaps are nodes, words are edges, and each path from start to end is one segmentation.',
      'A word’s probability is its frequency over the total, and a path’s is the product. With negative logarithms as costs, the most probable path is the cheapest one.',
      'There are too many paths to list, but dynamic programming needs one pass: going backwards, each node keeps the least cost from there to the end, for earlier nodes to use.',
      'It is quick and steady, and the other labs use it. It knows only dictionary words, and ignores context.',
    ],
    questions: ['Why take negative logarithms?', 'Under Dictionary, how frequent must 研究生 be before the path changes?', 'What repeated work does dynamic programming save?'],
    code: {
      sentence: COMMON_CODE.en.sentence,
      graph: '  link all its words in a graph',
      nodes: '  for each node i, from the end:',
      best: '    f(i) ← min cost(i,j) + f(j)',
      cut: '  cut along the best edges',
      finish: COMMON_CODE.en.finish,
    },
    say: {
      ...COMMON_SAY.en,
      graph: 'Draw every word as an edge: {edges} in all, {long} of them longer than a character. A commoner word costs less.',
      only: 'One edge leaves “{word}”: its cost {cost} plus {rest} for the rest makes {sum}.',
      best: '{count} edges leave “{character}”, and “{word}” is cheapest: its cost {cost} plus {rest} for the rest makes {sum}.',
      cut: 'Follow the best edge kept at this node, and cut off “{word}”.',
    },
    ask: {
      best: {
        question: 'Which word from “{character}” gives the least cost to the end? Click the node where it ends.',
        why: '“{word}” costs {cost}, plus {rest} for the rest: {sum}, the least.',
        whyNot: '“{word}” makes {cost} + {rest} = {sum}. There is a cheaper way.',
      },
      cut: askCut.en('It is the best edge of its node.', 'From the last cut, follow the edge that was not rejected.'),
    },
    legend: { current: 'Just chosen', waiting: 'Best edge of its node', rejected: 'Rejected', done: 'Final path', idle: 'Not compared yet' },
  },
};
