import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { hitsWords } from '../hits/words.ts';
import { coreCode } from '../pagerank/variant-words.ts';
import { pageRankWords, variantWords } from '../pagerank/words.ts';

export const matricesWords = defineWords<AlgorithmWords>({
  zh: {
    name: '块级链接：X 与 Z 矩阵',
    principle: [
      'PageRank 把一页上的链接一视同仁，可正文里的推荐和角落里的广告显然不是一回事。块级链接分析先用 VIPS 分块，再按块分配权重。',
      '页面到块的矩阵 X：块的重要度与面积成正比，与它到屏幕中心的距离成反比，每行之和为 1。块到页面的矩阵 Z：一个块链向 s 个页面，每个各得 1/s。',
      '两者相乘，XZ 是页面之间的新链接图，ZX 是块之间的链接图。没有链接的块会漏掉得分，所以每一行再按比例放大到总和为 1。',
      '它只看大小和位置，并不认识广告：在正文没有链接的页面上，独占一块的大广告反而可能占便宜。',
    ],
    questions: [
      '哪些链接的份额比平分时小？它们在页面的什么位置？',
      '同样大的两块，一块有 1 条链接，一块有 8 条，每条链接各得多少？',
      '如果你是广告主，会怎样钻这个算法的空子？',
    ],
    code: {
      repeat: '对每个页面，用 VIPS 分块：',
      importance: '  块的重要度 ∝ 面积 / 到屏幕中心的距离',
      links: '  块内的链接平分这一块的重要度',
      x: 'X ← 各页面的各块的重要度',
      z: 'Z ← 各块链向各页面的份额',
      xz: 'XZ ← 相乘，每行调成总和为 1',
      done: '与平分时比较',
    },
    say: {
      importance:
        '“{page}”分成 {blocks} 块。“{label}”面积 {area}，离屏幕中心 {distance} 像素，重要度最高，为 {importance, number, ::percent .#}。',
      links:
        '“{page}”的 {links} 条链接本来各占 {plain, number, ::percent .#}。按块分配后，“{best}”得 {bestShare, number, ::percent .#}，“{target}”只得 {share, number, ::percent .#}。',
      x: '每个页面一行，每个块一列，得到 {pages} × {blocks} 的矩阵 X。一行里只有本页的块不为 0。',
      z: '每个块一行，每个页面一列，得到 {blocks} × {pages} 的矩阵 Z。没有链接的块是空行。',
      xz: 'X 乘 Z，又回到 {pages} × {pages}：还是页面之间的链接，但每条的权重不再相同。',
      advert:
        '通向“{target}”的广告链接，平分时占 {plain, number, ::percent .#}，按块分配后占 {share, number, ::percent .#}；而“{best}”得到 {bestShare, number, ::percent .#}。',
      done: '在“{page}”上，通向“{target}”的链接从平分时的 {plain, number, ::percent .#} 变成了 {share, number, ::percent .#}，而“{best}”得到 {bestShare, number, ::percent .#}。',
    },
    ask: {
      importance: {
        question:
          '“{label}”的面积是 {area}，离屏幕中心 {distance}；本页各块的“面积 ÷ 距离”之和是 {total}。它的重要度是多少？',
        why: '{area} ÷ {distance} ÷ {total} = {importance}。',
        whyNot: '不是 {picked}。先算面积除以距离，再看它占总和的多少。',
      },
    },
    legend: { current: '正在看的块或链接', done: '有链接的块；份额上升', rejected: '份额下降', idle: '没有链接的块' },
  },
  en: {
    name: 'Block links: X and Z',
    principle: [
      'PageRank treats all links on a page alike, but a recommendation in the text is not an advert in a corner. Block-level analysis divides pages with VIPS, and weighs links by their blocks.',
      'In the page-to-block matrix X, a block’s importance is its area over its distance from the centre of the screen, and each row sums to 1. In the block-to-page matrix Z, a block with s targets gives each 1/s.',
      'XZ is a new graph of pages, and ZX a graph of blocks. Blocks with no links would leak rank, so each row is scaled back to 1.',
      'It sees only size and place, not adverts: where the text has no links, a large advert with a block to itself may even gain.',
    ],
    questions: [
      'Which links get less than an equal share, and where on the page are they?',
      'Two equal blocks hold one link and eight. What does each link get?',
      'As an advertiser, how would you game it?',
    ],
    code: {
      repeat: 'divide each page with VIPS:',
      importance: '  importance ∝ area / distance from centre',
      links: '  a block’s links share its importance',
      x: 'X ← importance, by page and block',
      z: 'Z ← share, by block and page',
      xz: 'XZ ← product, rows scaled to 1',
      done: 'compare with equal shares',
    },
    say: {
      importance:
        '“{page}” has {blocks, plural, one {# block} other {# blocks}}. “{label}”, with an area of {area} at {distance} pixels from the centre, matters most: {importance, number, ::percent .#}.',
      links:
        'The {links, plural, one {# link} other {# links}} of “{page}” had {plain, number, ::percent .#} each. By blocks, “{best}” gets {bestShare, number, ::percent .#}, and “{target}” only {share, number, ::percent .#}.',
      x: 'A row for each page and a column for each block make X, {pages} × {blocks}. A row holds only its own page’s blocks.',
      z: 'A row for each block and a column for each page make Z, {blocks} × {pages}. A block with no links has an empty row.',
      xz: 'X times Z is {pages} × {pages} again: the same links between pages, no longer of equal weight.',
      advert:
        'The advert’s link to “{target}” had an equal {plain, number, ::percent .#}, and by blocks has {share, number, ::percent .#}, while “{best}” gets {bestShare, number, ::percent .#}.',
      done: 'On “{page}”, the link to “{target}” goes from an equal {plain, number, ::percent .#} to {share, number, ::percent .#}, while “{best}” gets {bestShare, number, ::percent .#}.',
    },
    ask: {
      importance: {
        question:
          '“{label}” has an area of {area}, at a distance of {distance}. Area over distance sums to {total} on this page. What is its importance?',
        why: '{area} ÷ {distance} ÷ {total} = {importance}.',
        whyNot: 'Not {picked}. Divide area by distance, then find its share of the sum.',
      },
    },
    legend: { current: 'This block or link', done: 'Has links; gains', rejected: 'Loses', idle: 'Has no links' },
  },
});

