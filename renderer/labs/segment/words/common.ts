import type { MethodId } from '../../../../shared/labs/segment/methods.ts';
import { defineWords } from '../../../../shared/words.ts';

/** Short names, for rows and columns. */
export const METHOD_NAMES = defineWords<Record<MethodId, string>>({
  zh: { fmm: '正向匹配', bmm: '逆向匹配', bimm: '双向匹配', mi: '互信息', dag: '最大概率', hmm: 'HMM', perceptron: '感知机' },
  en: { fmm: 'Forward', bmm: 'Backward', bimm: 'Both ways', mi: 'MI', dag: 'Word graph', hmm: 'HMM', perceptron: 'Perceptron' },
});

/** The narration of the steps that every method shares. */
export const COMMON_SAY = defineWords({
  zh: {
    sentence: '取出第 {number} 句“{text}”，共 {size} 个字（一个数、英文单词或网址只算一个字）。',
    blank: '空格只起分隔作用，跳过。',
    finish: '切分完毕，共 {words} 个词：{result}',
    finishMany: '{sentences} 句全部切分完毕，共 {words} 个词。图中是最后一句，全文见“结果”。',
    finishUnshown: '文本较长，只逐步演示了 {shown} 句。全部 {sentences} 句都已用同样的方法切完，共 {words} 个词，见“结果”。',
  },
  en: {
    sentence: 'Take sentence {number}, “{text}”: {size} characters, counting a number, Latin word or URL as one.',
    blank: 'A blank only separates words. Skip it.',
    finish: 'Done, with {words} words: {result}',
    finishMany: 'Every sentence is cut, into {words} words in all. The picture shows the last; Result has the whole text.',
    finishUnshown: 'The text is long, so only {shown} of its {sentences} sentences were shown. All are cut, into {words} words: see Result.',
  },
});

export const COMMON_CODE = defineWords({
  zh: { sentence: '对文本中的每一句：', finish: '输出全部的词' },
  en: { sentence: 'for each sentence:', finish: 'output the words' },
});

/** The exercise of placing the next cut, given the reason for the right answer and a hint towards it. */
export const askCut = defineWords<(why: string, hint: string) => { question: string; why: string; whyNot: string }>({
  zh: (why, hint) => ({
    question: '下一刀切在哪里？点击图中两字之间的位置。',
    why: `切下“{candidate}”。${why}`,
    whyNot: `“{candidate}”{fit, select, short {切早了} other {切晚了}}。${hint}`,
  }),
  en: (why, hint) => ({
    question: 'Where does the next cut go? Click between two characters.',
    why: `“{candidate}” is cut off. ${why}`,
    whyNot: `“{candidate}” is {fit, select, short {too short} other {too long}}. ${hint}`,
  }),
});
