import { DatabaseSync } from 'node:sqlite';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { plainText } from '../../../shared/labs/search/results.ts';
import { lexicon } from '../../engine/search/lexicon.ts';
import { readDocuments, readQueries } from './json-lines.ts';
import { readQuery } from './query.ts';
import { bm25, COUNTING } from './scoring.ts';
import { collect, search } from './search.ts';
import { bestPassage } from './snippet.ts';

function ask(texts, query, options = {}) {
  const collection = collect(
    texts.map((body) => ({ body })),
    lexicon,
  );
  return search(collection, readQuery(query, lexicon), options).hits.map((hit) => hit.document);
}

const latinText = fc
  .array(fc.constantFrom('cat', 'dog', 'fish', 'bird', 'ant'), { maxLength: 8 })
  .map((words) => words.join(' '));

describe('ranking', () => {
  test('gives the scores of Connelly’s worked example (Practical BM25, part 2)', () => {
    const texts = ['x', 'x c', 'x p b', 'x b', 'x x b b', 'x x x b b b'];
    const scoring = { ...bm25({ k1: 5, b: 1, pieces: false }), word: (sum) => sum };
    const { hits } = search(
      collect(
        texts.map((body) => ({ body })),
        lexicon,
      ),
      readQuery('x', lexicon),
      { scoring },
    );
    const scores = hits.toSorted((a, b) => a.document - b.document).map((hit) => hit.textScore);
    const printed = [0.166742937346, 0.102611038367, 0.074107972154, 0.102611038367, 0.102611038367, 0.102611038367];
    expect(scores).toEqual(printed.map((score) => expect.closeTo(score, 9)));
  });

  test('gives the scores of Croft, Metzler and Strohman’s example (section 7.2.2), with their idf', () => {
    const { term } = bm25({ k1: 1.2, b: 0.75, pieces: false });
    const [president, lincoln] = [40_000, 300].map((holders) => Math.log((500_000 - holders + 0.5) / (holders + 0.5)));
    expect(term(president, 15, 0.9) + term(lincoln, 25, 0.9)).toBeCloseTo(20.62518963127, 9);
    expect(term(president, 1, 0.9) + term(lincoln, 25, 0.9)).toBeCloseTo(18.168778575209, 9);
  });

  test('gives the BM25 scores of SQLite’s FTS5, when given its idf', () => {
    const scoring = {
      ...bm25({ k1: 1.2, b: 0.75, pieces: false }),
      weight: (_, holders, size) => Math.max(1e-6, Math.log((size - holders + 0.5) / (holders + 0.5))),
      word: (sum) => sum,
    };
    fc.assert(
      fc.property(fc.array(latinText, { minLength: 1, maxLength: 20 }), (texts) => {
        using database = new DatabaseSync(':memory:');
        database.exec('CREATE VIRTUAL TABLE pages USING fts5(body)');
        for (const text of texts) database.prepare('INSERT INTO pages VALUES (?)').run(text);
        const theirs = database.prepare("SELECT rowid, -bm25(pages) AS score FROM pages('cat OR ant')").all();
        const collection = collect(
          texts.map((body) => ({ body })),
          lexicon,
        );
        const { hits } = search(collection, readQuery('cat ant', lexicon), { scoring, limit: Infinity });
        expect(hits).toHaveLength(theirs.length);
        for (const { rowid, score } of theirs) {
          expect(hits.find((hit) => hit.document + 1 === rowid)?.textScore).toBeCloseTo(Number(score), 9);
        }
      }),
    );
  });

  test('lists the same first results whatever the limit', () => {
    fc.assert(
      fc.property(fc.array(latinText, { maxLength: 40 }), fc.integer({ min: 1, max: 6 }), (texts, limit) => {
        expect(ask(texts, 'cat dog', { limit })).toEqual(ask(texts, 'cat dog', { limit: Infinity }).slice(0, limit));
      }),
    );
  });

  test('puts a page with both words above one that repeats a single word, where counting does not', () => {
    const texts = ['电池 电池 电池 电池 电池', '手机的电池', '今天下雨'];
    expect(ask(texts, '手机 电池')[0]).toBe(1);
    expect(ask(texts, '手机 电池', { scoring: COUNTING })[0]).toBe(0);
  });

  test('finds a word inside a longer one, in any script, width or case', () => {
    expect(ask(['晴天', '智能手机很贵'], '手機')).toEqual([1]);
    expect(ask(['晴天', '华为Mate60'], 'ＭＡＴＥ')).toEqual([1]);
  });

  test('copes with no documents, empty ones, and names that objects have', () => {
    expect(ask([], '猫')).toEqual([]);
    expect(ask(['', '！？', '猫'], '猫')).toEqual([2]);
    expect(ask(['constructor', 'toString'], 'constructor __proto__')).toEqual([0]);
  });
});

describe('operators', () => {
  const texts = ['黑色的猫', '猫是黑色的', '黑色的狗', 'a category of cats', 'the cat'];
  test.each([
    ['"黑色的猫"', [0]],
    ['“黑色的猫”', [0]],
    ['黑色 -猫', [2]],
    ['黑色 NOT 猫', [2]],
    ['黑色 +狗', [2]],
    ['黑色 AND 猫', [0, 1]],
    ['"狗" OR "猫"', [0, 1, 2]],
    ['"cat"', [4]],
    ['"狗', [2]],
    ['(狗* OR', [2]],
    ['the', [4]],
    ['" " - + AND', []],
  ])('%s finds %j', (query, expected) => {
    expect(ask(texts, query).toSorted()).toEqual(expected);
  });

  test('never make a query fail', () => {
    const unit = fc.constantFrom('"', '“', '-', '+', ' ', 'AND', 'OR', 'NOT', 'site:', '猫', '(', '\\', '\ud83d', '*');
    fc.assert(
      fc.property(fc.string({ unit }), (query) => {
        expect(ask(texts, query).every((document) => document in texts)).toBe(true);
      }),
    );
  });
});

describe('a snippet', () => {
  test('shows the stretch with the most words of the query', () => {
    const text = `手机很多。${'无关的话。'.repeat(40)}这部手机的电池很大。${'无关的话。'.repeat(40)}`;
    const { parts, words } = bestPassage(text, [['手机'], ['电池']], false);
    expect(words).toBe(2);
    expect(parts.filter((part) => part.isMatch).map((part) => part.text)).toEqual(['手机', '电池']);
  });

  test('is a stretch of the text, with no character cut in half', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('猫', '😀', '狗', 'a'), size: 'large' }), (text) => {
        const shown = plainText(bestPassage(text, [['猫猫猫', '猫']], true).parts).replaceAll('…', '');
        expect(text).toContain(shown);
        expect(shown.isWellFormed()).toBe(true);
      }),
    );
  });
});

test('lines that lack their fields are refused with a message, whatever they hold', () => {
  const lines = fc.array(fc.oneof(fc.json(), fc.string())).map((some) => [...some, '{}'].join('\n'));
  fc.assert(
    fc.property(lines, (text) => {
      expect(() => readDocuments(text, 'file')).toThrow(InputError);
      expect(() => readQueries(text, 'file')).toThrow(InputError);
    }),
  );
});
