import { readFileSync } from 'node:fs';
import { Jieba } from '@node-rs/jieba';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METHODS } from '../../../shared/labs/segment/methods.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { EditedDictionary } from '../../algorithms/segment/edited-dictionary.ts';
import { Segmenter } from '../../algorithms/segment/segmenter.ts';
import { traced, TRACED_UNITS } from '../../algorithms/segment/tracing.ts';
import { appPath } from '../paths.ts';
import { builtInDictionary } from './built-in.ts';
import { makeMethod } from './methods.ts';

const dictionary = builtInDictionary();

function cut(id, text, settings = {}) {
  return new Segmenter(makeMethod(id, { text, dictionary, ...settings }), settings.plain).words(text);
}

function step(id, text) {
  const recorder = keepSteps();
  const { method, finish } = traced((inner) => makeMethod(id, { text, dictionary }, inner), recorder);
  const words = new Segmenter(method).words(text);
  finish(words);
  return { words, steps: recorder.steps };
}

/** The words as a student who only watched the steps would write them down. */
function wordsShown(steps) {
  const sentences = [];
  for (const { change } of steps) {
    if (change.type === 'sentence') sentences.push({ units: change.units, forward: [], backward: [], kept: undefined });
    const sentence = sentences.at(-1);
    const word = sentence?.units.slice(change.start, change.end).join('');
    if (change.type === 'cut') sentence.forward.push(word);
    if (change.type === 'look-up' && change.outcome !== 'miss') sentence[change.direction].push(word);
    if (change.direction) sentence.kept = change.direction;
  }
  return sentences.flatMap(({ kept, forward, backward }) => (kept === 'backward' ? backward.reverse() : forward)).filter((word) => word.trim());
}

const PIECES = [...'研究生命的起源結合成分子𠮷，。…—1５.a@:/- \n\r\t́‍️👩💻🇨🇳', '\ud800', 'http://', 'T恤'];
const texts = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' }), fc.string({ unit: 'binary' }));

describe.each(METHODS)('%s', (id) => {
  test('loses and changes no character, and its steps show the words of the fast path', () => {
    fc.assert(
      fc.property(texts, (text) => {
        const fast = cut(id, text);
        expect(fast.join('')).toBe(text.replace(/\s/g, ''));
        expect(cut(id, text, { plain: true }).join('')).toBe(fast.join(''));
        const { words, steps } = step(id, text);
        expect(words).toEqual(fast);
        expect(wordsShown(steps)).toEqual(fast);
      }),
      { numRuns: id === 'mi' ? 25 : 150 },
    );
  });

  test.each([
    '3.14',
    '１２３．５',
    '1,234,567',
    '12.5%',
    '12:30',
    'café',
    'cafe\u0301',
    'naïve',
    'Wi-Fi',
    'ＳＥＯ',
    'https://example.com/a_(b)?q=1&r=%E4#top',
    'www.example.cn/news',
    'li.lei+lab@example.edu.cn',
    '_lei@example.com',
    '👨‍👩‍👧‍👦',
    '👍🏽',
    '❤️',
    '1️⃣',
    '🇨🇳',
  ])('keeps %s whole', (whole) => {
    expect(cut(id, `请看${whole}，谢谢`)).toContain(whole);
  });

  test('never splits a character outside the basic plane, nor one from its variation selector', () => {
    const words = cut(id, '他在𠮷野家见到葛\u{e0100}城');
    expect(words.every((word) => word.isWellFormed() && !word.startsWith('\u{e0100}'))).toBe(true);
  });

  test('cuts traditional text where it cuts simplified', () => {
    const sizes = (text) => cut(id, text).map((word) => word.length);
    expect(sizes('他們看著圖書館裡的電腦學習網頁設計')).toEqual(sizes('他们看着图书馆里的电脑学习网页设计'));
  });

  test.each(['哈', 'a', '1.', 'a@', '\u0301'])('gets through a long run of %s', (piece) => {
    const text = piece.repeat(200_000);
    expect(cut(id, text).join('')).toBe(text);
  });
});

test('the directions disagree on the textbook sentence, and both ways picks the one with fewer singles', () => {
  expect(cut('fmm', '研究生命的起源')).toEqual(['研究生', '命', '的', '起源']);
  expect(cut('bmm', '研究生命的起源')).toEqual(['研究', '生命', '的', '起源']);
  expect(cut('bimm', '研究生命的起源')).toEqual(['研究', '生命', '的', '起源']);
});

test('the word graph agrees with jieba', () => {
  const jieba = Jieba.withDict(readFileSync(appPath('node_modules/@node-rs/jieba/dict.txt')));
  const phrases = fc.constantFrom(...'研究 生命 的 结合 成 分子 北京 大学生 前来 中华人民共和国 和 尚未 结婚 野生 动物园 在'.split(' '));
  fc.assert(fc.property(fc.string({ unit: phrases }), (text) => void expect(cut('dag', text)).toEqual(jieba.cut(text, false))));
});

test('a dictionary word may hold Latin letters, but not part of a Latin word', () => {
  expect(cut('dag', '买t恤学C++和ABCT恤')).toEqual(['买', 't恤', '学', 'C++', '和', 'ABCT', '恤']);
});

test('punctuation after an address is not part of it', () => {
  expect(cut('dag', '(见http://a.cn/b).或a@b.cn.')).toEqual(['(', '见', 'http://a.cn/b', ')', '.', '或', 'a@b.cn', '.']);
});

test('mutual information finds a word that only the input repeats', () => {
  const text = '他买了一只噗噜。大家都说噗噜可爱。噗噜会唱歌。我也想要噗噜。';
  expect(cut('mi', text).filter((word) => word === '噗噜')).toHaveLength(4);
});

test.each(['fmm', 'bmm', 'bimm', 'dag', 'perceptron'])('%s follows an added word', (id) => {
  const edited = new EditedDictionary(dictionary, [{ word: '杭研大厦' }]);
  expect(cut(id, '他在杭研大厦上班')).not.toContain('杭研大厦');
  expect(cut(id, '他在杭研大厦上班', { dictionary: edited })).toContain('杭研大厦');
});

test('a long text is cut whole, and its last step says how much was shown', () => {
  const { words, steps } = step('dag', '研究生命。'.repeat(TRACED_UNITS));
  expect(words).toHaveLength(3 * TRACED_UNITS);
  expect(steps.at(-1)).toMatchObject({ say: 'finishUnshown', values: { shown: TRACED_UNITS / 5, sentences: TRACED_UNITS } });
});
