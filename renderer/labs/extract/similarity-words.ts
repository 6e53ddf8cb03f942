import { METHOD_NAMES } from '../../../shared/labs/extract.ts';
import { defineWords } from '../../../shared/words.ts';
import { withCommonWords } from './common-words.ts';

export const similarityWords = withCommonWords(
  defineWords({
    zh: {
      name: METHOD_NAMES.similarity.zh,
      principle: [
        '同一篇文章的段落彼此很像：套在同样的标签里，说的也是同一件事。所以只要先找准一行正文，就能顺着它找到其余的。',
        '先把标签路径相同、中间没有被链接隔开的行分成一组。哪一组带标点的文字多、又和网页标题相近，就取它最长的一行作种子行。再让每一行和种子行比两样：标签路径每差两步，标签相似度减半；文本相似度则是用字的余弦相似度。',
        '越像、越长的行得分越高，链接文字要扣分。把得分从头累计下去，涨幅最大的那一段就是正文。计算字数时，一个字母算 0.4 个字。',
      ],
      questions: [
        '为什么不直接取全页最长的一行作种子行？',
        '把相似度阈值调高或调低，多出或少掉的是哪些行？',
        '什么样的评论最容易被误当成正文？',
      ],
      code: {
        split: '把网页的文字分成行',
        seed: '种子 ← 字多又切题的一组里最长的行',
        weigh: '对每一行，和种子比较：',
        value: '  得分 ← 字数×(标签+文本−阈值)',
        cost: '         − 0.5×链接字数 − 2',
        keep: '保留得分之和最大的连续一段',
      },
      say: {
        seed: '第 {line} 行“{text}”所在的一组有 {prose} 字，综合字数和与标题的相似度排第一；它是组里最长的一行，就拿它作种子行。',
        gain: '第 {line} 行“{text}”：标签相似度 {tag}，文本相似度 {cosine}，得 {value} 分，像是正文。',
        loss: '第 {line} 行“{text}”：标签相似度 {tag}，文本相似度 {cosine}，不够像或者太短，只得 {value} 分。',
        linkLoss: '第 {line} 行“{text}”大半是链接，链接文字不加分反而扣分，得 {value} 分。',
      },
      ask: {
        seed: {
          question: '哪一行会被选作种子行？',
          why: '它所在的一组有 {prose} 字带标点的文字，按与标题的相似度折算是 {score} 分，各组里最高。',
          whyNot: '这一行所在的一组有 {prose} 字带标点的文字，按与标题的相似度折算只有 {score} 分。',
        },
      },
      legend: {
        marked: '种子行',
        waiting: '得分为正',
        rejected: '得分为负 / 丢弃',
      },
    },
    en: {
      name: METHOD_NAMES.similarity.en,
      principle: [
        'The paragraphs of one article are alike: they sit in the same tags and speak of the same thing. So one line that is surely body text leads to the rest.',
        'Lines with one tag path and no links between them make a group. The seed line is the longest of the group that has most punctuated text and is most like the title. Every line is compared with it twice: tag similarity halves with every two steps between their paths, and text similarity is the cosine similarity of their tokens.',
        'A line is worth more the longer and the more alike it is, and link text costs. Add the values up from the top: the biggest climb is the body. A letter counts as 0.4 of a Chinese character.',
      ],
      questions: [
        'Why not simply take the longest line of the page as the seed?',
        'Which lines come and go as you move the threshold?',
        'What kind of comment is most easily mistaken for the body?',
      ],
      code: {
        split: 'split the page’s text into lines',
        seed: 'seed ← longest line of the best group',
        weigh: 'compare each line with the seed:',
        value: '  value ← length×(tag+text−threshold)',
        cost: '          − 0.5×link length − 2',
        keep: 'keep the stretch with the largest sum',
      },
      say: {
        seed: 'The group of line {line}, “{text}”, has {prose} characters and leads by length and likeness to the title. This, its longest line, is the seed line.',
        gain: 'Line {line}, “{text}”: tag similarity {tag} and text similarity {cosine} make it worth {value}. It looks like the body.',
        loss: 'Line {line}, “{text}”: tag similarity {tag}, text similarity {cosine}. Too unlike or too short, it is worth {value}.',
        linkLoss: 'Line {line}, “{text}”, is mostly links, which cost rather than count. It is worth {value}.',
      },
      ask: {
        seed: {
          question: 'Which line becomes the seed?',
          why: 'Its group has {prose} characters of punctuated text. Weighted by likeness to the title, that scores {score}, the most of any.',
          whyNot:
            'That line’s group has {prose} characters of punctuated text. Weighted by likeness to the title, that scores only {score}.',
        },
      },
      legend: {
        marked: 'Seed line',
        waiting: 'Positive value',
        rejected: 'Negative value / dropped',
      },
    },
  }),
);
