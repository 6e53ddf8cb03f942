import type { LessonStop, Term } from '../lab.ts';

export const lesson: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'url-hash',
    example: 'reposts',
    text: {
      zh: '这三个网址登的是同一篇文章。比较网址只能发现“同一个地址”，三篇全被当成了新网页。要认出转载，就得看内容。',
      en: 'These three URLs carry one article. Comparing URLs finds only the same address, so all three pass as new. To spot a repost we must read the content.',
    },
  },
  {
    kind: 'simple',
    algorithm: 'concepts',
    example: 'repost',
    text: {
      zh: '最直观的办法：给每篇文章挑出十个最能代表它的词。转载改了几处说法，这些词却大多还在。',
      en: 'The plain way: pick the ten words that best stand for each article. The repost rewords a little, but most of those words remain.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'concepts',
    example: 'same-topic',
    text: {
      zh: '这两篇评测一篇夸、一篇骂，没有一句相同，却被判成了重复：谈同一样东西，用的词自然差不多。',
      en: 'One review praises and the other complains, with no sentence in common, yet they are called duplicates: one subject brings the same words.',
    },
  },
  {
    kind: 'better',
    algorithm: 'minhash',
    example: 'same-topic',
    text: {
      zh: '改为比较连续几个字组成的片段，字的顺序就算数了。同样两篇文章，签名几乎处处不同。再换回“转载”的示例看看。',
      en: 'Compare short runs of characters instead, and their order counts. The same two articles now disagree almost everywhere. Then try the repost example again.',
    },
  },
];

const TERMS: [zh: string, en: string, meaningZh: string, meaningEn: string][] = [
  ['规范化', 'normalise', '把同一个网址的不同写法统一成一种。', 'To turn the many spellings of one URL into one.'],
  ['冲突', 'collision', '不同的网址算出了同一个槽号。', 'Different URLs that get the same slot.'],
  [
    '摘要',
    'digest',
    '由任意长的文字算出的一串定长数字，文字稍有改动就面目全非。',
    'A number of fixed length computed from any text. The least change alters it entirely.',
  ],
  ['误判', 'false positive', '把没见过的当成了见过的。', 'Something new that is taken for something seen.'],
  ['主题概念', 'concept', '一篇文章里权重最高的那几个词。', 'One of the heaviest words of an article.'],
  ['指纹', 'fingerprint', '代表一篇文章的一小串二进制位。', 'A few bits that stand for a whole text.'],
  [
    '海明距离',
    'Hamming distance',
    '两串二进制位中，不相同的位数。',
    'The number of places in which two strings of bits differ.',
  ],
  ['片段', 'shingle', '文中连续的 k 个字；英文则是连续的 k 个单词。', 'A run of k Chinese characters or k words.'],
  [
    'Jaccard',
    'Jaccard',
    '两个集合的交集大小除以并集大小，在 0 和 1 之间。',
    'The size of the intersection of two sets over that of their union, from 0 to 1.',
  ],
  [
    '签名',
    'signature',
    '每个哈希函数在一篇文章的片段上取到的最小值，依次排成一行。',
    'The least value that each hash function takes on a text’s shingles, in a row.',
  ],
  [
    'LSH',
    'LSH',
    '局部敏感哈希：让相似的东西大概率落进同一个桶，只在桶里比较。',
    'Locality-sensitive hashing: similar things tend to share a bucket, and only those are compared.',
  ],
  [
    '准确率',
    'precision',
    '判为重复的网页对里，真正重复的比例。',
    'The share of reported pairs that really are duplicates.',
  ],
  ['召回率', 'recall', '真正重复的网页对里，被找出来的比例。', 'The share of true duplicate pairs that were found.'],
];

export const glossary: Term[] = TERMS.map(([zh, en, meaningZh, meaningEn]) => ({
  term: { zh, en },
  meaning: { zh: meaningZh, en: meaningEn },
}));
