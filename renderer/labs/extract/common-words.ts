import { defineWords, type Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';

const COMMON = defineWords({
  zh: {
    say: {
      split: '去掉脚本和样式，在块级标签和 <br> 处断开，网页上的文字一共分成 {count} 行。',
      begin: '正文从第 {line} 行“{text}”开始。',
      end: '正文到第 {line} 行“{text}”为止。',
      result: '提取完毕：保留 {kept} 行，共 {characters} 个字符；其余 {dropped} 行被丢弃。',
      noBody: '这个网页没有正文：它的文字几乎都是链接和零碎的短句，或者要等脚本运行后才会出现。',
    },
    ask: {
      begin: {
        question: '看看右边的图：保留下来的第一行是哪一行？',
        why: '第 {line} 行是保留下来的第一行，它前面的都被丢弃。',
        whyNot: '{fate, select, kept {这一行确实会保留，但它前面还有要保留的行。} other {这一行会被丢弃。}}',
      },
      end: {
        question: '保留下来的最后一行又是哪一行？',
        why: '第 {line} 行是保留下来的最后一行，它后面的都被丢弃。',
        whyNot: '{fate, select, kept {这一行确实会保留，但它后面还有要保留的行。} other {这一行会被丢弃。}}',
      },
    },
    legend: { current: '正在看', waiting: '像正文', done: '保留', rejected: '丢弃' },
  },
  en: {
    say: {
      split:
        'Without scripts and styles, and broken at block tags and <br>, the page’s text makes {count, plural, one {# line} other {# lines}}.',
      begin: 'The body starts at line {line}, “{text}”.',
      end: 'The body ends with line {line}, “{text}”.',
      result:
        'Done: {kept, plural, one {# line is} other {# lines are}} kept, with {characters} characters, and {dropped} dropped.',
      noBody:
        'This page has no body text: it holds little but links and scraps, or its text only appears when a script runs.',
    },
    ask: {
      begin: {
        question: 'Look at the chart. Which is the first line that is kept?',
        why: 'Line {line} is the first that is kept; all before it are dropped.',
        whyNot: '{fate, select, kept {That line is kept, but so is an earlier one.} other {That line is dropped.}}',
      },
      end: {
        question: 'And which is the last line that is kept?',
        why: 'Line {line} is the last that is kept; all after it are dropped.',
        whyNot: '{fate, select, kept {That line is kept, but so is a later one.} other {That line is dropped.}}',
      },
    },
    legend: { current: 'Being examined', waiting: 'Looks like the body', done: 'Kept', rejected: 'Dropped' },
  },
});

/** Adds the words of the steps that all the methods share. */
export function withCommonWords(own: Localised<AlgorithmWords>): Localised<AlgorithmWords> {
  const join = (language: keyof Localised): AlgorithmWords => ({
    ...own[language],
    say: { ...COMMON[language].say, ...own[language].say },
    ask: { ...COMMON[language].ask, ...own[language].ask },
    legend: { ...COMMON[language].legend, ...own[language].legend },
  });
  return { zh: join('zh'), en: join('en') };
}