export const blockPageRankWords = variantWords({
  zh: {
    name: '块级 PageRank',
    principle: [
      '在页面图 XZ 上做 PageRank。冲浪者不再随手点一条链接，而是先按重要度看向某一块，再在这一块里点一条。',
      '又大又靠中间的块里的链接分得多，页脚和边栏里的分得少。靠全站的页脚、边栏链接撑起来的页面，名次就会下降。',
    ],
    questions: [
      '和普通 PageRank 相比，谁升了，谁降了？到“X 与 Z 矩阵”里找原因。',
      '把要求的内聚度调到 1，结果为什么会接近普通 PageRank？',
    ],
    code: {
      weigh: '链接的份额 ← XZ 中对应的一项',
      ...coreCode(pageRankWords.zh.code),
      gather: '  每页：跳转分 + d × 按份额分来的得分',
    },
    say: {
      weigh: '“{page}”的 {links} 条链接按所在的块分配份额，通向“{target}”的最多，占 {share, number, ::percent .#}。',
    },
  },
  en: {
    name: 'Block-level PageRank',
    principle: [
      'PageRank on the page graph XZ. The surfer first looks at a block, by its importance, and then clicks one of its links.',
      'Links in large, central blocks get more, and those in footers and side bars less. A page that lives on site-wide links of that kind falls.',
    ],
    questions: [
      'Who rises and who falls against plain PageRank? Look for the cause under X and Z.',
      'Why does a coherence of 1 bring the result near plain PageRank?',
    ],
    code: {
      weigh: 'a link’s share ← its entry in XZ',
      ...coreCode(pageRankWords.en.code),
      gather: '  each: new ← jump + d·Σ PR·share',
    },
    say: {
      weigh:
        'The {links, plural, one {# link} other {# links}} of “{page}” get shares by their blocks. The one to “{target}” gets most, {share, number, ::percent .#}.',
    },
  },
});

export const blockRankWords = variantWords({
  zh: {
    name: 'BlockRank（给块排名）',
    principle: [
      '在块图 ZX 上做 PageRank：从一个块出发，点它的一条链接到达某个页面，再按重要度看向那一页的某一块。',
      '得分高的块，是重要页面上的重要区域。搜索引擎可以据此判断一段文字或一张图片值不值得收录。没有链接的块是死胡同。',
    ],
    questions: ['得分最高的是哪一类块？', '同一条广告出现在不同的页面上，得分一样吗？'],
    code: {
      ...coreCode(pageRankWords.zh.code),
      start: '每个块的得分 ← 1 / 块数',
      gather: '  每块：跳转分 + d × 按份额分来的得分',
    },
    say: {
      start: '这回排名的是块：{pages} 个块每块先得 {score}。',
      gather:
        '第 {round} 轮，有 {links} 个块链向“{page}”所在的页面，按它的重要度分到 {flow}，加上 {jump}，得 {score}。',
      orphan: '第 {round} 轮，没有块链向“{page}”所在的页面，它只有跳转分来的 {score}。',
      done: '迭代 {rounds} 轮后，得分最高的块是“{page}”，为 {score}。',
    },
    legend: { current: '正在看的块', idle: '其他块（越蓝，得分越高）' },
  },
  en: {
    name: 'BlockRank',
    principle: [
      'PageRank on the block graph ZX: from a block, follow one of its links to a page, then look at one of that page’s blocks, by importance.',
      'A block that scores well is an important part of an important page, which tells a search engine what text or picture is worth indexing. A block with no links is a dead end.',
    ],
    questions: ['What kind of block scores best?', 'Does one advert score the same on different pages?'],
    code: {
      ...coreCode(pageRankWords.en.code),
      start: 'every block’s score ← 1 / blocks',
      gather: '  each: new ← jump + d·Σ score·share',
    },
    say: {
      start: 'This time blocks are ranked: each of {pages} starts with {score}.',
      gather:
        'Round {round}: {links} blocks link to the page of “{page}”. By its importance it gets {flow}, and with {jump}, {score}.',
      orphan: 'Round {round}: no block links to the page of “{page}”, so it has only {score} from jumps.',
      done: 'After {rounds, plural, one {# round} other {# rounds}} the top block is “{page}”, with {score}.',
    },
    legend: { current: 'This block', idle: 'Other blocks (bluer is higher)' },
  },
});

