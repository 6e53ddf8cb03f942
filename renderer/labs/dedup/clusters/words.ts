import type { ContentMethod } from '../../../../shared/labs/dedup/settings.ts';
import { defineWords, type Localised } from '../../../../shared/words.ts';
import { formatPercent } from '../../../locales/format.ts';
import type { AlgorithmWords } from '../../lab.ts';
import { dedupWords, YES_OR_NO } from '../words.ts';

/** With no pair reported there is no precision. */
export function formatShare(share: number | undefined): string {
  return share === undefined ? '–' : formatPercent(share, 0);
}

export const clusterWords = defineWords({
  zh: {
    pages: (from: number, to: number, all: number) =>
      to - from + 1 === all ? `${all} 个网页，一格一个` : `第 ${from}–${to} 个网页，共 ${all} 个`,
    clusters: (count: number) => `${count} 组重复`,
    precision: '准确率',
    recall: '召回率',
    measure: {
      minhash: (value: number) => `相似 ${value}`,
      simhash: (value: number) => `距离 ${value}`,
      concepts: (value: number) => `共有 ${value}`,
    },
    more: (count: number) => `另有 ${count} 页`,
    none: '到目前为止，没有发现重复的网页。',
    seeResult: '完整的名单在“结果”里。',
    filed: '已处理的网页',
    spare: '可以去掉的网页',
    pickHint: '点一个网页，就能把它和同组的网页并排对照。',
    unique: '没有发现和它重复的网页。',
    compare: '和同组的网页对照',
  },
  en: {
    pages: (from, to, all) => (to - from + 1 === all ? `${all} pages, a square each` : `Pages ${from}–${to} of ${all}`),
    clusters: (count) => `Clusters: ${count}`,
    precision: 'Precision',
    recall: 'Recall',
    measure: {
      minhash: (value) => `J ${value}`,
      simhash: (value) => `d ${value}`,
      concepts: (value) => `${value} shared`,
    },
    more: (count) => `and ${count} more`,
    none: 'No duplicates so far.',
    seeResult: 'The whole list is under Result.',
    filed: 'Pages filed',
    spare: 'Pages that can go',
    pickHint: 'Choose a page to see it beside another of its cluster.',
    unique: 'No duplicate of it was found.',
    compare: 'Show beside its duplicate',
  },
});

const METHODS = defineWords({
  zh: {
    minhash: {
      sketch: '签名',
      bucket: '签名的每一段',
      rule: '不低于',
      why: '每页的签名有 192 个值，分段的长短随阈值而定，使刚好达到阈值的两页至少有 99% 的机会落进同一个桶。',
    },
    simhash: {
      sketch: '指纹',
      bucket: '指纹的每一块',
      rule: '不超过',
      why: '阈值为 d 时，把指纹分成 d + 1 块。不同的位至多 d 个，总有一块完全相同，所以按块分桶不会漏掉任何一对。',
    },
    concepts: {
      sketch: '主题概念',
      bucket: '每个概念',
      rule: '多于',
      why: '每个概念就是一个桶，相当于一张倒排索引。一个概念都不共有的两页，根本不会相遇。',
    },
  },
  en: {
    minhash: {
      sketch: 'signature',
      bucket: 'band',
      rule: 'at least',
      why: 'Each signature has 192 values. The bands follow the threshold, so that two pages right at it share a bucket with a chance of 99% or more.',
    },
    simhash: {
      sketch: 'fingerprint',
      bucket: 'block',
      rule: 'at most',
      why: 'For a threshold d, a fingerprint is cut into d + 1 blocks. At most d bits differ, so one block is equal and no pair is missed.',
    },
    concepts: {
      sketch: 'concepts',
      bucket: 'concept',
      rule: 'above',
      why: 'Each concept is a bucket, as in an inverted index. Pages with no concept in common never meet.',
    },
  },
});

