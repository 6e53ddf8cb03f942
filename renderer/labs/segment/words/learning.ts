import type { Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { askCut, COMMON_CODE, COMMON_SAY, METHOD_NAMES } from './common.ts';

export const trellisWords: Localised<AlgorithmWords> = {
  zh: {
    name: '隐马尔可夫模型（HMM）',
    principle: [
      '换一个角度：分词就是给每个字贴标签。B 是词首，M 是词中，E 是词尾，S 是单字成词。标签定了，在每个 E 和 S 后面切一刀就行。',
      '隐马尔可夫模型从切分好的语料里学两种概率：转移概率（一个标签后面跟另一个标签）和发射概率（某个标签下出现某个字）。',
      'Viterbi 算法逐列填表，每一格只保留走到这里的最好路径，并记下它从哪一格来。填完后从最后一列沿记录往回走，就得到概率最大的标签序列。',
      '它不用词典，所以能认出人名等未登录词；但它一次只看一个字，常见的长词反而容易切错。',
    ],
    questions: [
      '为什么 B 后面不可能跟 S？图中哪里体现了这一点？',
      '每一列得分最高的格子，一定在最终路径上吗？',
      '找一个词典里没有、HMM 却切对了的词。',
    ],
    code: {
      sentence: COMMON_CODE.zh.sentence,
      first: '  第一列 ← 初始 + 发射',
      cells: '  对之后每个字、每个状态：',
      column: '    max(前一格 + 转移) + 发射',
      back: '  从最后一列的最高分回溯',
      cut: '  在 E 和 S 之后切开',
      finish: COMMON_CODE.zh.finish,
    },
    say: {
      ...COMMON_SAY.zh,
      first:
        '第一个字“{character}”不可能是词中或词尾。眼下 {state} 的得分最高：初始 {transition} 加发射 {emission}，得 {score}。',
      column:
        '填“{character}”这一列。得分最高的是从 {before} 走到 {state}：前一格 {previous}，加转移 {transition}，加发射 {emission}，得 {score}。',
      last: '句子只能以 E 或 S 结束。“{character}”取 {state} 时得分最高（{score}），从这一格开始回溯。',
      back: '沿着记下的来路往回走一格：“{character}”的标签是 {state}。',
      cut: '{size, plural, =1 {“{word}”的标签是 S，单独成词} other {“{word}”从 B 开始、到 E 结束，是一个词}}。',
    },
    ask: {
      before: {
        question: '“{character}”的 {state} 格应该从前一列的哪一格来？转移的对数概率：{rivals}。',
        why: '从 {before} 来：{previous} 加转移 {transition} 得 {sum}，是两条来路中较大的。',
        whyNot: '从 {before} 来是 {previous} 加 {transition}，得 {sum}。再算算另一条来路。',
      },
      cut: askCut.zh('它最后一个字的标签是 E 或 S。', '看每个字下面的标签：一个词在第一个 E 或 S 处结束。'),
    },
    legend: { current: '正在填的一列', waiting: '已填的格子和来路', done: '最优路径', idle: '落选的格子' },
  },
  en: {
    name: 'Hidden Markov model',
    principle: [
      'Segmenting can be seen as tagging each character: B begins a word, M is in its middle, E ends it, and S is a single. Then cut after every E and S.',
      'A hidden Markov model learns two things from segmented text: the transition probability of one tag after another, and the emission probability of a character under a tag.',
      'The Viterbi algorithm fills a table column by column. Each cell keeps only the best path to it and where that came from. Walking back from the last column gives the most probable tags.',
      'With no dictionary, it can find names and other unknown words. It sees one character at a time, so it often breaks long, common words.',
    ],
    questions: [
      'Why can S never follow B? Where does the picture show it?',
      'Is the best cell of each column always on the final path?',
      'Find a word that is not in the dictionary and that this gets right.',
    ],
    code: {
      sentence: COMMON_CODE.en.sentence,
      first: '  first column ← start + emit',
      cells: '  for each later cell:',
      column: '    max(before + move) + emit',
      back: '  walk back from the best end',
      cut: '  cut after each E and S',
      finish: COMMON_CODE.en.finish,
    },
    say: {
      ...COMMON_SAY.en,
      first:
        'The first character, “{character}”, cannot be M or E. So far {state} is best: start {transition} plus emission {emission} makes {score}.',
      column:
        'Fill the column of “{character}”. Best is {before} to {state}: {previous} plus transition {transition} plus emission {emission} makes {score}.',
      last: 'A sentence ends on E or S. For “{character}”, {state} scores best ({score}), so walk back from there.',
      back: 'Follow the pointer back: “{character}” is tagged {state}.',
      cut: '{size, plural, =1 {“{word}” is tagged S, and stands alone} other {“{word}” runs from B to E, so it is a word}}.',
    },
    ask: {
      before: {
        question: 'Which cell of the last column leads to {state} for “{character}”? Log transitions: {rivals}.',
        why: 'From {before}: {previous} plus {transition} makes {sum}, the larger of the two.',
        whyNot: 'From {before}, {previous} plus {transition} makes {sum}. Work out the other way in.',
      },
      cut: askCut.en('Its last character is tagged E or S.', 'Read the tags: a word ends at the first E or S.'),
    },
    legend: {
      current: 'Column being filled',
      waiting: 'Filled, with its way in',
      done: 'Best path',
      idle: 'Off the path',
    },
  },
};

export const votesWords: Localised<AlgorithmWords> = {
  zh: {
    name: '感知机',
    principle: [
      '词典认得常用词，字的统计认得新词。感知机把两类线索都当作特征，让它们在每个字间投票：权重为正主张断，为负主张连，总和大于 0 就切开。',
      '每个字间有五十多个特征，图中按来源合成八组。权重是学出来的：在切分好的句子上反复练习，答错或答得没把握，就把用到的权重朝正确的方向调一点，最后取整个过程的平均值。',
      '它学到的是训练语料（UD Chinese-GSD）对“词”的理解，切得比较细，如“动物 / 园”。它在同类标准下得分很高，很大程度上是这个原因；换成别的分词标准，它与词典方法大致相当。',
    ],
    questions: [
      '点击一个字间：哪组特征起了决定作用？',
      '找一处它推翻了最大概率路径的地方，它凭的是什么？',
      '“动物园”该不该切开？分词有唯一的正确答案吗？',
    ],
    code: {
      sentence: COMMON_CODE.zh.sentence,
      gaps: '  对每个字间：',
      edge: '    挨着空格、网址：断开',
      weigh: '    总和 ← Σ 各特征的权重',
      cut: '  在总和 > 0 处切开',
      finish: COMMON_CODE.zh.finish,
    },
    say: {
      ...COMMON_SAY.zh,
      weigh:
        '“{x}”与“{y}”之间：主张断的权重共 {forCutting}，主张连的共 {forJoining}，总和 {total}，{verdict, select, cut {大于 0，应当断开} other {不大于 0，应当相连}}。',
      edge: '“{x}”与“{y}”之间挨着空格、网址或表情符号，直接断开。',
      cut: '{size, plural, =1 {“{word}”两侧都要断开，单独成词} other {“{word}”内部的总和都不大于 0，连成一个词}}。',
    },
    ask: { cut: askCut.zh('它后面是第一个要断开的地方。', '从词首往右，找第一个权重总和大于 0 的字间。') },
    legend: { current: '正在看的字间', done: '主张连；切出的词', rejected: '主张断' },
  },
  en: {
    name: 'Perceptron',
    principle: [
      'A dictionary knows common words, and character statistics know new ones. The perceptron takes both as features and lets them vote at each gap: a positive weight is for cutting, a negative one for joining, and a sum above 0 cuts.',
      'Each gap has over fifty features, shown in eight groups. The weights are learnt from segmented sentences: after a wrong or unsure answer, the weights used move a little towards the right one, and in the end they are averaged.',
      'It learns its corpus’s idea of a word (UD Chinese-GSD), which is a fine one, as in 动物 / 园. That is much of why it scores so well on such text. Under other conventions it is about level with dictionary methods.',
    ],
    questions: [
      'Click a gap. Which group of features decided it?',
      'Find where it overrules the most probable path. On what grounds?',
      'Should 动物园 be cut? Is there one right segmentation?',
    ],
    code: {
      sentence: COMMON_CODE.en.sentence,
      gaps: '  for each gap:',
      edge: '    beside a blank or URL: cut',
      weigh: '    sum ← Σ feature weights',
      cut: '  cut where sum > 0',
      finish: COMMON_CODE.en.finish,
    },
    say: {
      ...COMMON_SAY.en,
      weigh:
        'Between “{x}” and “{y}”: {forCutting} for cutting and {forJoining} for joining. The sum is {total}, so {verdict}.',
      edge: 'The gap between “{x}” and “{y}” is beside a blank, an address or an emoji, so it is cut.',
      cut: '{size, plural, =1 {“{word}” is cut on both sides, and stands alone} other {No sum inside “{word}” is above 0, so it is a word}}.',
    },
    ask: {
      cut: askCut.en(
        'After it comes the first gap that is cut.',
        'Going right, find the first gap whose sum is above 0.',
      ),
    },
    legend: { current: 'Gap in view', done: 'For joining; a word', rejected: 'For cutting' },
  },
};

function methodName(names: Record<string, string>): string {
  const cases = Object.entries(names).map(([id, name]) => `${id} {${name}}`);
  return `{method, select, ${cases.join(' ')} other {}}`;
}

export const lineupWords: Localised<AlgorithmWords> = {
  zh: {
    name: '七种方法并排比较',
    principle: [
      '让七种方法切同一句话。它们意见不一致的字间，往往就是歧义或未登录词所在的地方。',
      '有了标准答案就能打分。一个词的两端都与答案一致，才算切对。准确率 = 切对的词数 ÷ 切出的词数，召回率 = 切对的词数 ÷ 答案的词数，F1 是两者的调和平均。',
      '分数也取决于答案的标准：“长江大桥”算一个词还是两个，不同的语料规定不同。一句话说明不了谁更好，可以导入一份较长的答案再比。',
    ],
    questions: [
      '分歧出现在什么样的地方？',
      '把每个字都单独切开，准确率和召回率各是多少？',
      '为搜索引擎建索引，你会选哪种方法？为什么？',
    ],
    code: {
      sentence: COMMON_CODE.zh.sentence,
      answer: '  取出这一句的标准答案',
      row: '  用每种方法切分',
      score: '    对照答案，算 P、R、F1',
      disagree: '  标出意见不一致的字间',
      finish: '汇总全文的结果',
    },
    say: {
      sentence: COMMON_SAY.zh.sentence,
      answer: '标准答案有 {expected} 个词：{result}',
      row: `${methodName(METHOD_NAMES.zh)}切出 {found} 个词：{result}`,
      scored: `${methodName(METHOD_NAMES.zh)}切对 {right} 个词：准确率 {right}/{found} = {precision}%，召回率 {right}/{expected} = {recall}%，F1 = {f1}%。`,
      disagree: '这一句有 {count} 处分歧，第一处在“{first}”。',
      agree: '七种方法在这一句上完全一致。',
      finish: '比较完毕：七种方法共有 {disagreements} 处分歧。',
      finishMany: '{sentences} 句比较完毕，共有 {disagreements} 处分歧。图中是最后一句，全文的结果见“结果”。',
      finishUnshown:
        '文本较长，只逐步演示了 {shown} 句。全部 {sentences} 句共有 {disagreements} 处分歧，全文的结果见“结果”。',
    },
    ask: {
      disagree: {
        question: '从左往右，七种方法第一次出现分歧是在哪个字间？',
        why: '在“{first}”处，有的方法切开，有的方法相连。',
        whyNot: '“{picked}”不是第一处分歧。逐列往下看，找有的切、有的不切的地方。',
      },
    },
    legend: { waiting: '标准答案；未评分的词', done: '切对的词', rejected: '切错的词', marked: '有分歧的字间' },
  },
  en: {
    name: 'All seven, lined up',
    principle: [
      'All seven methods cut the same sentence. Where they disagree there is usually an ambiguity or an unknown word.',
      'Given an answer, they can be scored. A word is right when both its ends match. Precision is right words over words found, recall is right words over the answer’s words, and F1 is their harmonic mean.',
      'Scores also depend on the answer’s convention: corpora differ on whether 长江大桥 is one word. One sentence proves little, so load a longer answer too.',
    ],
    questions: [
      'What kind of place do they disagree at?',
      'If every character stood alone, what would precision and recall be?',
      'Which method would you use to index pages, and why?',
    ],
    code: {
      sentence: COMMON_CODE.en.sentence,
      answer: '  take its answer',
      row: '  cut it by each method',
      score: '    score it: P, R and F1',
      disagree: '  mark where they disagree',
      finish: 'sum up the whole text',
    },
    say: {
      sentence: COMMON_SAY.en.sentence,
      answer: 'The answer has {expected} words: {result}',
      row: `${methodName(METHOD_NAMES.en)} finds {found} words: {result}`,
      scored: `${methodName(METHOD_NAMES.en)} has {right} right: precision {right}/{found} = {precision}%, recall {right}/{expected} = {recall}%, F1 = {f1}%.`,
      disagree: 'Disputed gaps in this sentence: {count}. The first is “{first}”.',
      agree: 'All seven agree on this sentence.',
      finish: 'Done. Gaps where the seven disagree: {disagreements}.',
      finishMany:
        'Done. Disputed gaps in all: {disagreements}. The picture shows the last sentence; Result has the whole text.',
      finishUnshown:
        'The text is long, so only {shown} of its {sentences} sentences were shown. Disputed gaps in all: {disagreements}. See Result.',
    },
    ask: {
      disagree: {
        question: 'From the left, at which gap do the methods first disagree?',
        why: 'At “{first}”, some cut and some join.',
        whyNot: '“{picked}” is not the first. Look down each column for one where only some cut.',
      },
    },
    legend: { waiting: 'Answer, or not scored', done: 'Right word', rejected: 'Wrong word', marked: 'Disputed gap' },
  },
};
