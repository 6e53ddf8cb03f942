import { METHOD_NAMES } from '../../../shared/labs/extract.ts';
import { defineWords } from '../../../shared/words.ts';
import { withCommonWords } from './common-words.ts';

export const densityWords = withCommonWords(
  defineWords({
    zh: {
      name: METHOD_NAMES.density.zh,
      principle: [
        '正文字多标签少，导航和广告字少标签多，而且多半是链接。文本密度就是字符数除以标签数，再按链接的多少打折扣。',
        '单看密度，一句孤零零的版权声明也可能很高。所以再看密度和：把一个节点所有子节点的密度加起来，装着许多段落的那个节点就凸显出来了。',
        '从密度和最大的节点走到根，沿途最低的密度就是阈值。然后从根往下查：密度不够的整块丢弃，够的就保留它下面密度和最大的节点。所以它能留下不相连的几块。',
      ],
      questions: [
        '为什么不直接保留密度最大的节点，而要看密度和？',
        '阈值为什么取那条路径上最低的密度？',
        '它留下的几块里，哪些其实不是正文？',
      ],
      code: {
        split: '把网页整理成一棵标签树',
        measure: '自下而上：密度 ← 字数÷标签数×折扣',
        sum: '  密度和 ← 子节点的密度之和',
        peak: '找出密度和最大的节点',
        threshold: '阈值 ← 从它到根的最低密度',
        visit: '自上而下：达到阈值的节点，',
        keep: '  保留其下密度和最大的一个',
      },
      say: {
        tree: '含有文字的块一共 {count} 个，一层套一层，组成一棵树。',
        leaf: '{label} 有 {characters} 个字符，其中 {linkCharacters} 个在链接里，内含 {tags} 个标签，文本密度是 {density}。',
        parent: '{label} 共有 {characters} 个字符、{tags} 个标签，文本密度是 {density}；子节点的密度和是 {sum}。',
        peak: '{label} 的密度和最大（{sum}），正文的主体应该就在这里。',
        threshold: '从它一路走到根，密度最低的是 {label}，就以它的密度 {threshold} 作阈值。',
        dense: '{label} 的密度 {density} 达到了阈值 {threshold}，保留它里面密度和最大的 {best}。',
        thin: '{label} 的密度 {density} 低于阈值 {threshold}，不再往里看。',
      },
      ask: {
        peak: {
          question: '哪一块会被认作正文的主体？',
          why: '它的密度和是 {sum}，全树最大。',
          whyNot: '这一块的密度和只有 {sum}，还有更大的。',
        },
      },
      legend: {
        marked: '密度和最大',
      },
    },
    en: {
      name: METHOD_NAMES.density.en,
      principle: [
        'The body has much text and few tags; menus and adverts have little text, many tags, and mostly links. Text density is characters divided by tags, discounted for links.',
        'By density alone, a lone copyright notice may score high. So take the density sum, which adds up a node’s children: the node that holds many paragraphs stands out.',
        'The threshold is the lowest density on the way from the node of largest sum to the root. Then go down from the root: drop whole any block that falls short, and under each that does not, keep the node of largest sum. So it can keep several separate blocks.',
      ],
      questions: [
        'Why use the density sum rather than simply keep the densest node?',
        'Why is the threshold the lowest density on that path?',
        'Which of the blocks that it kept are not really the body?',
      ],
      code: {
        split: 'arrange the page as a tree of tags',
        measure: 'upwards: density ← text÷tags×discount',
        sum: '  sum ← the children’s densities',
        peak: 'find the node with the largest sum',
        threshold: 'threshold ← lowest density above it',
        visit: 'downwards: if a node reaches it,',
        keep: '  keep its part with the largest sum',
      },
      say: {
        tree: '{count} blocks hold text. Nested in each other, they make a tree.',
        leaf: '{label} has {characters} characters, {linkCharacters} of them in links, and {tags} tags inside. Its text density is {density}.',
        parent:
          '{label} has {characters} characters and {tags} tags, for a text density of {density}. Its density sum is {sum}.',
        peak: '{label} has the largest density sum, {sum}, so the bulk of the body should be here.',
        threshold: 'On the way from there to the root, {label} is least dense. Its {threshold} becomes the threshold.',
        dense:
          'At {density}, {label} reaches the threshold of {threshold}. Its part with the largest sum, {best}, is kept.',
        thin: 'At {density}, {label} falls short of {threshold}, so nothing inside it is examined.',
      },
      ask: {
        peak: {
          question: 'Which block is taken for the bulk of the body?',
          why: 'Its density sum, {sum}, is the largest in the tree.',
          whyNot: 'That block’s density sum is only {sum}. Another’s is larger.',
        },
      },
      legend: {
        marked: 'Largest density sum',
      },
    },
  }),
);