export function methodWords(method: ContentMethod): Localised<AlgorithmWords> {
  const zh = { ...METHODS.zh[method], name: dedupWords.zh.methods[method], measure: dedupWords.zh.measures[method] };
  const en = { ...METHODS.en[method], name: dedupWords.en.methods[method], measure: dedupWords.en.measures[method] };
  return {
    zh: {
      name: `整站去重：${zh.name}`,
      principle: [
        '先提取每个网页的正文，免得同一网站的导航和广告被当成相同的内容。再把网页逐个放进桶里，只和同桶的网页比较；判为重复的连成一组，每组只需保留一页。没有正文的网页，只有完全相同才算重复。',
        zh.why,
        '练习网里哪些是转载是已知的，所以能算出准确率和召回率。阈值太松，不相干的网页被并到一起，准确率下降；阈值太严，改过的转载被漏掉，召回率下降。',
      ],
      questions: [
        '拖动阈值，哪一段能让准确率和召回率都最高？',
        '分桶省下了多少次比较？',
        '对搜索引擎来说，错并和漏掉哪个更糟？',
      ],
      code: {
        sketch: `提取正文，算出每页的${zh.sketch}`,
        lookup: `每一页：按${zh.bucket}放进桶里`,
        compare: '  只和同桶的网页比较',
        join: '  通过阈值：并入它的组',
        keep: '每组只留一页',
      },
      say: {
        start: `先提取 {pages} 个网页的正文，各自算出${zh.sketch}。`,
        alone: '“{title}”没有同桶的网页，一次也不用比较。',
        apart: `“{title}”有 {candidates} 个同桶的网页，最像的是“{other}”，${zh.measure}为 {measure}，不算重复。`,
        join: `“{title}”和“{other}”的${zh.measure}为 {measure}，${zh.rule} {threshold}，并为一组。`,
        copy: '“{title}”和“{other}”的文字完全相同，直接并为一组。',
        done: '找到 {clusters} 组重复，可以去掉 {spare} 个网页，一共比较了 {comparisons} 次。拖动阈值，看看结果怎样变化。',
      },
      ask: {
        verdict: {
          question: `下一页“{title}”最像“{other}”，${zh.measure}为 {measure}，阈值是 {threshold}。它们会并为一组吗？`,
          why: `${zh.measure}${zh.rule} {threshold} 才算重复，而这里是 {measure}。`,
          whyNot: `想一想：${zh.measure}是越大越像，还是越小越像？再拿 {measure} 和 {threshold} 比一比。`,
        },
      },
      labels: YES_OR_NO.zh,
      legend: {
        current: '正在比较',
        done: '没有重复',
        marked: '重复的一组',
        rejected: '错并的',
        waiting: '没找全的',
        idle: '还没处理',
      },
    },
    en: {
      name: `Whole crawl: ${en.name}`,
      principle: [
        'Each page’s body is extracted first, so that a site’s menus and adverts do not count. Pages then go into buckets, and are compared only with those already there. Duplicates join into clusters, and one page of each is enough. A page with no body matches only an exact copy.',
        en.why,
        'The practice web’s reposts are known, so precision and recall can be measured. Too loose a threshold merges unrelated pages and lowers the first. Too strict a one misses edited reposts and lowers the second.',
      ],
      questions: [
        'Which thresholds give the best precision and recall at once?',
        'How many comparisons do the buckets save?',
        'Which is worse for a search engine, a wrong merge or a miss?',
      ],
      code: {
        sketch: `extract each body; find its ${en.sketch}`,
        lookup: `each page: a bucket for each ${en.bucket}`,
        compare: '  compare only within those buckets',
        join: '  past the threshold: join that cluster',
        keep: 'keep one page of each cluster',
      },
      say: {
        start: `First extract the body of each of the {pages} pages, and find its ${en.sketch}.`,
        alone: 'No page shares a bucket with “{title}”, so nothing is compared.',
        apart: `Of the {candidates} in its buckets, “{title}” is most like “{other}”. ${en.measure}: {measure}, which is no duplicate.`,
        join: `“{title}” joins “{other}”. ${en.measure}: {measure}, which is ${en.rule} {threshold}.`,
        copy: '“{title}” has exactly the text of “{other}”, and joins it at once.',
        done: '{comparisons, plural, one {# comparison} other {# comparisons}} found {clusters, plural, one {# cluster} other {# clusters}}, and {spare, plural, one {# page} other {# pages}} can go. Move the threshold and see what changes.',
      },
      ask: {
        verdict: {
          question: `The next page, “{title}”, is most like “{other}”. ${en.measure}: {measure}, with a threshold of {threshold}. Do they join?`,
          why: `A duplicate takes a value ${en.rule} {threshold}, and this is {measure}.`,
          whyNot: 'Does a larger value mean more alike, or less? Then compare {measure} with {threshold}.',
        },
      },
      labels: YES_OR_NO.en,
      legend: {
        current: 'Being compared',
        done: 'Unique',
        marked: 'In a cluster',
        rejected: 'Wrongly merged',
        waiting: 'Not all found',
        idle: 'Not yet filed',
      },
    },
  };
}
