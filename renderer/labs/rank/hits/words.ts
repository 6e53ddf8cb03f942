import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const roleWords = defineWords({
  zh: { authority: '权威值', hub: '枢纽值', scaled: '归一化后', inCircles: (role: string) => `圆里是${role}` },
  en: {
    authority: 'Authority',
    hub: 'Hub',
    scaled: 'normalised',
    inCircles: (role) => `In the circles: ${role.toLowerCase()} score`,
  },
});

export const hitsWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'HITS（枢纽与权威）',
    principle: [
      '好页面有两种：内容好的是权威，会推荐的是枢纽（比如导航页）。HITS 给每个页面两个分数。',
      '权威值是所有链向它的页面的枢纽值之和；枢纽值是它链向的所有页面的权威值之和。两者轮流更新，每次更新后归一化，免得数字越滚越大。',
      '与 PageRank 不同，这里的分数不按出链数平分，也没有随机跳转。HITS 本来只在与查询有关的一小片网页上计算；一群紧密互链的页面很容易把分数全部吸走。',
    ],
    questions: [
      '权威值最高的页面和枢纽值最高的页面各有什么特点？',
      '一个页面能只靠自己加链接来提高枢纽值吗？权威值呢？',
      '它的排名和 PageRank 哪里不同？',
    ],
    code: {
      start: '每个页面的枢纽值 h ← 1',
      repeat: '重复，直到变化量 ≤ ε：',
      authority: '  对每页 A：a(A) ← 链向 A 的页面的 h 之和',
      authorityScale: '  把 a 归一化',
      hub: '  对每页 A：h(A) ← A 链向的页面的 a 之和',
      hubScale: '  把 h 归一化',
      done: '按权威值排名',
    },
    say: {
      start: '先假定 {pages} 个页面都是同样好的枢纽，枢纽值都是 1。',
      authority: '第 {round} 轮，有 {links} 条链接指向“{page}”，把来源的枢纽值加起来，权威值是 {score}。',
      hub: '第 {round} 轮，“{page}”有 {links} 条出链，把目标的权威值加起来，枢纽值是 {score}。',
      authorityScale: '第 {round} 轮的权威值都除以 {divisor}，归一化后比上一轮变化了 {change}。',
      hubScale: '第 {round} 轮的枢纽值都除以 {divisor}，归一化后比上一轮变化了 {change}。',
      done: '{rounds} 轮后两种分数都稳定了，“{page}”的权威值最高，为 {score}。',
      unsettled: '迭代了 {rounds} 轮仍在缓慢变化：图中有两群页面势均力敌。目前“{page}”的权威值最高。',
    },
    ask: {
      authority: {
        question: '第 {round} 轮，“{page}”归一化之前的权威值是多少？',
        why: '它的 {links} 条入链带来的枢纽值相加，得 {score}。',
        whyNot: '不是 {picked}。权威值看入链，加的是来源的枢纽值，不用除以出链数。',
      },
      hub: {
        question: '第 {round} 轮，“{page}”归一化之前的枢纽值是多少？',
        why: '它的 {links} 条出链指向的权威值相加，得 {score}。',
        whyNot: '不是 {picked}。枢纽值看出链，加的是目标刚算出的权威值。',
      },
      best: {
        question: '哪个页面的权威值最高？',
        why: '链向“{page}”的枢纽最强，它得 {score}。',
        whyNot: '不是“{picked}”。看看好的枢纽都指向谁。',
      },
    },
    legend: { current: '正在看的页面', marked: '给它分数的页面', done: '本轮已算出（角标是新值）', idle: '其他页面' },
  },
  en: {
    name: 'HITS (hubs and authorities)',
    principle: [
      'A page can be good in two ways: an authority has good content, and a hub points to it. HITS gives every page both scores.',
      'A page’s authority is the sum of the hub scores of the pages that link to it; its hub score is the sum of the authorities it links to. The two are updated in turn, and normalised each time.',
      'Unlike PageRank, a score is not divided among links, and nobody jumps. HITS was meant for the few pages around one query; a tightly linked group easily takes all the score.',
    ],
    questions: [
      'What sets the best authority and the best hub apart?',
      'Can a page raise its own hub score by adding links? Its authority?',
      'Where does the ranking differ from PageRank’s?',
    ],
    code: {
      start: 'every hub score h ← 1',
      repeat: 'repeat until change ≤ ε:',
      authority: '  each A: a(A) ← Σ h of pages linking to A',
      authorityScale: '  normalise a',
      hub: '  each A: h(A) ← Σ a of pages A links to',
      hubScale: '  normalise h',
      done: 'sort by authority',
    },
    say: {
      start: 'All {pages} pages start as equally good hubs, with a hub score of 1.',
      authority:
        'Round {round}: the hub scores behind the {links, plural, one {# link} other {# links}} into “{page}” add up to an authority of {score}.',
      hub: 'Round {round}: the authorities at the {links, plural, one {# link} other {# links}} out of “{page}” add up to a hub score of {score}.',
      authorityScale: 'Round {round}’s authorities are divided by {divisor}. They changed by {change}.',
      hubScale: 'Round {round}’s hub scores are divided by {divisor}. They changed by {change}.',
      done: 'After {rounds, plural, one {# round} other {# rounds}} both have settled. “{page}” is the best authority, with {score}.',
      unsettled:
        'After {rounds, plural, one {# round} other {# rounds}} the scores still drift: two groups of pages are nearly level. For now “{page}” is the best authority.',
    },
    ask: {
      authority: {
        question: 'What is the authority of “{page}” in round {round}, before normalising?',
        why: 'The hub scores that its links bring add up to {score}.',
        whyNot: 'Not {picked}. Add the hub scores of the pages that link to it, without dividing them.',
      },
      hub: {
        question: 'What is the hub score of “{page}” in round {round}, before normalising?',
        why: 'The authorities that it links to add up to {score}.',
        whyNot: 'Not {picked}. Add the new authorities of the pages that it links to.',
      },
      best: {
        question: 'Which page is the best authority?',
        why: 'The strongest hubs link to “{page}”, which scores {score}.',
        whyNot: 'Not “{picked}”. See where the good hubs point.',
      },
    },
    legend: {
      current: 'This page',
      marked: 'Gives it score',
      done: 'Done (new score in the badge)',
      idle: 'Other pages',
    },
  },
});
