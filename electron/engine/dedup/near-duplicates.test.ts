import { describe, expect, test } from 'vitest';
import { CONTENT_METHODS } from '../../../shared/labs/dedup/settings.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { clusterAccuracy } from '../../algorithms/dedup/accuracy.ts';
import { articleOf } from '../../algorithms/dedup/article.ts';
import { compareByConcepts, conceptsOf } from '../../algorithms/dedup/concepts.ts';
import { duplicateClusters } from '../../algorithms/dedup/matcher.ts';
import { compareBySimhash, simhash } from '../../algorithms/dedup/simhash.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { respond } from '../practice-web/respond.ts';
import { duplicateGroups, practicePages } from '../practice-web/truth.ts';
import { lexicon } from './lexicon.ts';
import { matcherFor, nearDuplicateClusters, nearDuplicatePairs } from './near-duplicates.ts';

const urls = practicePages().map(({ url }) => url);
const articles = urls.map((url) => articleOf(decodeText(respond(url).body).text));
const groups = duplicateGroups().map((group) => group.map((url) => urls.indexOf(url)));
const [original, repost] = groups.find((group) => group.length === 3)!.map((page) => articles[page].text);

test('the default finds every repost on the practice web, and nothing else', () => {
  expect(clusterAccuracy(nearDuplicateClusters(articles), groups)).toEqual({ precision: 1, recall: 1 });
});

test('precision and recall count pairs', () => {
  expect(
    clusterAccuracy(
      [
        [0, 1, 2],
        [7, 8],
      ],
      [
        [0, 1],
        [3, 4],
      ],
    ),
  ).toEqual({ precision: 1 / 4, recall: 1 / 2 });
});

describe.each(CONTENT_METHODS)('%s', (method) => {
  test('buckets lose no pair that comparing all would find', () => {
    const bodies = articles.filter(({ isBodiless, text }) => !isBodiless && text.length > 100);
    const matcher = matcherFor(bodies, { method });
    const all = bodies.flatMap((_, b) =>
      [...Array(b).keys()].filter((a) => matcher.passes(matcher.measure(a, b))).map((a) => `${a} ${b}`),
    );
    expect(all.length).toBeGreaterThan(2);
    expect(new Set([...nearDuplicatePairs(bodies, { method })].map(({ a, b }) => `${a} ${b}`))).toEqual(new Set(all));
  });

  test('clusters are the same with and without steps', () => {
    const matcher = matcherFor(articles, { method });
    expect(duplicateClusters(articles, matcher, keepSteps(), urls)).toEqual(duplicateClusters(articles, matcher));
  });

  test('empty texts match nothing, and tiny ones only their equals', () => {
    expect(nearDuplicateClusters([], { method })).toEqual([]);
    expect(nearDuplicateClusters(['', '', '……', '的', '的。', '了', '__proto__', 'constructor'], { method })).toEqual([
      [3, 4],
    ]);
  });

  test('exact copies pair with everything that their original pairs with', () => {
    const pairs = [...nearDuplicatePairs([original, repost, original, repost], { method })];
    expect(pairs.map(({ a, b }) => `${a}${b}`).toSorted()).toEqual(['01', '02', '03', '12', '13', '23']);
  });
});

test('SimHash follows the weighted vote in each column', () => {
  const features = [
    [0b1100, 3],
    [0b1010, 2],
    [0b0011, 2],
  ].map(([low, weight]) => ({ text: '', weight, hash: [-1, low] as [number, number] }));
  expect(simhash(features)).toEqual([-1, 0b1010]);
});

test('a concept weighs tf · idf · C · L · P', () => {
  const texts = ['# 电池\n电池的**屏幕**，购买', ...Array<string>(49).fill('电池')];
  const weights = conceptsOf(texts, 10, lexicon)[0].map(({ word, weight }) => [word, weight]);
  expect(weights).toEqual([
    ['屏幕', expect.closeTo(Math.log(51) * 1.5 * Math.log2(3))],
    ['电池', expect.closeTo(2 * Math.log(2) * 3 * Math.log2(3))],
    ['购买', expect.closeTo(Math.log(51) * Math.log2(3) * 0.6)],
  ]);
});

test('two pages stepped through get the measures that the fast path gives', () => {
  const texts = { a: original, b: repost };
  const fast = (method: 'simhash' | 'concepts') =>
    matcherFor([{ text: original }, { text: repost }], { method }).measure(0, 1);
  expect(compareBySimhash(texts, 12, lexicon, keepSteps()).measure).toBe(fast('simhash'));
  expect(compareByConcepts(texts, { count: 10, threshold: 6 }, lexicon, keepSteps()).measure).toBe(fast('concepts'));
});

test('a page keeps the marks of its title, headings and bold words', () => {
  const paragraph = '<p>这是一段足够长的正文，用来说明电池的原理，也说明充电的方法，读完就能明白。</p>';
  const { text } = articleOf(
    `<title>电池</title><div>${paragraph}<h2>保养</h2><p>请远离<b>高温</b>，也不要把电用光，这样更耐用。</p>${paragraph}</div>`,
  );
  expect(text).toMatch(/^# 电池\n[^]*\n## 保养\n请远离\*\*高温\*\*/);
});
