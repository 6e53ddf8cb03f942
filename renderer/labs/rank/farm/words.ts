import type { FarmMethod } from '../../../../shared/labs/rank/changes.ts';
import { defineWords } from '../../../../shared/words.ts';
import type { AlgorithmWords } from '../../lab.ts';

export const methodNames = defineWords<Record<FarmMethod, string>>({
  zh: { pagerank: 'PageRank', hits: 'HITS', domain: '按域名分站', address: '按 IP 分站', trusted: '只信起始页' },
  en: {
    pagerank: 'PageRank',
    hits: 'HITS',
    domain: 'Sites by domain',
    address: 'Sites by IP',
    trusted: 'Trusted start',
  },
});

export const farmLabels = defineWords({
  zh: {
    built: '农场页面数',
    share: '目标页得分（%）',
    rest: (pages: number) => `其余 ${pages} 页`,
    method: '方法',
    place: '名次',
    percent: '得分 %',
  },
  en: {
    built: 'Farm pages',
    share: 'Target’s score (%)',
    rest: (pages) => `${pages} others`,
    method: 'Method',
    place: 'Place',
    percent: 'Score %',
  },
});

/** An ICU choice that puts the method named by `value` into words. */
function named(value: string, names: Record<FarmMethod, string>): string {
  const choices = Object.entries(names).map(([method, name]) => `${method} {${name}}`);
  return `{${value}, select, ${choices.join(' ')} other {}}`;
}

export const farmWords = defineWords<AlgorithmWords>({
  zh: {
    name: '链接农场：谁会上当',
    principle: [
      '链接农场是作弊者自己建的一批页面，全都链向要抬高的目标页，目标页再链回来，让得分只进不出。每个页面都能从随机跳转里分到一点，积少成多。',
      '这里把农场一页一页建起来，每次用五种方法重新排名：PageRank、HITS 的权威值、按域名和按 IP 地址分站的 DocRank，以及只向起始页跳转的 PageRank（TrustRank 的思路）。',
      '练习网里有一个现成的农场。换成别的图，就给得分最低的页面建一个：6 个页面，域名各不相同，IP 地址相同。',
    ],
    questions: [
      '哪种方法最容易上当，哪种最不容易？各是为什么？',
      '多注册几个域名，为什么能骗过按域名分站，却骗不过按 IP 分站？',
      '只信起始页的做法，对诚实的新网站有什么坏处？',
    ],
    code: {
      start: '没有农场时，用五种方法各排一次',
      repeat: '对农场的每个页面：',
      build: '  把它加进图里，重新排名',
      done: '比较目标页在各方法下涨了多少',
    },
    say: {
      start: '还没有农场时，“{target}”的 PageRank 占全部得分的 {share}%，排第 {place}。',
      build: '农场建到第 {built} 页，“{target}”的 PageRank 占 {share}%，排第 {place}。',
      done: `农场建成。目标页在“${named('most', methodNames.zh)}”下得利最多，变化了 {mostGain} 个百分点；在“${named('least', methodNames.zh)}”下最少，是 {leastGain} 个百分点。`,
    },
    ask: {
      fooled: {
        question: '给“{target}”建一个 {pages} 页的农场，哪种方法给它涨的分最多？',
        why: '在这种方法下，目标页的得分变化了 {gain} 个百分点，是最多的。',
        whyNot: '“{picked}”下它变化了 {gain} 个百分点，还有更容易上当的。',
      },
    },
    labels: methodNames.zh,
    legend: {
      marked: '作弊的目标页',
      rejected: '农场页面',
      current: '刚建的页面',
      idle: '正常页面（圆里是 PageRank）',
    },
  },
  en: {
    name: 'Link farm: who is fooled',
    principle: [
      'A link farm is a set of pages that a spammer makes, all linking to one target, which links back so that no rank escapes. Each page gets a little from random jumps, and it adds up.',
      'Here the farm is built page by page, and five methods rank the web each time: PageRank, HITS authority, DocRank with sites by domain and by IP address, and PageRank that jumps only to the start page, the idea of TrustRank.',
      'The practice web has a farm. In any other graph the weakest page is given one: 6 pages, each with its own domain, on one address.',
    ],
    questions: [
      'Which method is fooled most, and which least? Why?',
      'Why do extra domains fool sites by domain, but not sites by address?',
      'How does trusting only the start page hurt an honest new site?',
    ],
    code: {
      start: 'rank five ways, with no farm',
      repeat: 'for each page of the farm:',
      build: '  add it, and rank again',
      done: 'compare what the target gained',
    },
    say: {
      start: 'With no farm, “{target}” has {share}% of all PageRank, in place {place}.',
      build: 'With farm page {built}, “{target}” has {share}% of all PageRank, in place {place}.',
      done: `The farm is built. The target gains most under “${named('most', methodNames.en)}”, {mostGain} points, and least under “${named('least', methodNames.en)}”, {leastGain}.`,
    },
    ask: {
      fooled: {
        question:
          '“{target}” gets a farm of {pages, plural, one {# page} other {# pages}}. Under which method does it gain most?',
        why: 'Under this one its score moves by {gain} points, the most of all.',
        whyNot: 'Under “{picked}” it moves by {gain} points. Another is easier to fool.',
      },
    },
    labels: methodNames.en,
    legend: {
      marked: 'The target',
      rejected: 'Farm page',
      current: 'Just built',
      idle: 'Honest page (with its PageRank)',
    },
  },
});
