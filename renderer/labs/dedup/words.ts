import { defineWords } from '../../../shared/words.ts';

export const YES_OR_NO = defineWords({ zh: { yes: '是', no: '否' }, en: { yes: 'Yes', no: 'No' } });

/** The name of a side, inside a narration. */
export const SIDE = { zh: '{side, select, a {甲} other {乙}}', en: '{side, select, a {A} other {B}}' };

export const dedupWords = defineWords({
  zh: {
    sides: { a: '网页甲', b: '网页乙' },
    methods: { concepts: '主题概念', simhash: 'SimHash', minhash: 'MinHash' },
    measures: { concepts: '共有概念', simhash: '海明距离', minhash: 'Jaccard 相似度' },
    duplicate: '重复',
    distinct: '不重复',
    verdict: '结论',
    threshold: '阈值',
  },
  en: {
    sides: { a: 'Page A', b: 'Page B' },
    methods: { concepts: 'Concepts', simhash: 'SimHash', minhash: 'MinHash' },
    measures: { concepts: 'Shared concepts', simhash: 'Hamming distance', minhash: 'Jaccard similarity' },
    duplicate: 'Duplicates',
    distinct: 'Distinct',
    verdict: 'Verdict',
    threshold: 'Threshold',
  },
});
