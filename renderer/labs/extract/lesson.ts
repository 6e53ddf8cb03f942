import type { LessonStop, Term } from '../lab.ts';

export const LESSON: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'similarity',
    example: 'news',
    text: {
      zh: '一个网页上，真正的内容往往只占一小块，四周全是导航、广告和推荐。人一眼就能看出正文在哪儿，程序看到的却只有一串标签和文字。怎样把正文挑出来？',
      en: 'The real content is often a small part of a page, ringed by menus, adverts and recommendations. You see it at a glance, but a program sees only tags and text. How can it pick the body out?',
    },
  },
  {
    kind: 'simple',
    algorithm: 'line-block',
    example: 'portal',
    text: {
      zh: '最朴素的想法：正文的字最密。去掉标签，数一数每三行有多少字，画出来就是一片山，最高的那一座就是正文。',
      en: 'The plainest idea is that the body is where the text is thickest. Strip the tags and count the characters in every three rows: the highest hill is the body.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'line-block',
    example: 'news',
    text: {
      zh: '可是光数字数，分不清谁在说话。这篇新闻后面紧跟着推荐和评论，曲线一直没有落到零，它们就都被当成了正文。',
      en: 'But counting cannot tell who is speaking. Recommendations and comments follow this article closely, the curve never falls to zero, and they are all taken for the body.',
    },
  },
  {
    kind: 'better',
    algorithm: 'combined',
    example: 'news',
    text: {
      zh: '把文字、标签、类名和位置几类线索合起来看，评论就和正文分开了。点“标注正文”标出你心中的答案，看看五种方法各得多少分。',
      en: 'Weigh the text, tags, class names and position together, and the comments part from the article. Use “Mark the body” to give your own answer, and see how the five methods score.',
    },
  },
];

function term(zh: string, en: string, meaningZh: string, meaningEn: string): Term {
  return { term: { zh, en }, meaning: { zh: meaningZh, en: meaningEn } };
}

export const GLOSSARY: Term[] = [
  term(
    '标签路径',
    'tag path',
    '从 body 到一段文字沿途经过的标签，例如 body > div > p。',
    'The tags on the way from the body element to a piece of text, such as body > div > p.',
  ),
  term(
    '种子行',
    'seed line',
    '最有把握属于正文的那一行，其余各行都拿来和它比。',
    'The line that is most surely body text. Every other line is compared with it.',
  ),
  term(
    '余弦相似度',
    'cosine similarity',
    '把两段文字的用字次数看成两个向量，取夹角的余弦：用字相同为 1，毫不相干为 0。',
    'The cosine of the angle between two texts’ token counts: 1 for the same tokens, 0 for none in common.',
  ),
  term(
    '频谱',
    'spectrum',
    '一段信号里，各种快慢的起伏分别有多强。FFT（快速傅里叶变换）用来算它。',
    'How strong the slow and the fast changes in a signal are. The fast Fourier transform (FFT) computes it.',
  ),
  term(
    '行块',
    'line block',
    '从某一行起的连续三行。它的长度是这三行去掉空白后的字数。',
    'Three rows in a row. Its length is the number of their characters that are not blank.',
  ),
  term(
    '文本密度',
    'text density',
    '平均每个标签带多少字；链接越多，折扣越大。',
    'Characters for each tag, discounted for links.',
  ),
  term(
    '密度和',
    'density sum',
    '一个节点所有子节点的文本密度之和。装着许多长段落的节点，密度和最大。',
    'The densities of a node’s children, added up. It is largest for a node that holds many long paragraphs.',
  ),
  term(
    '决策树',
    'decision tree',
    '一连串“是不是”的问题，走到底得出一个分数。许多棵小树的分数相加，就是梯度提升模型。',
    'A chain of yes-or-no questions that ends in a score. Gradient boosting adds up the scores of many small trees.',
  ),
];