export const blockHitsWords = defineWords<AlgorithmWords>({
  zh: {
    ...hitsWords.zh,
    name: '块级 HITS',
    principle: [
      '一个页面里，可能只有一块是好的推荐列表，其余是导航和广告。块级 HITS 因此让块当枢纽，让页面当权威：a = Zᵀh，h = Za，每次更新后归一化。',
      '这样，广告块沾不到同一页里好列表的光。但每页都重复的块会互相加强，全站投放的广告仍可能胜出，所以 HITS 最好只用在与查询有关、来自不同站点的页面上。',
    ],
    questions: ['最好的枢纽是哪一类块？这合理吗？', 'Z 里每条链接的权重是 1/s，这对只有一条链接的块有什么影响？'],
    code: {
      ...hitsWords.zh.code,
      start: '每个块的枢纽值 h ← 1',
      authority: '  每个页面：a ← Σ 链向它的块的 h / s',
      hub: '  每个块：h ← 它链向的页面的 a 的平均',
    },
    say: {
      ...hitsWords.zh.say,
      start: '先假定每个块都是同样好的枢纽，枢纽值都是 1。',
      authority: '第 {round} 轮，有 {links} 个块链向“{page}”，各自的枢纽值除以链接数再相加，权威值是 {score}。',
      hub: '第 {round} 轮，块“{page}”链向 {links} 个页面，它们权威值的平均是 {score}。',
    },
    ask: {
      ...hitsWords.zh.ask,
      authority: {
        question: '第 {round} 轮，“{page}”归一化之前的权威值是多少？',
        why: '每个链向它的块给出 h/s，相加得 {score}。',
        whyNot: '不是 {picked}。一个块有 s 条链接，每条只带 1/s 的枢纽值。',
      },
      hub: {
        question: '第 {round} 轮，块“{page}”归一化之前的枢纽值是多少？',
        why: '它链向的 {links} 个页面的权威值取平均，得 {score}。',
        whyNot: '不是 {picked}。每条链接的权重是 1/s，所以是平均，不是总和。',
      },
    },
    legend: { current: '正在看的块或页面', idle: '块越蓝，枢纽值越高；页名下是权威值' },
  },
  en: {
    ...hitsWords.en,
    name: 'Block-level HITS',
    principle: [
      'One block of a page may be a good list, and the rest navigation and adverts. So here blocks are the hubs and pages the authorities: a = Zᵀh and h = Za, normalised each time.',
      'An advert thus gains nothing from a good list on its page. But blocks that repeat on every page reinforce each other, so a site-wide advert may still win. HITS is best kept to pages from different sites around one query.',
    ],
    questions: [
      'What kind of block is the best hub? Is that fair?',
      'Each link in Z weighs 1/s. What does that do for a block with one link?',
    ],
    code: {
      ...hitsWords.en.code,
      start: 'every block’s hub score h ← 1',
      authority: '  each page: a ← Σ h / s of its blocks in',
      hub: '  each block: h ← mean a of its targets',
    },
    say: {
      ...hitsWords.en.say,
      start: 'All blocks start as equally good hubs, with a hub score of 1.',
      authority:
        'Round {round}: each block that links to “{page}” gives its hub score over its number of links, {score} in all.',
      hub: 'Round {round}: the pages that the block “{page}” links to have a mean authority of {score}.',
    },
    ask: {
      ...hitsWords.en.ask,
      authority: {
        question: 'What is the authority of “{page}” in round {round}, before normalising?',
        why: 'Each block that links to it gives h/s, which adds up to {score}.',
        whyNot: 'Not {picked}. A block with s links sends 1/s of its hub score along each.',
      },
      hub: {
        question: 'What is the hub score of the block “{page}” in round {round}, before normalising?',
        why: 'The mean authority of its targets is {score}.',
        whyNot: 'Not {picked}. Each link weighs 1/s, so it is a mean, not a sum.',
      },
    },
    legend: { current: 'This block or page', idle: 'A bluer block is a better hub; under a page, its authority' },
  },
});
