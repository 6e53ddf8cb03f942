import { MAX_SPIDERS, type Split } from '../../../../shared/labs/crawl/parallel.ts';
import { defineWords, type Language, type Localised } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const parallelLabels = defineWords({
  zh: {
    lanes: '各蜘蛛的时间线',
    spider: (number: number) => `蜘蛛 ${number}`,
    spiderTitle: '蜘蛛',
    seconds: '时间（秒）',
    waiting: '待抓',
    fetched: '已抓',
    partition: '分区',
    coverage: '覆盖率',
    overlap: '重叠率',
    messages: '传递网址',
    allPages: (count: number) => `全部 ${count} 个网页，每页一格，抓到就填上`,
    sharedQueue: '协调者的队列',
    mode: '模式',
    speedUp: '加速比',
    spiders: '蜘蛛数',
    ideal: '理想',
    actual: '实际',
  },
  en: {
    lanes: 'Each spider’s timeline',
    spider: (number) => `Spider ${number}`,
    spiderTitle: 'Spider',
    seconds: 'Seconds',
    waiting: 'Queue',
    fetched: 'Done',
    partition: 'Partition',
    coverage: 'Coverage',
    overlap: 'Overlap',
    messages: 'URLs sent',
    allPages: (count) => `All ${count} pages, one cell each, filled once fetched`,
    sharedQueue: 'Shared queue',
    mode: 'Mode',
    speedUp: 'Speed-up',
    spiders: 'Spiders',
    ideal: 'Ideal',
    actual: 'Actual',
  },
});

