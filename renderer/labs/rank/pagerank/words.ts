import { defineWords, type Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

/** The question that ends every ranking. */
export const askBest = defineWords({
  zh: {
    question: '算到最后，哪个页面得分最高？',
    why: '“{page}”最终得 {score}。要看的不只是有多少页面链向它，还有这些页面本身有多重要。',
    whyNot: '不是“{picked}”。看看谁收到的链接既多，又来自得分高的页面。',
  },
  en: {
    question: 'Which page has the top score in the end?',
    why: '“{page}” ends with {score}. What counts is not only how many pages link to it, but how important they are.',
    whyNot: 'Not “{picked}”. Look for a page with many links from pages that score well.',
  },
});

export const pageRankWords = defineWords<AlgorithmWords>({
  zh: {
    name: 'PageRank（幂迭代）',
    principle: [
      '把一条链接看成一张选票：每个页面把自己的得分平均分给它链向的页面。被很多页面链接，或者被重要的页面链接，得分就高。点图中任一页面，下方的公式会显示它的得分从哪里来。',
      '得分互相依赖，没法一次算出，于是先让大家一样高，再一轮一轮地重新分配，直到几乎不再变化。每一轮都只用上一轮的得分，这叫幂迭代。',
      '阻尼系数 d 是“继续点链接”的概率，1−d 是“随便跳到一页”的概率（有的讲义把后者叫作 d）。有了随机跳转，得分就不会被蜘蛛陷阱吸干。',
      '死胡同没有出链，流到这里的得分会漏掉。可以把它的得分平分给所有页面，也可以先删掉它，算完再补回来。',
      '公式有两种写法：第一项写成 (1−d)/N，得分总和是 1；写成 1−d，总和是 N。两者只差 N 倍，名次相同，可在“更多设置”里切换。',
    ],
    questions: [
      '入链最多的页面一定排第一吗？在图中找出依据。',
      '把 d 调到 0 和 1，得分各变成什么样？为什么？',
      '死胡同和蜘蛛陷阱各带来什么问题，又各是怎样解决的？',
    ],
    code: {
      remove: '（先删后补时）反复删去死胡同',
      start: '每个页面的得分 ← 总分 / N',
      repeat: '重复：',
      gather: '  每页：跳转分 + d × 入链分来的得分',
      check: '  换上新得分；变化量 ≤ ε 就停止',
      restore: '（先删后补时）倒序补回死胡同',
      done: '按得分从高到低排名',
    },
    say: {
      start: '一开始不知道谁重要，{pages} 个页面每页先得 {score}，总和为 {total}。',
      gather:
        '第 {round} 轮，“{page}”从 {links} 条入链得到 {flow}（已乘 d），加上随机跳转分来的 {jump}，新得分是 {score}。',
      orphan: '第 {round} 轮，没有页面链向“{page}”，它只有随机跳转分来的 {score}。',
      round: '第 {round} 轮结束，得分一共变化了 {change}，还大于 {tolerance}，继续迭代。',
      settled: '第 {round} 轮只变化了 {change}，不超过 {tolerance}，可以停了。',
      leak: '第 {round} 轮，死胡同漏掉了 {lost}，得分总和只剩 {sum}。',
      remove: '“{page}”没有通向剩余页面的链接，是死胡同，先把它和指向它的链接删去。',
      removeRest: '其余 {pages} 个死胡同也这样依次删去。',
      restoreRest: '先按倒序补回最后删去的 {pages} 个死胡同。',
      restore: '补回“{page}”：按原来的出链数，把链向它的页面分来的得分相加，得 {score}。',
      done: '迭代 {rounds} 轮后得分稳定下来，“{page}”以 {score} {tied, select, true {并列} other {排}}第一。',
      unsettled: '迭代了 {rounds} 轮，得分仍没有稳定。d 越接近 1 收敛越慢，等于 1 时还可能来回振荡，调低一些试试。',
    },
    ask: {
      score: {
        question: '第 {round} 轮，“{page}”的新得分是多少？d = {damping}，随机跳转分给它 {jump}。',
        why: '各条入链的“来源得分 ÷ 来源出链数”相加，乘 d 得 {flow}，再加 {jump}，就是 {score}。',
        whyNot: '不是 {picked}。每条入链只带来来源页得分的一份，相加后先乘 d，再加跳转分。',
      },
      restore: {
        question: '补回的“{page}”得多少分？',
        why: '把每个来源页的得分除以它原来的出链数，相加得 {score}。',
        whyNot: '不是 {picked}。出链数要按删除之前的图来数，也不用乘 d。',
      },
      best: askBest.zh,
    },
    legend: {
      current: '选中的页面和流入的得分',
      done: '本轮已算出（角标是新得分）',
      rejected: '死胡同',
      idle: '圆越大，得分越高',
    },
  },
  en: {
    name: 'PageRank (power iteration)',
    principle: [
      'A link is a vote: each page divides its score evenly among the pages it links to. A page scores well when many pages, or important pages, link to it. Click any page to see its formula.',
      'Scores depend on each other, so all start level and are shared out round after round until they hardly change. Each round uses only the last one’s scores: this is power iteration.',
      'The damping factor d is the chance of following a link, and 1−d the chance of jumping to any page (some handouts call that one d). Jumping keeps a spider trap from soaking up all the rank.',
      'A dead end has no links out, so rank that reaches it leaks away. Either share its rank among all pages, or remove it first and restore it afterwards.',
      'With (1−d)/N as the first term the scores sum to 1; with 1−d they sum to N. The order is the same. Switch under More settings.',
    ],
    questions: [
      'Is the page with most links in always first? Find evidence in the graph.',
      'What happens to the scores at d = 0 and d = 1, and why?',
      'What goes wrong at a dead end and in a spider trap, and what cures each?',
    ],
    code: {
      remove: '(if removing) drop dead ends repeatedly',
      start: 'every score ← total / N',
      repeat: 'repeat:',
      gather: '  each A: new ← jump + d·Σ PR(T)/C(T)',
      check: '  swap in; stop if change ≤ ε',
      restore: '(if removing) restore them in reverse',
      done: 'sort by score',
    },
    say: {
      start: 'Nothing is known yet, so each of {pages} pages starts with {score}, which makes {total} in all.',
      gather:
        'Round {round}: “{page}” gets {flow} (after d) from {links, plural, one {# link} other {# links}}, and {jump} from jumps. Its new score is {score}.',
      orphan: 'Round {round}: nothing links to “{page}”, so it has only {score} from jumps.',
      round: 'Round {round} changed the scores by {change}, still more than {tolerance}, so another follows.',
      settled: 'Round {round} changed the scores by only {change}, within {tolerance}: time to stop.',
      leak: 'In round {round} dead ends leaked {lost}, and the scores now sum to {sum}.',
      remove: '“{page}” links to no remaining page. It is a dead end, so it goes, with the links into it.',
      removeRest: 'The other {pages} dead ends go the same way.',
      restoreRest: 'The last {pages} dead ends to go come back first, in reverse.',
      restore: '“{page}” comes back with {score}: what its sources send it, by their original numbers of links.',
      done: 'After {rounds, plural, one {# round} other {# rounds}} the scores have settled, and “{page}” is {tied, select, true {joint first} other {first}} with {score}.',
      unsettled:
        'After {rounds, plural, one {# round} other {# rounds}} the scores have not settled. They settle slowly when d is near 1, and at 1 may swing for ever. Lower it.',
    },
    ask: {
      score: {
        question: 'What is the new score of “{page}” in round {round}? d = {damping}, and jumps bring it {jump}.',
        why: 'Add each source’s score over its number of links, and multiply by d: {flow}. With {jump} that makes {score}.',
        whyNot:
          'Not {picked}. Each link brings only one share of its source’s score. Add them, multiply by d, then add the jump.',
      },
      restore: {
        question: 'What score does “{page}” come back with?',
        why: 'Each source’s score over its original number of links adds up to {score}.',
        whyNot: 'Not {picked}. Count links as they were before the removal, and leave d out.',
      },
      best: askBest.en,
    },
    legend: {
      current: 'Chosen page, and rank flowing in',
      done: 'Done (new score in the badge)',
      rejected: 'Dead end',
      idle: 'Larger circle, higher score',
    },
  },
});

/** The words of a variant: whatever it does not say itself, it says as PageRank does. Its `code` is whole. */
export function variantWords(
  own: Localised<Pick<AlgorithmWords, 'name' | 'principle' | 'questions'> & Partial<AlgorithmWords>>,
): Localised<AlgorithmWords> {
  const merge = (base: AlgorithmWords, variant: (typeof own)['zh']): AlgorithmWords => ({
    ...base,
    ...variant,
    say: { ...base.say, ...variant.say },
    ask: { ...base.ask, ...variant.ask },
  });
  return { zh: merge(pageRankWords.zh, own.zh), en: merge(pageRankWords.en, own.en) };
}
