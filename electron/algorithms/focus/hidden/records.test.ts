import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../shared/errors.ts';
import { keepSteps } from '../../../../shared/trace.ts';
import { findForm } from './forms.ts';
import { findRegions } from './regions.ts';
import { listResources } from './resources.ts';
import { tableOf } from './table.ts';
import { parseTree } from './tree.ts';
import { tableOfWrapping, wrap } from './wrapper.ts';

const MENU = '<ul><li><a>首页</a><li><a>新闻</a><li><a>联系我们</a></ul>';
const mainTable = (html) => tableOf(findRegions(parseTree(html), 0.3)[0]);
const wrapped = (html, ...examples) => tableOfWrapping(wrap(parseTree(html), examples)).rows;

test('a table keeps its header and its empty cells, beside a menu', () => {
  const html = `${MENU}<table><tr><th>课程<th>教室<tr><td>高数<td>101<tr><td>体育<td><tr><td>英语<td>203</table>`;
  expect(mainTable(html)).toEqual({
    header: ['课程', '教室'],
    rows: [
      ['高数', '101'],
      ['体育', ''],
      ['英语', '203'],
    ],
  });
});

test('a record may be two siblings', () => {
  expect(mainTable('<dl><dt>甲<dd>1<dt>乙<dd>2<dt>丙<dd>3</dl>').rows).toEqual([
    ['甲', '1'],
    ['乙', '2'],
    ['丙', '3'],
  ]);
});

test('a heading and a footer in the first field’s tag are not taken for records', () => {
  const codes = [
    ['Congo', '242'],
    ['Egypt', '20'],
    ['Belize', '501'],
    ['Spain', '34'],
  ];
  const lines = codes.map(([country, code]) => `<B>${country}</B> <I>${code}</I><BR>`).join('');
  expect(wrapped(`<BODY><B>Some Country Codes</B><P>${lines}<HR><B>End</B></BODY>`, codes[1], codes[2])).toEqual(codes);
});

test('values may be parts of a text, hold entities, and stand in links that differ', () => {
  const html = ['A&amp;B', 'C', 'D']
    .map((name, at) => `<li><a href="/${at}">${name}</a>售价 ${at + 7} 元</li>`)
    .join('');
  expect(wrapped(html, ['A&B', '7'], ['C', '8'])).toEqual([
    ['A&B', '7'],
    ['C', '8'],
    ['D', '9'],
  ]);
});

test('examples typed in full width or another case teach the same wrapper', () => {
  const html = '<p><b>X2</b><i>5200</i><p><b>X3</b><i>4800</i><p><b>X4</b><i>5000</i>';
  expect(wrapped(html, ['x2', '５２００'], ['Ｘ３', '4800'])).toEqual([
    ['X2', '5200'],
    ['X3', '4800'],
    ['X4', '5000'],
  ]);
});

test('examples that cannot teach a wrapper are told apart', () => {
  const html = '<p><b>a</b><i>1</i><p><b>c</b><i>2</i>';
  expect(() => wrapped(html, ['a', '1'], ['c'])).toThrow('same number');
  expect(() => wrapped(html, ['a', '1'], ['c', '9'])).toThrow('“9” is not on the page');
});

test('a page nested past the limit is refused', () => {
  expect(() => parseTree('<div>'.repeat(100_000))).toThrow('nest');
});

test('any jumble of tags is read without a fault, the same with a recorder as without', () => {
  const pieces = [
    '<ul>',
    '<li>',
    '</ul>',
    '<tr>',
    '<td>',
    '<b class="',
    '">',
    '</b>',
    'a',
    'b',
    '&',
    '<',
    '<form>',
    '<select name=s>',
    '<option>',
    '<input name=q>',
    '<img src=',
    '<script>',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }), (drawn) => {
      const html = drawn.join('');
      const root = parseTree(html);
      expect(findRegions(root, 0.3, keepSteps()).map(tableOf)).toEqual(findRegions(root, 0.3).map(tableOf));
      findForm(root, 'http://a.test/', 'utf-8');
      listResources(['http://a.test/'], () => html);
      try {
        wrap(root, [['a'], ['b']]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
  );
});