const WORDS = defineWords({
  zh: {
    splits: {
      address: {
        name: '并行：按 IP 地址划分',
        key: 'IP 地址',
        principle:
          '按 IP 地址划分，同一台服务器上的所有网站都归一只蜘蛛，不会有两只蜘蛛同时去打扰它。代价是分区大小悬殊，而且要先解析域名才知道网址归谁。',
      },
      domain: {
        name: '并行：按域名划分',
        key: '域名',
        principle:
          '按域名划分，看网址就知道归谁；大多数链接指向本站，需要转交的网址也少。但几个域名可能共用一台服务器，它就会同时被几只蜘蛛访问。',
      },
      url: {
        name: '并行：按网址划分',
        key: '网址',
        principle:
          '按整个网址的散列值划分，分得最均匀，只有一个网站时也能并行。但站内链接也大多跨区，通信量最大，同一台服务器还会被多只蜘蛛同时访问。',
      },
      dynamic: {
        name: '并行：动态分配',
        key: '',
        principle:
          '动态分配不划分区。一个协调者保管唯一的队列，哪只蜘蛛空闲就把下一个网址交给它，蜘蛛再把发现的链接报告回来。这样不重不漏，忙闲也最均匀；但每个网址都要经过协调者，蜘蛛一多，它就成了瓶颈。',
      },
    },
    modes:
      '遇到别人分区的链接有三种办法。防火墙模式：丢掉，互不通信，但可能漏抓。交叉模式：自己的抓完后接着抓，不漏，但会重复。交换模式：成批转交给它的主人，不重不漏，但要通信。',
    measures:
      '重叠率 = 重复下载数 ÷ 不同网页数；覆盖率 = 抓到的不同网页 ÷ 全部网页；加速比 = 一只蜘蛛抓这些网页的用时 ÷ 实际用时。这里是在已有抓取的链接图上模拟：每个网页用时 0.2 秒，每 20 KB 再加 1 秒，通信不计时间。',
    questions: ['蜘蛛数加倍，速度为什么没有加倍？', '覆盖率、重叠率和通信量，能同时做到最好吗？你会怎样取舍？'],
    code: (key: string) => ({
      start: '启动 n 只蜘蛛，各有自己的队列',
      split: `网页的主人 ← hash(${key}) mod n`,
      take: '每只蜘蛛：从自己的队列取网址下载',
      links: '  本区的新链接入队；跨区的链接：',
      firewall: '    防火墙：丢弃',
      crossover: '    交叉：本区抓完后自己抓',
      exchange: '    交换：攒成一批，发给主人',
      end: '全部空闲时结束',
    }),
    dynamicCode: {
      start: '协调者的队列 ← 起始网址',
      take: '有蜘蛛空闲：把队首网址交给它',
      report: '抓完：报告链接，协调者去重后入队',
      end: '队列为空且全部空闲时结束',
    },
    say: {
      start: '{spiders} 只蜘蛛一起抓取 {pages} 个网页。',
      seed: '{key} 的散列值是 {hash}，除以 {spiders} 的余数指向蜘蛛 {spider}。它从本区的 {url} 出发。',
      unused: '没有网页分到蜘蛛 {spider}，它的分区是空的。',
      own: '蜘蛛 {spider} 从队列取出 {url}，开始下载。',
      foreign: '蜘蛛 {spider} 抓完了本区的网页，越界去抓 {url}。',
      repeat: '蜘蛛 {spider} 开始下载 {url}。它不知道别的蜘蛛已经抓过，这次下载重复了。',
      links: '蜘蛛 {spider} 抓完 {url}，{added, plural, =0 {没有发现新链接} other {# 个本区的新链接入队}}。',
      firewall: '蜘蛛 {spider} 抓完 {url}：{added} 个本区链接入队，{foreign} 个跨区链接被丢弃。',
      crossover: '蜘蛛 {spider} 抓完 {url}：{added} 个本区链接入队，{foreign} 个跨区链接留到本区抓完再说。',
      exchange: '蜘蛛 {spider} 抓完 {url}：{added} 个本区链接入队，{foreign} 个跨区链接等着转交。',
      send: '蜘蛛 {spider} 把 {urls} 个网址发给蜘蛛 {to}，其中 {added} 个是对方没见过的。',
      report: '蜘蛛 {spider} 抓完 {url}，向协调者报告 {foreign} 个链接，其中 {added} 个是新的。',
      end: '用时 {seconds} 秒，下载 {downloads} 次，抓到 {pages} 个网页中的 {distinct} 个，传递网址 {messages} 个，加速比 {speedUp}。',
    },
    handOut: '蜘蛛 {spider} 空闲，协调者把队首的 {url} 交给它。',
    ask: {
      owner: {
        question: '{key} 的散列值是 {hash}，共有 {spiders} 只蜘蛛（余数 0 归蜘蛛 1）。{url} 归谁？',
        why: '{hash} 除以 {spiders} 余 {remainder}，归蜘蛛 {spider}。',
        whyNot: '它负责余数为 {remainder} 的网页。再算一算 {hash} 除以 {spiders} 的余数。',
      },
      free: {
        question: '协调者会把 {url} 交给哪只蜘蛛？',
        why: '蜘蛛 {spider} 是空闲的蜘蛛里编号最小的。',
        whyNot: '{busy, select, yes {它还在下载别的网页。} other {它也空闲，但还有编号更小的空闲蜘蛛。}}',
      },
    },
    legend: { current: '正在下载', done: '已抓到', idle: '还没抓到' },
    splitLegend: { marked: '越界抓取', rejected: '重复下载', waiting: '转交网址（箭头）' },
  },
  en: {
    splits: {
      address: {
        name: 'Parallel: by IP address',
        key: 'IP address',
        principle:
          'Split by IP address, all the sites of one server belong to one spider, so no server is visited by two at once. But partitions differ greatly in size, and a name must be resolved before its owner is known.',
      },
      domain: {
        name: 'Parallel: by domain',
        key: 'domain',
        principle:
          'Split by domain, a URL shows its owner, and few links cross over, since most stay on their site. But domains that share a server may bring it several spiders at once.',
      },
      url: {
        name: 'Parallel: by URL',
        key: 'URL',
        principle:
          'Hashing the whole URL gives the most even split, and works on a single site. But most links then cross partitions, so communication is highest, and a server gets several spiders at once.',
      },
      dynamic: {
        name: 'Parallel: dynamic',
        key: '',
        principle:
          'There are no partitions. A coordinator keeps the only queue and gives the next URL to whichever spider is free, which reports its links back. Nothing is missed or repeated and the load is even, but every URL passes through the coordinator, which becomes the bottleneck.',
      },
    },
    modes:
      'A link into another partition can be treated in three ways. A firewall drops it: no messages, but pages may be missed. Cross-over follows it once the spider’s own pages run out: nothing is missed, but pages are repeated. Exchange sends it to its owner in a batch: neither, at the cost of messages.',
    measures:
      'Overlap = repeated downloads ÷ distinct pages. Coverage = distinct pages ÷ all pages. Speed-up = one spider’s time for those pages ÷ the time taken. This is a simulation on a stored crawl’s links: a page takes 0.2 s plus 1 s for each 20 KB, and messages take no time.',
    questions: [
      'Why do twice the spiders not go twice as fast?',
      'Can coverage, overlap and communication all be at their best? Which would you give up?',
    ],
    code: (key) => ({
      start: 'start n spiders, each with a queue',
      split: `owner ← hash(${key}) mod n`,
      take: 'each spider: fetch from its own queue',
      links: '  queue its own links; for the others:',
      firewall: '    firewall: drop them',
      crossover: '    cross-over: fetch them last',
      exchange: '    exchange: send them in batches',
      end: 'stop when all are idle',
    }),
    dynamicCode: {
      start: 'the coordinator’s queue ← start URL',
      take: 'a spider is free: give it the first URL',
      report: 'it reports links; new ones are queued',
      end: 'stop when all are idle',
    },
    say: {
      start: '{spiders, plural, one {One spider crawls} other {# spiders crawl}} {pages} pages.',
      seed: '{key} hashes to {hash}, whose remainder by {spiders} points to spider {spider}. It starts from {url}.',
      unused: 'No page falls to spider {spider}: its partition is empty.',
      own: 'Spider {spider} takes {url} from its queue and starts downloading.',
      foreign: 'Spider {spider} has run out of its own pages, and crosses over to {url}.',
      repeat: 'Spider {spider} starts on {url}, not knowing that another has fetched it already.',
      links:
        'Spider {spider} finishes {url} and queues {added, plural, =0 {no new link} one {one new link} other {# new links}}.',
      firewall: 'Spider {spider} finishes {url}. Own links queued: {added}; others’ links dropped: {foreign}.',
      crossover: 'Spider {spider} finishes {url}. Own links queued: {added}; others’ links kept for later: {foreign}.',
      exchange: 'Spider {spider} finishes {url}. Own links queued: {added}; links waiting to be sent: {foreign}.',
      send: 'Spider {spider} sends {urls, plural, one {one URL} other {# URLs}} to spider {to}. New to it: {added}.',
      report: 'Spider {spider} finishes {url}. Links reported: {foreign}; new to the coordinator: {added}.',
      end: '{downloads} downloads in {seconds} s got {distinct} of {pages} pages, with {messages} URLs sent and a speed-up of {speedUp}.',
    },
    handOut: 'Spider {spider} is free, so the coordinator gives it {url}.',
    ask: {
      owner: {
        question: '{key} hashes to {hash}. With {spiders} spiders, and remainder 0 for spider 1, whose is {url}?',
        why: '{hash} divided by {spiders} leaves {remainder}, which is spider {spider}.',
        whyNot: 'That one takes remainder {remainder}. Divide {hash} by {spiders} again.',
      },
      free: {
        question: 'Which spider does the coordinator give {url} to?',
        why: 'Spider {spider} is the first that is free.',
        whyNot: '{busy, select, yes {It is still downloading.} other {It is free, but so is one with a lower number.}}',
      },
    },
    legend: { current: 'Downloading', done: 'Fetched', idle: 'Not fetched' },
    splitLegend: { marked: 'Crossed over', rejected: 'Repeated', waiting: 'URLs sent (arrows)' },
  },
});

export function splitWords(split: Split): Localised<AlgorithmWords> {
  const inLanguage = (language: Language): AlgorithmWords => {
    const { splits, modes, measures, questions, code, dynamicCode, say, handOut, ask, legend, splitLegend } =
      WORDS[language];
    const { name, key, principle } = splits[split];
    const numbers = Array.from({ length: MAX_SPIDERS }, (_, index) => index + 1);
    const labels = Object.fromEntries(
      numbers.map((number) => [`spider${number}`, parallelLabels[language].spider(number)]),
    );
    const common = { name, questions, ask, labels };
    return split === 'dynamic'
      ? { ...common, principle: [principle, measures], code: dynamicCode, say: { ...say, own: handOut }, legend }
      : {
          ...common,
          principle: [principle, modes, measures],
          code: code(key),
          say,
          legend: { ...legend, ...splitLegend },
        };
  };
  return { zh: inLanguage('zh'), en: inLanguage('en') };
}
