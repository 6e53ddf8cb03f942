import type { StrategyId } from '../../../shared/labs/focus/algorithms.ts';
import type { AlgorithmWords } from '../lab.ts';

interface StrategyWords extends Pick<AlgorithmWords, 'principle' | 'questions' | 'code' | 'ask'> {
  /** Why this URL is next. */
  take: string;
  /** What is made of a fetched page, and what follows from that. */
  judged?: string;
  after?: string;
  /** A waiting URL's standing, as a clause, for exercises. */
  worth: string;
  say?: Record<string, string>;
}

const BLOCKED = '{blocked, select, yes {深度已经耗尽，它的链接全部放弃。} other {它的链接得到深度 {energy}。}}';
const TIER = '{tier, select, front {队列前部} middle {队列中部} other {队尾}}';
const LAYER = '{layer, select, 0 {目标层} outside {“其他”} other {第 {layer} 层}}';
const JUDGE = '  下载网页，计算与主题的相关度';

const strategies: Record<StrategyId, StrategyWords> = {
  'epsilon-greedy': {
    principle: [
      '下载之前，先估计每个链接的价值：V = 0.4×锚文本 + 0.2×周围文字 + 0.3×父网页 + 0.1×网址，各项都是与主题的余弦相似度。最近 50 个链接的平均价值是阈值 θ，达到 θ 的进主池，其余进后备池。',
      '只挑价值最高的链接，容易困在局部最优里。ε-贪婪以 ε 的概率从后备池随机抽一个（探索），其余时候取最好的（利用）。抓过的网址按 MD5 存成两个 64 位整数，判重最多比较两次。',
      '“从已抓网页学习”再加两点：网站总把同类网页放在一起，所以 V 要加上同目录已抓网页的平均成绩（0 到 1）；了解得越多越不必乱试，所以抓了 n 页后，探索的概率降为 ε×10/(10+n)。',
    ],
    questions: [
      '把 ε 调成 0 和 1，蜘蛛各变成什么样？',
      '关掉“从已抓网页学习”，收获率怎样变化？为什么？',
      '阈值 θ 为什么要估计，而不是固定一个数？',
    ],
    code: {
      explore: '以概率 ε：从后备池（V < θ）随机取',
      take: '否则：取价值 V 最高的链接',
      fetch: '  下载，算相关度，更新目录的成绩',
      links: '  用 MD5 判重，给新链接估价',
    },
    take: '利用：随机数 {roll}{lucky, select, yes { 虽然小于 {chance}，但后备池是空的} other { 不小于探索概率 {chance}}}，取价值最高的 {url}（V = {priority}）。',
    worth: '价值是 {priority}',
    say: {
      explore:
        '探索：随机数 {roll} 小于探索概率 {chance}，从后备池抽中 {url}。它的价值 {priority} 低于阈值 {theta}，但也许别有洞天。',
    },
    ask: {
      explore: {
        question: '这次抽到的随机数是 {roll}，探索概率是 {chance}。蜘蛛会怎么做？',
        why: '{roll} 小于 {chance}，所以从后备池随机抽一个。',
        whyNot: '再比一比随机数和探索概率的大小。',
      },
    },
  },
  'bfs-filter': {
    principle: [
      '最简单的主题爬虫：照常广度优先，下载之后再算网页与主题的相关度（tf-idf 向量的余弦），只留下达到阈值的。',
      '主题对抓取次序毫无影响，所以收获率大致等于主题网页在整个网上所占的比例。它是衡量其他策略的基准。',
    ],
    questions: ['过滤省下了存储，省下带宽了吗？', '什么情况下广度优先的收获率也会很高？'],
    code: { take: '取出队首的网址', fetch: '  下载；相关就留下，否则丢弃', links: '  所有新链接排到队尾' },
    take: '取出队首的 {url}。它最早入队，至于是否相关，下载了才知道。',
    after: '{relevant, select, yes {留下。} other {丢弃，但链接照样入队。}}',
    worth: '前面还有 {ahead} 个网址',
  },
  'best-first': {
    principle: [
      '每次都抓看起来最相关的链接。这里链接的优先级 = 锚文本的相似度 + 所在网页的相关度。',
      '它是贪心算法，只看眼前。“手机壁纸”的网页满篇都是“手机”，又互相链接，蜘蛛就在里面打转，而真正的手机新闻藏在“掌上前沿”这样不起眼的锚文本后面。这就是局部最优。',
    ],
    questions: ['蜘蛛是怎样陷进壁纸网页的，又是怎样出来的？', '除了随机探索，还能怎样避开局部最优？'],
    code: { take: '取出优先级最高的网址', fetch: JUDGE, links: '  优先级 ← 锚文本 + 本页相关度' },
    take: '{url} 的优先级最高：锚文本 {anchor} + 父网页 {parent} = {priority}。',
    worth: '优先级是 {priority}',
  },
  fish: {
    principle: [
      '把蜘蛛想成鱼群：找到食物（相关网页）就繁殖，连续几代找不到就饿死。相关网页的链接得到深度 D，不相关网页的链接比它自己少 1，减到 0 以下就放弃。',
      '相关网页的前 1.5×宽度 个链接排到队首（1），不相关网页的前“宽度”个排在它们后面（0.5），其余排到队尾（0）。相关与否只有两档，同一页上的链接也分不出好坏。',
    ],
    questions: ['深度 D 太小或太大，各有什么后果？', '同一页上的广告和正文链接，它能区分吗？'],
    code: {
      take: '取出队首的网址',
      fetch: '  下载；相关则深度 ← D，否则减 1',
      links: '  深度未耗尽：链接排到前、中、后部',
    },
    take: `取出 {url}。它排在${TIER}，剩余深度 {energy}。`,
    after: BLOCKED,
    worth: `排在${TIER}`,
  },
  shark: {
    principle: [
      'Shark-search 保留 Fish-search 的深度规则，但把“相关与否”换成连续的分数，还会看链接本身。潜力 = γ×继承分 + (1−γ)×邻近分。',
      '继承分是父网页相关度的 δ 倍；父网页不相关时，改用它自己继承分的 δ 倍。邻近分 = β×锚文本 + (1−β)×上下文；锚文本含有主题词时上下文记 1，否则取周围文字的相似度。',
    ],
    questions: ['它在哪些地方改进了 Fish-search？', '把 γ 调成 0 或 1，蜘蛛分别只看什么？'],
    code: { take: '取出潜力最大的网址', fetch: '  下载，算出深度和继承分', links: '  潜力 ← γ·继承 + (1−γ)·邻近' },
    take: '{url} 的潜力最大：继承 {inherited} + 锚文本 {anchor} + 上下文 {nearby} = {priority}。',
    after: BLOCKED,
    worth: '潜力是 {priority}',
  },
  bayes: {
    principle: [
      '用正例和反例训练朴素贝叶斯分类器：P(词|类) = (该类中的次数 + 1) / (该类总词数 + 词表大小)。网页属于主题的后验概率，就是它的链接的优先级（软聚焦）；硬聚焦则只跟随被判为相关的网页。',
      '图中的词条是 词频 × ln(P(词|主题) / P(词|其他))：正数把网页推向主题，负数推向其他。“目录分类”同时给出正例和反例；缺少一类例子时，蜘蛛把抓到的网页按相似度分成两类，边抓边训练。',
    ],
    questions: ['哪些词左右了判断？有没有你没想到的？', '后验概率为什么总是非常接近 0 或 1？'],
    code: {
      take: '取出优先级最高的网址',
      fetch: '  下载，用分类器算 P(主题|网页)',
      links: '  链接的优先级 ← 这个概率',
    },
    take: '取出 {url}：指向它的网页属于主题的概率是 {priority}，在队列中最高。',
    judged:
      '第 {count} 页《{title}》：{trained, select, yes {分类器算出它属于主题的概率是 {relevance}} other {正反例还没凑齐，暂用相似度 {relevance}}}，{relevant, select, yes {判为相关} other {判为不相关}}。',
    worth: '优先级是 {priority}',
  },
  tunnel: {
    principle: [
      '两片相关的网页之间，常常隔着几个不相关的网页，就像一条隧道。每个链接记下自己前面连续有几个不相关的网页，遇到相关网页就清零，超过 T 才放弃。次序仍是最佳优先。',
      'T = 0 就是硬聚焦。练习网里的修机铺藏在游记后面：选示例“隧道”，比较 T = 0 和 T = 1（起点不计入距离）。',
    ],
    questions: ['T 至少是几，才能到达修机铺？', 'T 增大时，覆盖率和收获率各怎样变化？'],
    code: {
      take: '取出优先级最高的网址',
      fetch: '  下载；相关则距离 ← 0，否则加 1',
      links: '  距离 ≤ T：链接入队；否则放弃',
    },
    take: '取出 {url}（优先级 {priority}）。{distance, plural, =0 {} other {通向它的路上已连续经过 # 个不相关的网页。}}',
    after:
      '{distance, plural, =0 {} other {已在隧道里走了 # 步，{blocked, select, yes {超过 T = {tunnel}，到此为止} other {还可以继续}}。}}',
    worth: '优先级是 {priority}',
  },
  context: {
    principle: [
      '目标网页是第 0 层，一步能到目标的网页是第 1 层，两步的是第 2 层。为每层训练分类器，就能认出“本身不相关，但离目标不远”的网页。每层一个队列，总是先走最靠里的一层；把握不足的归入“其他”。',
      '原方法先向搜索引擎查询谁链接到目标，再建图。这里没有这样的服务，改用已抓到的网页建图：相关的网页就是目标，边抓边重新训练。圆环画的就是这张图；新网页的链接还没走过，它该进哪个队列，要靠分类器来猜。',
    ],
    questions: ['被分到第 1 层的是些什么网页？它们有什么共同点？', '它与隧道穿越都能越过不相关的网页，做法有何不同？'],
    code: {
      take: '从最靠里的非空一层取网址',
      fetch: '  下载，判断它在第几层',
      links: '  链接进入该层的队列；重新训练',
    },
    take: `取出 {url}：指向它的网页在${LAYER}，这是眼下最靠里的一层。`,
    judged: `第 {count} 页《{title}》的相关度是 {relevance}，{relevant, select, yes {是目标网页} other {不是目标，分类器把它归入${LAYER}}}。`,
    worth: `来自${LAYER}，把握是 {confidence}`,
  },
};

const common = {
  start: '队列 ← 起点；重复：',
  end: '直到抓满页数或无路可走',
  takeSeed: '先取出起点 {url}。',
  judged: '第 {count} 页《{title}》的相关度是 {relevance}，{relevant, select, yes {判为相关} other {判为不相关}}。',
  misled: '其实按练习网的标注，它不属于这个主题。',
  say: {
    start: '从 {url} 出发，目标是多抓主题网页，少抓别的。',
    finished: '没有可走的链接了。共抓 {pages} 页，其中 {wanted} 页属于主题。',
    budget: '已抓满 {pages} 页，其中 {wanted} 页属于主题。还有 {waiting} 个网址没轮到。',
  },
  question: '蜘蛛接下来按队列的次序取网址，会取哪一个？',
  why: (worth: string): string => `{url} ${worth}，排在最前。`,
  whyNot: (worth: string): string => `它${worth}，还不是最靠前的。`,
  labels: { exploit: '利用：取价值最高的', explore: '探索：从后备池随机抽' },
  legend: {
    current: '正在处理',
    waiting: '等待',
    done: '主题网页（底边是相关度）',
    marked: '看似相关，其实不是',
    idle: '无关',
    rejected: '失败或放弃',
  },
};

export const ZH = { common, strategies };
