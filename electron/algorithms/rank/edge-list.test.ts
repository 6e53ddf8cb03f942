import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { readEdgeList } from './edge-list.ts';

function linksOf(text: string) {
  const { names, from, to } = readEdgeList(text);
  return Array.from(from, (source, link) => `${names[source]}>${names[to[link]]}`);
}

function outcomeOf(text: string) {
  try {
    return readEdgeList(text).names.length > 0 ? 'pages' : 'nothing';
  } catch (error) {
    return error instanceof InputError ? 'refused' : String(error);
  }
}

describe('the edge-list reader', () => {
  it.each([
    'A B\nA C\nB C',
    '\ufeffA\tB\r\n\r\nA\tC\r\nB\tC\r\n',
    'A B\rA C\rB C',
    'A,B\nA, C\n"B","C",,\n,,',
    'A；B\nＡ，Ｃ\nB\u3000C',
    'A B\nA , C\n  B   C  # the last',
    'A->B\nA → C\nC <- B',
    'A -> B, C\nB => C;',
    'A->B, A->C; B->C',
    'A指向B\nA 指向 C\nB链接到C',
    'A: B C\nB：C\nC:',
    'A:B,C\nB:C',
    '(A,B), (A, C)\n（B，C）',
    '[["A","B"],["A","C"],["B","C"]]',
    'A-B\nA-C\nB-C',
    'digraph web {\n  A -> B;\n  "A" -> "C";\n  B -> C\n}',
    '# links\n我的 链接图\n\nFrom To\nA B\nA C\nB C',
    '链接表\nA B\nA C\nB C',
    'Link graph\n\nA B\nA C\nB C',
    'Link graph,,\nA,B\nA,C\nB,C',
    '```\nA B\nA C\nB C\n```',
    'sep=;\n编号;终点;起点\n1;B;A\n2;C;A\n3;C;B',
    '| from | to |\n| --- | --- |\n| A | B |\n| A | C |\n| B | C |',
  ])('reads %j as the same three links', (text) => {
    expect(linksOf(text)).toEqual(['A>B', 'A>C', 'B>C']);
  });

  it('keeps the commas, colons and spaces that belong to a name', () => {
    expect(linksOf('http://a.test/x,y http://b.test:81/\nhttp://b.test:81/ Help:Index\nHelp:Index a')).toEqual([
      'http://a.test/x,y>http://b.test:81/',
      'http://b.test:81/>Help:Index',
      'Help:Index>a',
    ]);
    expect(linksOf('Home page,About us\n"One, two",Home page')).toEqual(['Home page>About us', 'One, two>Home page']);
    expect(linksOf('首页,评测：X5\n评测：X5,首页')).toEqual(['首页>评测：X5', '评测：X5>首页']);
    expect(linksOf('Home -> About us\n__proto__ -> constructor')).toEqual(['Home>About us', '__proto__>constructor']);
  });

  it('takes words above numbered pages for a header, and pages named like a header for pages', () => {
    expect(linksOf('u v\n1 2\n2 1')).toEqual(['1>2', '2>1']);
    expect(linksOf('start end\nend start')).toEqual(['start>end', 'end>start']);
  });

  it('reads a third column as weights', () => {
    expect(readEdgeList('A B\nA C 2.5').weights).toEqual([1, 2.5]);
    expect(readEdgeList('from;to;weight\nA;B;0,5').weights).toEqual([0.5]);
  });

  it.each([
    ['', /no pages/],
    ['# nothing\nfrom to\n', /no pages/],
    ['A B\nC\n', /Line 2.*lacks/],
    ['A B C\nA B', /Line 1.*more than two/],
    ['A B 1\nB A -2', /Line 2.*positive/],
    ['A;B;1,5\nB;A;1.200', /Line 2.*thousands/],
  ])('refuses %j and says why', (text, message) => {
    expect(() => readEdgeList(text)).toThrow(message);
  });

  it('reads back any list of numbered pages', () => {
    const lists = fc.array(fc.tuple(fc.nat(3000), fc.nat(3000)), { minLength: 1, maxLength: 1500, size: 'max' });
    fc.assert(
      fc.property(lists, fc.constantFrom(' ', '\t', ', ', ' -> '), (links, separator) => {
        expect(linksOf(links.map((link) => link.join(separator)).join('\n'))).toEqual(
          links.map((link) => link.join('>')),
        );
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('answers any text with links or an input error', () => {
    const unit = fc.constantFrom(...'AB1 \t\n,;:"()[]->→#|首', '->');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
        expect(outcomeOf(text)).toMatch(/^(pages|refused)$/);
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});
