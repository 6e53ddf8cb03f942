import { defineWords, type Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { COMMON_CODE, COMMON_SAY } from './common.ts';

const SHARED = defineWords({
  zh: {
    say: {
      ...COMMON_SAY.zh,
      window: '从剩余文字的{direction, select, forward {左} other {右}}端取 {size} 个字作为窗口：“{word}”。',
      miss: '“{word}”不在词典中，去掉{direction, select, forward {末} other {首}}字，再试“{next}”。',
      hit: '“{word}”在词典中，是这里能匹配到的最长的词，把它切下来。',
      single: '只剩下“{word}”。词典里虽然没有它，也无法再缩短，让它单独成词。',
      tally: '正向切出 {forwardWords} 个词，其中单字 {forwardSingles} 个；逆向切出 {backwardWords} 个词，其中单字 {backwardSingles} 个。',
      choose:
        '{rule, select, same {两个方向的结果相同} words {词数不同，取词少的{direction, select, forward {正向} other {逆向}}结果} singles {词数相同，取单字少的{direction, select, forward {正向} other {逆向}}结果} other {词数和单字数都相同，取通常更准的逆向结果}}：{result}',
    },
    ask: {
      cut: {
        question: '{direction, select, forward {从左往右} other {从右往左}}匹配，窗口是“{word}”。下一刀切在哪里？点击图中两字之间的位置。',
        why: '窗口逐字缩短，停在“{candidate}”：比它长的都不在词典中。',
        whyNot: '{fit, select, short {还轮不到“{candidate}”：窗口缩到这么短之前，已经遇到了一个词} other {“{candidate}”不在词典中，窗口还要缩短}}。',
      },
      direction: {
        question: '双向匹配会采用哪个方向的结果？',
        why: '{rule, select, words {正向 {forwardWords} 个词，逆向 {backwardWords} 个词，词少的胜出} singles {词数相同；正向有 {forwardSingles} 个单字，逆向有 {backwardSingles} 个，单字少的胜出} other {词数和单字数都相同，按约定取逆向}}。',
        whyNot: '按顺序比：先比词数，再比单字数，都相同时才看约定。',
      },
    },
    labels: { forward: '正向', backward: '逆向' },
    legend: { current: '当前窗口', rejected: '查过，不是词', done: '切下的词', idle: '还没切的字' },
  },
  en: {
    say: {
      ...COMMON_SAY.en,
      window: 'Take a window of {size} from the {direction, select, forward {left} other {right}} of what remains: “{word}”.',
      miss: '“{word}” is not in the dictionary. Drop its {direction, select, forward {last} other {first}} character and try “{next}”.',
      hit: '“{word}” is in the dictionary, the longest word that matches here. Cut it off.',
      single: 'Only “{word}” is left. It is not in the dictionary but cannot shrink, so it stands alone.',
      tally: 'Forward gives {forwardWords} words, {forwardSingles} of them single. Backward gives {backwardWords} words, {backwardSingles} of them single.',
      choose:
        '{rule, select, same {Both directions agree} words {The {direction} result has fewer words} singles {With as many words, the {direction} result has fewer singles} other {Words and singles are level, so take the backward result, which is right more often}}: {result}',
    },
    ask: {
      cut: {
        question: 'Matching {direction}, the window is “{word}”. Where does the next cut go? Click between two characters.',
        why: 'The window shrinks to “{candidate}”: nothing longer is in the dictionary.',
        whyNot: '{fit, select, short {The window meets a word before it shrinks to “{candidate}”} other {“{candidate}” is not in the dictionary, so the window shrinks further}}.',
      },
      direction: {
        question: 'Which direction is kept?',
        why: '{rule, select, words {Forward has {forwardWords} words and backward {backwardWords}: fewer wins} singles {The words are level. Forward has {forwardSingles} singles and backward {backwardSingles}: fewer wins} other {Words and singles are level, so backward is kept}}.',
        whyNot: 'Compare in order: words first, then singles, and only then the convention.',
      },
    },
    labels: { forward: 'Forward', backward: 'Backward' },
    legend: { current: 'Window', rejected: 'Tried, not a word', done: 'Word cut off', idle: 'Not cut yet' },
  },
});

const rounds = defineWords<(end: string, dropped: string) => Record<string, string>>({
  zh: (end, dropped) => ({
    sentence: COMMON_CODE.zh.sentence,
    loop: '  当还有字没切时：',
    window: `    w ← ${end}的 L 个字`,
    test: '    当 w 不在词典且长于一字：',
    shrink: `      去掉 w 的${dropped}`,
    cut: '    把 w 切下，作为一个词',
  }),
  en: (end, dropped) => ({
    sentence: COMMON_CODE.en.sentence,
    loop: '  while characters remain:',
    window: `    w ← the ${end} L`,
    test: '    while w is no word, |w| > 1:',
    shrink: `      drop ${dropped}`,
    cut: '    cut w off as a word',
  }),
});

export const forwardWords: Localised<AlgorithmWords> = {
  zh: {
    ...SHARED.zh,
    name: '正向最大匹配',
    principle: [
      '中文的词与词之间没有空格，而搜索引擎要按词建索引，所以第一步就是分词。最直接的办法是查词典，并且“长词优先”。',
      '从句子左端取 L 个字（L 是最大词长）作为窗口去查词典。查不到，就去掉最后一个字再查，直到查到一个词或只剩一个字。把它切下来，对剩下的文字重复同样的过程。',
      '这是一种贪心算法：简单、快，但切下去就不再回头。遇到交集型歧义时，它会先抢走“研究生”，留下孤零零的“命”；词典里没有的未登录词则会被切成单字。',
    ],
    questions: ['窗口为什么要从长往短试，而不是从短往长？', '把最大词长改成 2，“中华人民共和国”会被切成什么？', '自己找一句它会切错的话，说明错在哪一步。'],
    code: { ...rounds.zh('最左边', '最后一个字'), finish: COMMON_CODE.zh.finish },
  },
  en: {
    ...SHARED.en,
    name: 'Forward maximum matching',
    principle: [
      'Chinese has no blanks between words, yet a search engine indexes words. The plainest way to find them is to look in a dictionary, longest word first.',
      'Take L characters from the left as a window. If they are not a word, drop the last and look again, until a word or one character is left. Cut it off and repeat on the rest.',
      'This is greedy: simple and quick, but it never goes back. At an overlapping ambiguity it grabs 研究生 and strands 命, and an unknown word falls apart into characters.',
    ],
    questions: ['Why does the window shrink rather than grow?', 'With a longest word of 2, what happens to 中华人民共和国?', 'Find a sentence that it gets wrong. Which step is at fault?'],
    code: { ...rounds.en('leftmost', 'its last character'), finish: COMMON_CODE.en.finish },
  },
};

export const backwardWords: Localised<AlgorithmWords> = {
  zh: {
    ...SHARED.zh,
    name: '逆向最大匹配',
    principle: [
      '和正向最大匹配只差一个方向：从句子右端取窗口，查不到就去掉最前面的字。',
      '汉语的中心词多在后面，所以遇到交集型歧义时，逆向往往比正向准一些：它先认出“生命”，就不会把“生”让给“研究生”。但它同样是贪心的，“项目的研究”就会被切成“项 / 目的 / 研究”。',
    ],
    questions: ['同一部词典，为什么换个方向结果就不同？', '各找一句只有正向切对、只有逆向切对的话。'],
    code: { ...rounds.zh('最右边', '第一个字'), finish: COMMON_CODE.zh.finish },
  },
  en: {
    ...SHARED.en,
    name: 'Backward maximum matching',
    principle: [
      'The same as forward matching, from the other end: take the window from the right, and drop its first character after a miss.',
      'Chinese phrases tend to end with their head, so this often does better at an overlapping ambiguity: it finds 生命 before 研究生 can take 生. It is just as greedy, and cuts 项目的研究 into 项 / 目的 / 研究.',
    ],
    questions: ['Why does the direction matter, with the same dictionary?', 'Find a sentence that only forward gets right, and one that only backward does.'],
    code: { ...rounds.en('rightmost', 'its first character'), finish: COMMON_CODE.en.finish },
  },
};

export const bidirectionalWords: Localised<AlgorithmWords> = {
  zh: {
    ...SHARED.zh,
    name: '双向最大匹配',
    principle: [
      '正向、逆向各切一遍。两个结果不同，就说明句子里有交集型歧义。',
      '这时用三条经验规则来选：词数少的优先；词数相同，单字少的优先；仍然相同，取逆向。',
      '规则只数个数，不看词常不常用。两个方向都切错的句子（如“结合成分子”），它也无能为力。',
    ],
    questions: ['为什么词数少、单字少的切法通常更好？', '两个方向结果相同，就一定切对了吗？试试“他说的确实在理”。'],
    code: {
      ...rounds.zh('左端（或右端）', '末字（或首字）'),
      loop: '  正向、逆向各切一遍：',
      tally: '  数出两边的词数和单字数',
      words: '  词数不同：取词少的',
      singles: '  单字数不同：取单字少的',
      tie: '  否则：取逆向的结果',
      finish: COMMON_CODE.zh.finish,
    },
  },
  en: {
    ...SHARED.en,
    name: 'Bidirectional matching',
    principle: [
      'Match forward and backward. If the results differ, the sentence has an overlapping ambiguity.',
      'Three rules of thumb then choose: fewer words; then fewer single characters; then the backward result.',
      'The rules only count, and know nothing of how common a word is. When both directions are wrong, as on 结合成分子, so is this.',
    ],
    questions: ['Why are fewer words and fewer singles usually better?', 'If both directions agree, must they be right? Try 他说的确实在理.'],
    code: {
      ...rounds.en('nearest', 'its far character'),
      loop: '  match forward, then backward:',
      tally: '  count words and singles',
      words: '  keep the one with fewer words',
      singles: '  else with fewer singles',
      tie: '  else the backward one',
      finish: COMMON_CODE.en.finish,
    },
  },
};
