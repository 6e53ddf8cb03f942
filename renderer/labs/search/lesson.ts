import type { LessonStop, Term } from '../lab.ts';

export const LESSON: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'bm25',
    example: 'small-site',
    text: {
      zh: '网页抓回来了，怎样在一瞬间找出含有查询词的那些，又把最合适的排在最前面？先从头播放，看看倒排索引是怎样建起来的。',
      en: 'The pages have been crawled. How are those with the query’s words found at once, and the best put first? Play from the start to see the inverted index being built.',
    },
  },
  {
    kind: 'simple',
    algorithm: 'term-count',
    example: 'small-site',
    text: {
      zh: '最简单的办法是数次数：查询词出现得越多，排得越靠前。在这个小网站上，它做得不错。',
      en: 'The simplest way is to count: the more often a page says the words, the higher it stands. On this small site that works well.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'term-count',
    example: 'common-word',
    text: {
      zh: '我们想找的是“防水”，可“手机”到处都是。只数次数，把“手机”说得最多的网页就挤到了前面，哪怕它根本没提防水。',
      en: 'We want “防水” (waterproof), but “手机” (phone) is everywhere. By counting, the pages that say “手机” most come first, even if they never mention water.',
    },
  },
  {
    kind: 'better',
    algorithm: 'bm25',
    example: 'common-word',
    text: {
      zh: 'BM25 给少见的词更大的权重，重复再多也会饱和，真正谈防水的网页就上来了。再拖一拖“PageRank 占比”，看名次怎样变。',
      en: 'BM25 gives a rare word more weight, and repeats level off, so the pages about waterproofing rise. Now drag PageRank’s share and watch the order.',
    },
  },
];

export const GLOSSARY: Term[] = [
  {
    term: { zh: '倒排索引', en: 'inverted index' },
    meaning: {
      zh: '从词查网页的索引，就像书后面按词排列的索引。',
      en: 'An index from words to pages, like the one at the back of a book.',
    },
  },
  {
    term: { zh: '倒排表', en: 'posting list' },
    meaning: {
      zh: '含有某个词的所有网页，以及这个词在每个网页里的词频。',
      en: 'All the pages that hold one word, with its count in each.',
    },
  },
  {
    term: { zh: '加权词频', en: 'weighted count' },
    meaning: {
      zh: '一个词在网页里出现的次数（tf），标题等重要位置一次算几次。',
      en: 'How often a word occurs in a page (tf), with places such as the title counted more than once.',
    },
  },
  {
    term: { zh: 'idf', en: 'idf' },
    meaning: {
      zh: '逆文档频率：含有一个词的网页越少，它的值越大。',
      en: 'Inverse document frequency: the fewer pages hold a word, the larger it is.',
    },
  },
  {
    term: { zh: '停用词', en: 'stop word' },
    meaning: {
      zh: '“的”“了”这类到处都有、对查找没有帮助的词。',
      en: 'A word such as “the” that is everywhere and does not help a search.',
    },
  },
  {
    term: { zh: '锚文本', en: 'anchor text' },
    meaning: {
      zh: '别的网页链接到本页时，链接上写的文字。',
      en: 'The words of a link by which another page points to this one.',
    },
  },
  {
    term: { zh: '链接分', en: 'link score' },
    meaning: { zh: '把 PageRank 取对数后缩放到 0 至 1 之间的值。', en: 'PageRank on a logarithmic scale from 0 to 1.' },
  },
];
