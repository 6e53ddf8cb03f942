import { METHOD_NAMES } from '../../../shared/labs/extract.ts';
import { defineWords } from '../../../shared/words.ts';
import { withCommonWords } from './common-words.ts';

export const lineBlockWords = withCommonWords(
  defineWords({
    zh: {
      name: METHOD_NAMES['line-block'].zh,
      principle: [
        '去掉标签以后，正文是一大片连在一起的文字，而导航和广告又短又散，中间隔着许多空行。',
        '从每一行起连取三行，叫作一个行块。把各个行块的字数依次画出来，就是行块分布：字数骤升过阈值的地方是起点，骤降到零的地方是终点，最高峰所在的那一段就是正文。',
        '压缩过的网页没有换行，所以这里按块级标签来分行，连续几个标签之间留下空行。它只需从头到尾扫一遍，非常快，但分不清正文和紧跟其后的评论。',
      ],
      questions: [
        '为什么要三行合起来数，而不是一行一行地数？',
        '阈值调得太高或太低，各会出什么错？',
        '这个方法多提取了哪些行？为什么？',
      ],
      code: {
        split: '把网页的文字分成行',
        rows: '去掉标签，留下空行',
        scan: '对每个 i：Y(i) ← 连续三行的字数',
        rise: '  Y 升过阈值：一段从这里开始',
        fall: '  Y 降到 0：这一段结束',
        keep: '保留最高峰所在的一段',
      },
      say: {
        rows: '标签去掉后留下了空行，连同空行一共 {count} 行。从上往下数每个行块的字数，阈值是 {threshold}。',
        lowRows: '连同空行一共 {count} 行。这个网页很短，没有行块能达到设定的阈值，就改用最大值 {threshold}。',
        low: '第 {line} 行“{text}”附近，行块最多 {height} 字，没到阈值 {threshold}。',
        rise: '到第 {line} 行“{text}”，行块骤升到 {height} 字，达到了阈值 {threshold}：一段候选正文开始了。',
        high: '第 {line} 行“{text}”之后，行块的字数还没有降到 0，这一段继续。',
        fall: '第 {line} 行“{text}”之后连着三个空行，行块降到 0，这一段结束，最高 {peak} 字。',
        spike: '第 {line} 行“{text}”让行块升到 {height} 字，随即又降到 0，自成一段。',
        highest: '一共找到 {count} 段，保留最高峰（{peak} 字）所在的那一段。',
      },
      ask: {
        kept: {
          question: '下面哪一行会被保留？',
          why: '它在最高峰（{peak} 字）所在的那一段里。',
          whyNot: '这一行不在最高峰所在的那一段里。',
        },
      },
      legend: {
        waiting: '候选的一段',
        marked: '阈值',
      },
    },
    en: {
      name: METHOD_NAMES['line-block'].en,
      principle: [
        'With the tags stripped, the body is one large patch of text, while menus and adverts are short and scattered among blank rows.',
        'Three rows in a row are a line block. Plot each block’s length: a stretch starts where the curve rises past a threshold and ends where it falls to zero, and the stretch with the highest point is the body.',
        'Minified pages have no line breaks, so rows are made at block tags, and several tags together leave blank rows. One pass is enough, which is very fast, but it cannot tell the body from comments that follow closely.',
      ],
      questions: [
        'Why count three rows together rather than one?',
        'What goes wrong when the threshold is too high, or too low?',
        'Which extra lines did this method keep, and why?',
      ],
      code: {
        split: 'split the page’s text into lines',
        rows: 'strip the tags, leaving blank rows',
        scan: 'each i: Y(i) ← characters in 3 rows',
        rise: '  Y passes the threshold: a hill starts',
        fall: '  Y falls to 0: the hill ends',
        keep: 'keep the hill with the highest point',
      },
      say: {
        rows: 'The stripped tags leave blank rows, making {count} rows in all. Each line block is counted from the top, against a threshold of {threshold}.',
        lowRows:
          'There are {count} rows with the blank ones. No line block of this short page reaches the chosen threshold, so the highest, {threshold}, stands in.',
        low: 'Around line {line}, “{text}”, the blocks hold at most {height} characters, short of {threshold}.',
        rise: 'At line {line}, “{text}”, the blocks leap to {height} characters and reach the threshold of {threshold}. A hill starts.',
        high: 'After line {line}, “{text}”, the blocks have not fallen to 0, so the hill goes on.',
        fall: 'Three blank rows follow line {line}, “{text}”. The blocks fall to 0, and the hill ends with a peak of {peak}.',
        spike:
          'Line {line}, “{text}”, lifts the blocks to {height} and they fall straight back to 0: a hill of its own.',
        highest:
          '{count, plural, one {There is one hill} other {There are # hills}}. The one with the highest point, {peak}, is kept.',
      },
      ask: {
        kept: {
          question: 'Which of these lines is kept?',
          why: 'It lies on the hill with the highest point, {peak}.',
          whyNot: 'That line is not on the hill with the highest point.',
        },
      },
      legend: {
        waiting: 'A hill',
        marked: 'Threshold',
      },
    },
  }),
);
