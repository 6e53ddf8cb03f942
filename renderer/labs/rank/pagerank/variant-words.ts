import { pageRankWords, variantWords } from './words.ts';

const { zh, en } = pageRankWords;

export const matrixWords = variantWords({
  zh: {
    name: 'PageRank（矩阵形式）',
    principle: [
      '把整张图写成转移矩阵 M：页面 j 有 C 条出链，就在第 j 列、它链向的那几行各填 1/C。每一列的和是 1，死胡同那一列全是 0。',
      '一轮迭代就是一次矩阵乘向量：r′ = d·M·r + 跳转分。M 的第 i 行与 r 逐项相乘再相加，正是页面 i 从入链得到的分。',
      '反复相乘，r 会趋向一个不再变化的向量，也就是整个变换的主特征向量。真实的 M 几乎全是 0，所以程序只存非零项。',
    ],
    questions: ['怎样从 M 里一眼看出死胡同和自链接？', '一百万个页面的 M 有多少格？其中非零的大约有多少？'],
    code: {
      ...zh.code,
      start: 'r ← 每个分量都是 总分 / N',
      gather: '  对每一行 i：r′[i] ← d·(M[i]·r) + 跳转分',
      check: '  r ← r′；变化量 ≤ ε 就停止',
    },
    say: {
      gather:
        '第 {round} 轮，“{page}”这一行有 {links} 个非零项，与上一轮的向量相乘再乘 d 得 {flow}，加上 {jump}，得 {score}。',
      done: '乘了 {rounds} 次，向量不再变化，“{page}”以 {score} {tied, select, true {并列} other {排}}第一。',
    },
    legend: { current: '正在计算的一行（格子越蓝，数值越大）' },
  },
  en: {
    name: 'PageRank (as a matrix)',
    principle: [
      'Write the graph as a transition matrix M: a page j with C links puts 1/C in column j, in the row of each target. Every column sums to 1, except a dead end’s, which is empty.',
      'One round is one product: r′ = d·M·r + jump. Row i times r is just what page i gets from its links.',
      'Repeating it brings r to a vector that no longer changes, the principal eigenvector of the whole step. A real M is nearly all zeros, so only the other entries are stored.',
    ],
    questions: [
      'How do a dead end and a self-link show in M?',
      'How many cells has M for a million pages, and about how many are not zero?',
    ],
    code: {
      ...en.code,
      start: 'r ← total / N in every entry',
      gather: '  each row i: r′[i] ← d·(M[i]·r) + jump',
      check: '  r ← r′; stop if change ≤ ε',
    },
    say: {
      gather:
        'Round {round}: the row of “{page}”, times the last vector and d, gives {flow}. With {jump} that makes {score}.',
      done: 'After {rounds, plural, one {# product} other {# products}} the vector no longer changes, and “{page}” is {tied, select, true {joint first} other {first}} with {score}.',
    },
    legend: { current: 'The row in hand (a bluer cell is larger)' },
  },
});

export const gaussSeidelWords = variantWords({
  zh: {
    name: 'PageRank（高斯-赛德尔）',
    principle: [
      '幂迭代要等一轮算完才换上新得分。高斯-赛德尔迭代算出一个就用一个：排在后面的页面，本轮就能用上前面页面的新得分。',
      '两种方法收敛到同一组得分，但新消息传得更快，需要的轮数通常更少。新旧得分混用会让总和偏离，所以每轮结束时再按比例调回去。',
    ],
    questions: [
      '在同一张图上，它比幂迭代少用几轮？',
      '页面的计算顺序会影响最终得分吗？会影响轮数吗？',
      '为什么 MapReduce 里用的是幂迭代，而不是它？',
    ],
    code: { ...zh.code, gather: '  对每页 A：算出新得分，立刻换上', check: '  把总和调回去；变化量 ≤ ε 就停止' },
    say: {
      gather:
        '第 {round} 轮，“{page}”从 {links} 条入链得到 {flow}，加上 {jump} 得 {score}。立刻换上，后面的页面就用这个新值。',
    },
    legend: { ...zh.legend, done: '本轮已算出' },
  },
  en: {
    name: 'PageRank (Gauss-Seidel)',
    principle: [
      'Power iteration waits for the end of a round before it uses new scores. Gauss-Seidel uses each at once, so later pages see it in the same round.',
      'Both reach the same scores, but news travels faster and fewer rounds are usually needed. Mixing old and new lets the sum drift, so each round ends by scaling it back.',
    ],
    questions: [
      'How many rounds does it save on this graph?',
      'Does the order of the pages change the scores? The number of rounds?',
      'Why does MapReduce use power iteration instead?',
    ],
    code: {
      ...en.code,
      gather: '  each A: work out its score, use it at once',
      check: '  scale the sum back; stop if change ≤ ε',
    },
    say: {
      gather:
        'Round {round}: “{page}” gets {flow} from links and {jump} from jumps: {score}. The pages after it use this new value at once.',
    },
    legend: { ...en.legend, done: 'Done this round' },
  },
});

/** The iteration without the lines about removing dead ends. */
export function coreCode({ start, repeat, gather, check, done }: Record<string, string>): Record<string, string> {
  return { start, repeat, gather, check, done };
}

