import { METHOD_NAMES } from '../../../shared/labs/extract.ts';
import { defineWords } from '../../../shared/words.ts';
import { withCommonWords } from './common-words.ts';

export const combinedWords = withCommonWords(
  defineWords({
    zh: {
      name: METHOD_NAMES.combined.zh,
      principle: [
        '前四种方法各盯着一种线索，也就各有看走眼的时候。综合判别把许多线索放在一起：文字（长短、标点、链接）、标签、类名（如 content、comment），还有位置（离标题多远、同一模板的行有多少字）。',
        '每条线索该信几分，不是人定的，而是从两百多个标好正文的真实网页里学出来的：许多棵小决策树各打一个分，加起来换算成概率。',
        '第二轮再参考邻居：夹在正文中间的小标题多半也是正文，远离正文的长句多半不是。文章下面的评论不算正文，论坛里的回帖却算。本软件其他地方用到的正文，都是这样提取的。',
      ],
      questions: [
        '点一条评论：是哪一类线索把它和正文分开的？',
        '第二轮改变了哪些行的结论？改得对吗？',
        '从样本里学出来的方法，遇到什么样的网页可能失灵？',
      ],
      code: {
        split: '把网页的文字分成行',
        kind: '判断这是文章还是论坛帖子',
        vote: '对每一行：决策树按线索打分',
        review: '参考邻居的得分，再调整一轮',
        keep: '保留概率过线的行，去掉重复的',
      },
      say: {
        article: '这一页看起来不是论坛帖子，所以评论不算正文。接下来为每一行收集 {clues} 条线索。',
        thread: '这一页看起来是论坛帖子，所以回帖也算正文。接下来为每一行收集 {clues} 条线索。',
        likely:
          '第 {line} 行“{text}”是正文的概率为 {percent}%，最有力的依据是它{reason, select, text {的文字本身} tags {所在的标签} names {所在标签的类名} other {在页面上的位置}}。',
        unlikely:
          '第 {line} 行“{text}”是正文的概率只有 {percent}%，最不利的是它{reason, select, text {的文字本身} tags {所在的标签} names {所在标签的类名} other {在页面上的位置}}。',
        review: '第二轮：每一行再参考前后各行和同一模板下各行的得分，调整自己的概率。',
        raised: '参考邻居以后，第 {line} 行“{text}”从 {before}% 升到了 {percent}%。',
        lowered: '参考邻居以后，第 {line} 行“{text}”从 {before}% 降到了 {percent}%。',
        cut: '概率高于 {percent}% 的行保留下来；同一段话在别处再出现，只留第一次。',
      },
      ask: {
        kept: {
          question: '下面哪一行会被保留？',
          why: '它的概率高于 {percent}%。',
          whyNot: '这一行不会被保留。在图上找到它，看看它的概率。',
        },
      },
      legend: {
        marked: '阈值',
      },
    },
    en: {
      name: METHOD_NAMES.combined.en,
      principle: [
        'Each of the other four methods watches one clue, and each is sometimes fooled. This one weighs many together: the text (length, punctuation, links), the tags, class names such as content or comment, and the place (how far from the headline, how much text the same template holds).',
        'How far to trust each clue was learnt from over two hundred real pages with known bodies. Many small decision trees each give a score, and their sum becomes a chance.',
        'A second round looks at the neighbours: a subheading amid the body is probably body too, and a long sentence far from it probably not. Comments under an article are left out, but replies in a forum count. The rest of the app extracts text this way.',
      ],
      questions: [
        'Click a comment. Which kind of clue tells it from the body?',
        'Which verdicts did the second round change, and was it right?',
        'On what kind of page might a method learnt from examples fail?',
      ],
      code: {
        split: 'split the page’s text into lines',
        kind: 'decide: an article, or a thread?',
        vote: 'each line: the trees score its clues',
        review: 'adjust each by its neighbours',
        keep: 'keep the likely lines, without repeats',
      },
      say: {
        article:
          'This page does not look like a forum thread, so comments do not count. Next, {clues} clues are gathered for each line.',
        thread:
          'This page looks like a forum thread, so replies count too. Next, {clues} clues are gathered for each line.',
        likely:
          'Line {line}, “{text}”, has a {percent}% chance of being body text, above all from {reason, select, text {its own text} tags {the tags around it} names {the class names around it} other {its place on the page}}.',
        unlikely:
          'Line {line}, “{text}”, has only a {percent}% chance of being body text, above all from {reason, select, text {its own text} tags {the tags around it} names {the class names around it} other {its place on the page}}.',
        review:
          'Second round: each line’s chance is adjusted by those of the lines around it, and of those from the same template.',
        raised: 'Beside its neighbours, line {line}, “{text}”, rises from {before}% to {percent}%.',
        lowered: 'Beside its neighbours, line {line}, “{text}”, falls from {before}% to {percent}%.',
        cut: 'Lines with a chance above {percent}% are kept. A passage that appears again elsewhere is kept only once.',
      },
      ask: {
        kept: {
          question: 'Which of these lines is kept?',
          why: 'Its chance is above {percent}%.',
          whyNot: 'That line is not kept. Find it in the chart and look at its chance.',
        },
      },
      legend: {
        marked: 'Threshold',
      },
    },
  }),
);
