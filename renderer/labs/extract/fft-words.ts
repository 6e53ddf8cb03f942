import { METHOD_NAMES } from '../../../shared/labs/extract.ts';
import { defineWords } from '../../../shared/words.ts';
import { withCommonWords } from './common-words.ts';

export const fftWords = withCommonWords(
  defineWords({
    zh: {
      name: METHOD_NAMES.fft.zh,
      principle: [
        '把源代码看成一段信号：成句的文字记 1，标签、链接和没有标点的短语记 0。正文是一长串平稳的 1，导航几乎全是 0，评论区则在 0 和 1 之间来回跳。',
        '把信号切成等长的窗口，用 FFT 求出每个窗口的频谱。平稳的窗口只有最低频的成分，来回跳的窗口高频成分多，两者的频谱相距很远。',
        '再给每一个区间算权重：区间内的窗口彼此越像、与区间外的越不像，权重越大。图中三角形的每一格就是一个区间，从它向左下、右下各画一条线，就落在区间的两端。权重最大的区间就是正文。',
      ],
      questions: [
        '正文窗口和评论窗口的频谱有什么不同？',
        '窗口加长以后，正文的边界变得更准还是更粗？为什么？',
        '这个方法完全不看文字的内容，这有什么好处和坏处？',
      ],
      code: {
        split: '把网页的文字分成行',
        signal: '信号 ← 成句的文字记 1，其余记 0',
        spectrum: '对每个窗口：频谱 ← |FFT(窗口)|',
        weigh: '对每个强于平均的区间：',
        weight: '  权重 ← 内外的差异 − 各自的差异',
        best: '取权重最大的区间',
        keep: '保留落在其中的行',
      },
      say: {
        signal: '去掉属性后的源代码变成了长 {length} 的 0/1 信号，每 {size} 个字符一个窗口，共 {count} 个。',
        silent: '第 {window} 个窗口里没有成句的文字，信号为 0，频谱一片空白。',
        steady: '第 {window} 个窗口有 {percent}% 是文字，信号平稳，频谱集中在最低频。',
        choppy: '第 {window} 个窗口有 {percent}% 是文字，夹杂着标签，频谱散向高频。',
        record: '从第 {from} 个窗口开始的区间里，到第 {to} 个为止的最重，权重 {weight}，是目前最大的。',
        lighter: '从第 {from} 个窗口开始的区间，权重最大是 {weight}，没有超过此前的 {best}。',
        weak: '从第 {from} 个窗口开始的区间，信号都不比全页平均强，不必考虑。',
        best: '所有区间里，第 {from} 到第 {to} 个窗口的权重最大：它们彼此最像，又和页面其余部分最不像。',
      },
      ask: {
        kept: {
          question: '找到三角形里颜色最浓的一格。下面哪一行落在它的区间里？',
          why: '它落在第 {from} 到第 {to} 个窗口之间，这是权重最大的区间。',
          whyNot: '这一行不在权重最大的区间里。从最浓的一格向左下、右下各画一条线看看。',
        },
      },
      legend: {},
    },
    en: {
      name: METHOD_NAMES.fft.en,
      principle: [
        'Read the source as a signal: 1 for the text of sentences, 0 for tags, links and unpunctuated labels. The body is a long, steady run of ones, menus are nearly all zeros, and comments jump between the two.',
        'Cut the signal into windows and find each one’s spectrum with the FFT. A steady window has only the lowest frequency and a jumpy one has many high ones, so their spectra lie far apart.',
        'Then weigh every interval: the more its windows are like each other and unlike those outside, the heavier it is. Each cell of the triangle is an interval, and lines drawn down from it to the left and right reach its ends. The heaviest interval is the body.',
      ],
      questions: [
        'How does the spectrum of a body window differ from that of a comment?',
        'Do longer windows make the body’s edges sharper or rougher, and why?',
        'This method never reads the words. What does it gain and lose by that?',
      ],
      code: {
        split: 'split the page’s text into lines',
        signal: 'signal ← 1 for sentences, 0 for the rest',
        spectrum: 'each window: spectrum ← |FFT(window)|',
        weigh: 'each interval stronger than average:',
        weight: '  weight ← distance across − within',
        best: 'take the heaviest interval',
        keep: 'keep the lines that lie in it',
      },
      say: {
        signal:
          'Without attributes, the source becomes a signal of {length} ones and zeros. Windows of {size} characters make {count} in all.',
        silent: 'Window {window} holds no text of a sentence. Its signal is 0 and its spectrum empty.',
        steady:
          'Window {window} is {percent}% text. Its signal is steady, so its spectrum gathers at the lowest frequency.',
        choppy: 'Window {window} is {percent}% text, broken by tags, so its spectrum spreads to higher frequencies.',
        record:
          'Of the intervals that start at window {from}, the one up to window {to} is heaviest, at {weight}: the best so far.',
        lighter: 'Intervals that start at window {from} weigh at most {weight}, which does not beat {best}.',
        weak: 'No interval that starts at window {from} is stronger than the page’s average, so none counts.',
        best: 'Windows {from} to {to} weigh most: they are most like each other, and least like the rest of the page.',
      },
      ask: {
        kept: {
          question: 'Find the strongest cell of the triangle. Which of these lines lies in its interval?',
          why: 'It lies within windows {from} to {to}, the heaviest interval.',
          whyNot:
            'That line is outside the heaviest interval. Draw lines down to the left and right from the strongest cell.',
        },
      },
      legend: {},
    },
  }),
);
