import type { LessonStop, Term } from '../lab.ts';

export const LESSON: LessonStop[] = [
  {
    kind: 'problem',
    algorithm: 'pagerank',
    example: 'eleven',
    text: {
      zh: '许多网页都含有同一个词，该把谁排在前面？数入链还不够：E 有 6 条入链，C 只有 1 条，可 C 的那一条来自最重要的 B。',
      en: 'Many pages hold the same word, so which comes first? Counting links is not enough: E has six and C only one, but C’s comes from B, the most important page.',
    },
  },
  {
    kind: 'simple',
    algorithm: 'pagerank',
    example: 'four',
    text: {
      zh: '让每个页面把得分平分给它链向的页面，一轮一轮地传下去。从头单步执行，看得分怎样沿链接流动，又怎样稳定下来。',
      en: 'Let every page divide its score among the pages it links to, round after round. Step from the start, and watch rank flow along the links and settle.',
    },
  },
  {
    kind: 'breaks',
    algorithm: 'pagerank',
    example: 'trap',
    text: {
      zh: '如果只顺着链接走（d = 1），只链向自己的 C 就会吸走全部得分。把 d 拖到 0.85，看随机跳转怎样救回其他页面。',
      en: 'If links are all that counts (d = 1), C, which links only to itself, soaks up all the rank. Drag d to 0.85, and see jumps rescue the others.',
    },
  },
  {
    kind: 'better',
    algorithm: 'link-farm',
    example: 'web',
    text: {
      zh: '随机跳转给每页一份底分，作弊者就大量造页面来收集它。比一比：按 IP 分站，或者只向可信的页面跳转，农场还能得到多少？',
      en: 'Jumps give every page a little, so spammers make pages to collect it. Compare what the farm still gains when sites go by address, or jumps land only on a trusted page.',
    },
  },
];

function term(zh: string, en: string, zhMeaning: string, enMeaning: string): Term {
  return { term: { zh, en }, meaning: { zh: zhMeaning, en: enMeaning } };
}

export const GLOSSARY: Term[] = [
  term(
    '阻尼系数',
    'damping factor',
    '冲浪者继续点链接、而不是随机跳走的概率，通常取 0.85。',
    'The chance that the surfer follows a link rather than jumping; usually 0.85.',
  ),
  term('入链', 'links in', '别的页面指向这个页面的链接。', 'Links from other pages to this one.'),
  term(
    '出链',
    'links out',
    '这个页面指向别处的链接；公式里的 C(T) 就是 T 的出链数。',
    'Links from this page. C(T) in the formula is their number.',
  ),
  term(
    '死胡同',
    'dead end',
    '没有任何出链的页面，也叫悬挂节点。',
    'A page with no links out, also called a dangling node.',
  ),
  term(
    '蜘蛛陷阱',
    'spider trap',
    '只互相链接、不链向外面的一组页面，得分进去就出不来。',
    'Pages that link only to each other, so rank goes in and never comes out.',
  ),
  term('随机跳转', 'jump', '不顺着链接，直接去一个随机的页面。', 'Going to a random page without following a link.'),
  term('收敛', 'settle', '再迭代下去，结果也几乎不变。', 'To reach scores that more rounds would hardly change.'),
  term(
    '归一化',
    'normalise',
    '把一组数同时除以一个数，使总和（或最大值）为 1，比例不变。',
    'To divide all scores by one number, so that their sum or the largest is 1.',
  ),
  term('权威值', 'authority', '一个页面被多少好的枢纽推荐。', 'How much good hubs recommend a page.'),
  term('枢纽值', 'hub score', '一个页面推荐了多少好的权威。', 'How much a page recommends good authorities.'),
  term(
    '链接农场',
    'link farm',
    '专为抬高某个页面的排名而建的一批页面。',
    'Pages made only to raise another page’s rank.',
  ),
  term(
    '内聚度',
    'coherence',
    '一个块看上去有多像一个整体，从 1 到 10。',
    'How much a block looks like one thing, from 1 to 10.',
  ),
];
