import type { RevisitPolicy } from '../../../../shared/labs/crawl/revisit.ts';
import { defineWords, type Language, type Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

const COMMON = defineWords({
  zh: {
    principle:
      '网页会变，抓回来的副本就会过期。副本与原网页一致的时间占多大比例，叫新鲜度。设网页平均每天随机变化 λ 次，蜘蛛每天等间隔地抓 f 次，记 r = λ/f，则新鲜度 F = (1 − e^(−r)) / r。每天能抓的总次数 B 有限，重访策略要决定怎样把它分给各个网页。',
    question: '“白跑一趟”和“副本过期”能同时减少吗？为什么？',
    start: '抓取全部 N 个网页，每天可再抓 B 次',
    loop: { due: '每当有网页到期，就重新抓取：', update: '  变了：更新副本', waste: '  没变：白跑一趟' },
    end: '统计新鲜度',
    say: {
      start: '{count} 个网页刚刚抓完，副本都是新鲜的。接下来 {days} 天，每天一共只能再抓 {budget} 次，该怎么分？',
      giveUp: '“{name}”每天变 {rate} 次，刚抓完就又过期，抓它不如抓别的网页划算，所以一次也不分给它。',
      still: '“{name}”从不变化，不必重访。',
      update: '第 {time} 天，重访“{name}”：它已经变了 {missed} 次，副本过期了 {stale} 小时，现在恢复新鲜。',
      waste: '第 {time} 天，重访“{name}”：它和上次一模一样，这一趟白跑了。',
      end: '{days} 天共抓 {visits} 次，白跑 {wasted} 次，新鲜度 {freshness}。公式给出 {expected}；天数少时有随机起伏，模拟 {longDays} 天则是 {long}。',
    },
    due: {
      question: '下一个到期、该重访的是哪个网页？',
      why: '“{name}”最先到期，离上一步只有 {wait} 小时。',
      whyNot:
        '{wait, select, never {“{picked}”没有分到抓取次数。} other {“{picked}”还要等 {wait} 小时，有别的网页排在它前面。}}',
    },
    share: '“{name}”每天分到几次抓取？',
    legend: { current: '这一步', done: '副本新鲜', rejected: '副本过期', marked: '白跑一趟' },
  },
  en: {
    principle:
      'Pages change, so copies go stale. Freshness is the share of the time for which a copy matches its page. If a page changes at random λ times a day and is visited evenly f times a day, then with r = λ/f its freshness is F = (1 − e^(−r)) / r. Only B fetches a day can be made, and a revisit policy shares them out.',
    question: 'Can wasted fetches and stale time both be cut at once? Why?',
    start: 'fetch all N pages; B more fetches a day',
    loop: {
      due: 'whenever a page is due, fetch it:',
      update: '  changed: update the copy',
      waste: '  unchanged: a wasted fetch',
    },
    end: 'measure freshness',
    say: {
      start:
        'All {count} copies are fresh. For {days} days there are only {budget} fetches a day. How should they be shared?',
      giveUp:
        '“{name}” changes {rate} times a day and goes stale at once. A visit gains more elsewhere, so it gets none.',
      still: '“{name}” never changes, so it needs no visit.',
      update:
        'Day {time}: “{name}” has changed {missed, plural, one {once} other {# times}}. Its copy was stale for {stale} hours and is fresh again.',
      waste: 'Day {time}: “{name}” is just as it was, so this fetch is wasted.',
      end: '{visits} fetches in {days} days, {wasted} wasted, freshness {freshness}. The formula gives {expected}. Short runs vary by chance; {longDays} days give {long}.',
    },
    due: {
      question: 'Which page is due next?',
      why: '“{name}” is due first, {wait} hours after the last step.',
      whyNot:
        '{wait, select, never {“{picked}” was given no visits.} other {“{picked}” has {wait} hours to wait, and another page comes first.}}',
    },
    share: 'How many visits a day does “{name}” get?',
    legend: { current: 'This step', done: 'Copy is fresh', rejected: 'Copy is stale', marked: 'Wasted fetch' },
  },
});

interface PolicyWords extends Pick<AlgorithmWords, 'name' | 'principle' | 'questions' | 'say' | 'ask' | 'labels'> {
  /** Pseudocode before the loop, and at its end. */
  plan: Record<string, string>;
  learn?: Record<string, string>;
}

const POLICIES = defineWords<Record<RevisitPolicy, PolicyWords>>({
  zh: {
    fixed: {
      name: '重访：固定间隔',
      principle: [
        '固定间隔（统一更新）对所有网页一视同仁，每个网页每天抓 B/N 次。它不需要知道网页变得多快，效果却出人意料地好。缺点是很少变的网页也照抓不误，白跑不少。',
      ],
      questions: ['哪些网页白跑得最多？哪些网页过期得最久？'],
      plan: { share: '每个网页 f ← B / N' },
      say: { share: '一视同仁：“{name}”每天抓 {budget} ÷ {count} = {frequency} 次，即每 {hours} 小时一次。' },
    },
    adaptive: {
      name: '重访：跟随变化',
      principle: [
        '跟随变化（个体更新）让变得勤的网页抓得勤。蜘蛛不知道真实的 λ，只能从历次重访中估计：抓了 n 次、X 次发现变化、平均间隔为 I，则 λ ≈ −ln((n − X + 0.5)/(n + 1)) / I。取对数是因为两次重访之间可能变了好几次，蜘蛛却只看得到一次。',
        '听起来很合理，但按变化率成比例分配，平均新鲜度从不高于固定间隔：大量抓取花在了刚抓完就又变的网页上。这里的“公式值”指估计完全准确时的结果。',
      ],
      questions: ['它白跑得更少，新鲜度为什么反而比固定间隔低？'],
      plan: { share: '起初每个网页 f ← B / N' },
      learn: { estimate: '  重新估计 λ，令 f ← B·λ / Σλ' },
      say: {
        share: '还不知道谁变得快，先平分：“{name}”每天抓 {frequency} 次。',
        estimate:
          '“{name}”抓了 {visits} 次，{finds} 次发现变化，估计它每天变 {estimate} 次。按比例重新分配后，它的频率由 {before} 调为 {frequency}。',
      },
    },
    priority: {
      name: '重访：人工优先级',
      principle: [
        '由人给每个网页定一个优先级 p，抓取次数按优先级的比例分配。首页、通知这类读者最在意的网页可以因此保持新鲜，代价是别的网页更容易过期。在上方选一个网页，拖动“优先级”试试。',
      ],
      questions: ['你怎样设定优先级？平均新鲜度能超过固定间隔吗？'],
      plan: { share: '每个网页 f ← B·p / Σp' },
      say: {
        share:
          '“{name}”的优先级是 {priority}，每天抓 {budget} × {priority} ÷ {priorities} = {frequency} 次，即每 {hours} 小时一次。',
      },
      ask: {
        share: {
          question: '每天共抓 {budget} 次，优先级之和是 {priorities}。优先级为 {priority} 的“{name}”每天分到几次？',
          why: '{budget} × {priority} ÷ {priorities} = {frequency}。',
          whyNot: '不是 {picked}。先算它的优先级占总和的几分之几。',
        },
      },
    },
    optimal: {
      name: '重访：最优分配',
      principle: [
        '每一次抓取都应该花在收益最大的地方。分配到最优时，给任何网页再多抓一次，增加的新鲜度都相同，记作 μ。μ 定得越高，抓得越少；用二分法就能找到恰好用完 B 次的 μ。',
        '结论有些反直觉：变得太快的网页（1/λ ≤ μ）干脆不抓。若在“更多设置”里把目标改成年龄（副本已经过期多久）最小，就不会放弃任何会变的网页。',
      ],
      questions: ['为什么变得最快的网页反而可能一次也不抓？真实的搜索引擎能这样做吗？'],
      plan: { price: '二分查找收益门槛 μ，使 Σf = B', share: '每个网页抓到再抓一次的收益降为 μ' },
      say: {
        lower: '试把门槛定为 μ = {price}：每天只抓 {total} 次，{budget} 次没用完，门槛要降低。',
        raise:
          '试把门槛定为 μ = {price}：每天要抓 {total} 次，超过了 {budget} 次，门槛要提高。继续二分，得到 μ = {best}。',
        share: '“{name}”每天变 {rate} 次，最优的频率是每天 {frequency} 次，理论新鲜度 {freshness}。',
      },
      labels: { raise: '提高门槛', lower: '降低门槛' },
      ask: {
        price: {
          question: '门槛 μ = {price} 时每天抓 {total} 次，而预算是 {budget} 次。门槛该怎么调？',
          why: '门槛越高，值得做的抓取越少；要让 {total} 向 {budget} 靠拢。',
          whyNot: '那样总次数会离 {budget} 更远。',
        },
        freshness: {
          question: '“{name}”的 λ = {rate}，f = {frequency}。它的理论新鲜度是多少（0 到 1）？',
          why: 'r = λ/f，F = (1 − e^(−r)) / r = {freshness}。',
          whyNot: '不是 {picked}。先算 r = λ/f，再代入 (1 − e^(−r)) / r。',
        },
      },
    },
  },
  en: {
    fixed: {
      name: 'Revisit: fixed interval',
      principle: [
        'Every page is visited B/N times a day. This needs no knowledge of how pages change and does surprisingly well, though it wastes fetches on pages that seldom change.',
      ],
      questions: ['Which pages waste most fetches, and which stay stale longest?'],
      plan: { share: 'for each page, f ← B / N' },
      say: {
        share: 'All alike: “{name}” gets {budget} ÷ {count} = {frequency} visits a day, one every {hours} hours.',
      },
    },
    adaptive: {
      name: 'Revisit: follow changes',
      principle: [
        'Pages that change more are visited more. The crawler must estimate λ: after n visits at a mean interval I, of which X found a change, λ ≈ −ln((n − X + 0.5)/(n + 1)) / I. The logarithm allows for several changes between two visits looking like one.',
        'It sounds right, but visiting in proportion is never fresher on average than a fixed interval: fetches go to pages that change again at once. The formula’s figure here is for exact estimates.',
      ],
      questions: ['It wastes fewer fetches. Why is it less fresh than a fixed interval?'],
      plan: { share: 'at first, f ← B / N' },
      learn: { estimate: '  estimate λ again; f ← B·λ / Σλ' },
      say: {
        share: 'Nothing is known yet, so “{name}” gets an even share: {frequency} visits a day.',
        estimate:
          '{finds} of {visits} visits found “{name}” changed, which suggests {estimate} changes a day. Its frequency goes from {before} to {frequency}.',
      },
    },
    priority: {
      name: 'Revisit: priorities by hand',
      principle: [
        'You give each page a priority p, and visits are shared in proportion. The pages that readers care about stay fresh at the cost of the rest. Choose a page above and drag its priority.',
      ],
      questions: ['How did you set the priorities? Can they beat a fixed interval on average?'],
      plan: { share: 'for each page, f ← B·p / Σp' },
      say: {
        share:
          '“{name}” has priority {priority}: {budget} × {priority} ÷ {priorities} = {frequency} visits a day, one every {hours} hours.',
      },
      ask: {
        share: {
          question:
            'There are {budget} fetches a day, and priorities add up to {priorities}. How many go to “{name}”, of priority {priority}?',
          why: '{budget} × {priority} ÷ {priorities} = {frequency}.',
          whyNot: 'Not {picked}. First find its share of the priorities.',
        },
      },
    },
    optimal: {
      name: 'Revisit: optimal allocation',
      principle: [
        'Each fetch should go where it gains most. At the optimum, one more visit gains the same on every page: call it μ. A higher μ means fewer visits, so bisection finds the μ that just spends B.',
        'A page that changes too fast (1/λ ≤ μ) is not visited at all. If the goal under More settings is the least age, the time for which a copy has been stale, no changing page is given up.',
      ],
      questions: ['Why may the fastest page get no visit? Could a real search engine do that?'],
      plan: { price: 'bisect the gain μ until Σf = B', share: 'visit each page until a visit gains μ' },
      say: {
        lower: 'Try μ = {price}: only {total} of the {budget} daily fetches are used, so μ must fall.',
        raise:
          'Try μ = {price}: {total} fetches a day is more than {budget}, so μ must rise. Further halving gives μ = {best}.',
        share:
          '“{name}” changes {rate} times a day. It is best visited {frequency} times a day, for a freshness of {freshness}.',
      },
      labels: { raise: 'Raise μ', lower: 'Lower μ' },
      ask: {
        price: {
          question: 'At μ = {price} there are {total} fetches a day, and the budget is {budget}. What next?',
          why: 'The higher μ is, the fewer visits are worth making, and {total} has to move towards {budget}.',
          whyNot: 'That would take the total further from {budget}.',
        },
        freshness: {
          question: '“{name}” has λ = {rate} and f = {frequency}. What is its freshness, from 0 to 1?',
          why: 'With r = λ/f, F = (1 − e^(−r)) / r = {freshness}.',
          whyNot: 'Not {picked}. Find r = λ/f, then (1 − e^(−r)) / r.',
        },
      },
    },
  },
});

const EVEN_SHARE = defineWords({
  zh: { why: '{budget} ÷ {count} = {frequency}。', whyNot: '不是 {picked}。每天 {budget} 次，由 {count} 个网页平分。' },
  en: {
    why: '{budget} ÷ {count} = {frequency}.',
    whyNot: 'Not {picked}. {count} pages share {budget} fetches evenly.',
  },
});

export function policyWords(policy: RevisitPolicy): Localised<AlgorithmWords> {
  const inLanguage = (language: Language): AlgorithmWords => {
    const common = COMMON[language];
    const own = POLICIES[language][policy];
    return {
      name: own.name,
      principle: [common.principle, ...own.principle],
      questions: [...own.questions, common.question],
      code: { start: common.start, ...own.plan, ...common.loop, ...own.learn, end: common.end },
      say: { ...common.say, ...own.say },
      ask: { due: common.due, share: { question: common.share, ...EVEN_SHARE[language] }, ...own.ask },
      labels: own.labels,
      legend: common.legend,
    };
  };
  return { zh: inLanguage('zh'), en: inLanguage('en') };
}