export const topicWords = variantWords({
  zh: {
    name: '主题敏感 PageRank',
    principle: [
      '普通 PageRank 的随机跳转会落到任何页面。主题敏感 PageRank 只跳到一组主题页面上：每个主题页的 v(A) 是 1/主题页数，其余页面是 0。',
      '得分于是从主题页出发，沿链接向外扩散，每走一步打一次折扣。离主题页越近的页面得分越高，同一张图对不同的主题就有不同的排名。',
      '把主题页换成一批可信的页面，就得到对付链接作弊的 TrustRank。',
    ],
    questions: ['哪些页面的名次上升了？它们和主题页是什么关系？', 'd 变小时，得分是更集中在主题页，还是更分散？'],
    code: {
      ...coreCode(zh.code),
      start: '主题页平分总分，其余页面为 0',
      gather: '  每页：(1−d)·v + d × 入链分来的得分',
    },
    say: {
      start: '只有 {pages} 个主题页各得 {score}，其余页面从 0 开始。以后的随机跳转也只落在主题页上。',
      orphan: '第 {round} 轮，没有页面链向“{page}”，它的得分全靠跳转：{score}。',
    },
    legend: { current: '正在看的页面', marked: '主题页', done: '本轮已算出（角标是新得分）', rejected: '死胡同' },
  },
  en: {
    name: 'Topic-sensitive PageRank',
    principle: [
      'In plain PageRank a jump lands anywhere. Here it lands only on a set of topic pages: v(A) is one over their number for those, and 0 for the rest.',
      'Rank spreads from the topic pages along links, losing some at each step. Pages near them score well, so one graph ranks differently for each topic.',
      'With trusted pages as the topic, this is TrustRank, a defence against link spam.',
    ],
    questions: [
      'Which pages rose, and how are they related to the topic pages?',
      'With a smaller d, does rank gather at the topic pages or spread out?',
    ],
    code: {
      ...coreCode(en.code),
      start: 'topic pages share the total; the rest get 0',
      gather: '  each A: new ← (1−d)·v(A) + d·(from links)',
    },
    say: {
      start:
        'Only the topic’s {pages, plural, one {# page starts} other {# pages start}} with {score}; the rest start at 0. Jumps will land only on the topic too.',
      orphan: 'Round {round}: nothing links to “{page}”, so jumps are all it has: {score}.',
    },
    legend: { current: 'This page', marked: 'Topic page', done: 'Done (new score in the badge)', rejected: 'Dead end' },
  },
});

export const clickWords = variantWords({
  zh: {
    name: '按点击加权的 PageRank',
    principle: [
      'PageRank 假定页面上每条链接被点到的机会相同，可真实的用户很少点页脚和广告。基于用户行为的链接分析，用日志里的点击次数来决定得分怎么分。',
      '这里每条链接的权重 w 是“点击次数 + 保底次数”，W 是一个页面全部出链的权重之和。保底次数让没人点过的链接也留有一点机会；它越大，结果越接近普通 PageRank。',
    ],
    questions: [
      '哪个页面的名次降得最多？它的入链有什么特点？',
      '新页面还没有人点过，这种排名对它公平吗？',
      '点击量能不能作假？',
    ],
    code: {
      count: '数出每条链接被点了几次',
      weigh: '链接的份额 ← 权重 w / 本页总权重 W',
      ...coreCode(zh.code),
      gather: '  每页：跳转分 + d × 按份额分来的得分',
    },
    say: {
      count:
        '日志里有 {used} 次点击落在图中的链接上{unused, plural, =0 {} other {，另有 # 次对不上，不予计入}}。每条链接再加 {prior} 次保底，作为权重。',
      weigh: '“{page}”的 {links} 条链接不再平分：去“{target}”的权重是 {weight}，占总权重 {total} 的 {share}。',
    },
    ask: {
      share: {
        question: '“{page}”的出链总权重是 {total}，去“{target}”的权重是 {weight}。这条链接的份额是多少（0 到 1）？',
        why: '{weight} ÷ {total} = {share}。',
        whyNot: '不是 {picked}。份额看的是权重，不是链接的条数。',
      },
    },
  },
  en: {
    name: 'Click-weighted PageRank',
    principle: [
      'PageRank assumes that every link on a page is as likely to be clicked, but people seldom click footers and adverts. Analysis based on user behaviour lets a click log decide how rank is divided.',
      'Here a link’s weight w is its clicks plus some base clicks, and W is the total weight of a page’s links. The base leaves an unclicked link a chance; the larger it is, the nearer the result is to plain PageRank.',
    ],
    questions: [
      'Which page fell furthest, and what are its links like?',
      'Is this ranking fair to a new page that nobody has clicked yet?',
      'Can clicks be faked?',
    ],
    code: {
      count: 'count the clicks on each link',
      weigh: 'a link’s share ← w / W of its page',
      ...coreCode(en.code),
      gather: '  each A: new ← jump + d·Σ PR(T)·share',
    },
    say: {
      count:
        'The log has {used, plural, one {# click} other {# clicks}} on this graph’s links{unused, plural, =0 {} other {, and # that match none and are left out}}. Each link gets {prior} more, and that is its weight.',
      weigh:
        'The {links, plural, one {# link} other {# links}} of “{page}” are no longer equal: the one to “{target}” weighs {weight} of {total}, a share of {share}.',
    },
    ask: {
      share: {
        question:
          'The links of “{page}” weigh {total} in all, and the one to “{target}” {weight}. What is its share, from 0 to 1?',
        why: '{weight} ÷ {total} = {share}.',
        whyNot: 'Not {picked}. The share goes by weight, not by the number of links.',
      },
    },
  },
});
