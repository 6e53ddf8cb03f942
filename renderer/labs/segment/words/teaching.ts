import type { LessonStop, Term } from '../../lab.ts';

export const lesson: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'lineup',
    example: 'students',
    text: {
      zh: '搜索引擎按词建索引，可中文的词之间没有空格。同一句话，七种方法切得各不相同：来应聘的是“大学生”，还是“北京大学”？切错了，网页就搜不到。',
      en: 'A search engine indexes words, but Chinese has no blanks between them. Seven methods cut this sentence in different ways, and a page that is cut wrongly cannot be found.',
    },
  },
  {
    kind: 'simple',
    algorithm: 'fmm',
    example: 'plain',
    text: {
      zh: '最简单的办法是查词典，长词优先。按播放，看窗口怎样一个字一个字地缩短，直到碰上一个词。',
      en: 'The simplest way is to look in a dictionary, longest word first. Play it, and watch the window shrink until it holds a word.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'bimm',
    example: 'molecule',
    text: {
      zh: '贪心会出错。“结合成分子”里，“结合”“合成”“成分”“分子”都是词：正向和逆向各抢各的，两个方向都切错了。',
      en: 'Greed goes wrong. In 结合成分子, every pair of neighbours is a word. Each direction grabs what it meets first, and both are wrong.',
    },
  },
  {
    kind: 'better',
    algorithm: 'dag',
    example: 'molecule',
    text: {
      zh: '别急着下刀：把所有的词连成一张图，再按词频找整句最可能的那条路径，就切对了。至于词典里没有的词，再去试试互信息、HMM 和感知机。',
      en: 'Do not cut yet: link all the words in a graph, and take the path that is most probable as a whole. For words in no dictionary, try mutual information, the HMM and the perceptron.',
    },
  },
];

function term(zh: string, en: string, zhMeaning: string, enMeaning: string): Term {
  return { term: { zh, en }, meaning: { zh: zhMeaning, en: enMeaning } };
}

export const glossary: Term[] = [
  term('交集型歧义', 'overlapping ambiguity', '一个字既能和前面的字成词，又能和后面的字成词，如“研究生命”里的“生”。', 'A character can form a word with either neighbour, as 生 does in 研究生命.'),
  term('未登录词', 'unknown word', '词典里没有收录的词，多是人名、地名和新出现的说法。', 'A word that the dictionary lacks, often a name or a new coinage.'),
  term('贪心', 'greedy', '每一步都取眼前最好的选择，之后不再反悔。', 'Taking what looks best at each step, and never going back.'),
  term('词频', 'frequency', '一个词在大量文本中出现的次数。', 'How often a word occurs in a large body of text.'),
  term('语料', 'corpus', '用来统计或训练的一批真实文本。', 'A body of real text, for counting or training.'),
  term('互信息', 'mutual information', '两个字实际相邻的次数是碰巧相邻的多少倍，再取对数。', 'The logarithm of how many times more often two characters are neighbours than chance would make them.'),
  term('t-测试差', 't-test difference', '左边的字向右靠、右边的字向左靠的程度之和。', 'How much the left character leans right, plus how much the right one leans left.'),
  term('标准化', 'standardise', '减去平均值再除以标准差，使两个量可以放在一起比较。', 'Subtract the mean and divide by the standard deviation, so that two measures compare.'),
  term('动态规划', 'dynamic programming', '把小问题的最优解记下来，用它们拼出大问题的最优解。', 'Keeping the best answers to small problems, to build the best answer to a large one.'),
  term('转移概率', 'transition probability', '已知前一个字的标签，下一个字取某个标签的概率。', 'The chance of a tag, given the tag before it.'),
  term('发射概率', 'emission probability', '已知标签，这个位置上出现某个字的概率。', 'The chance of a character, given its tag.'),
  term('特征', 'feature', '模型做判断时用到的一条线索，如“左边的字是‘的’”。', 'One clue that a model uses, such as “the left character is 的”.'),
  term('准确率', 'precision', '切出的词里，切对的占多少。', 'The share of the words found that are right.'),
  term('召回率', 'recall', '答案里的词，有多少被切了出来。', 'The share of the answer’s words that were found.'),
];
