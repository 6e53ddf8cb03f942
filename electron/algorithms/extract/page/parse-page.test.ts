import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePage } from './parse-page.ts';

const textsOf = (html: string) => parsePage(html).lines.map(({ text }) => text);

function pathsOf(html: string) {
  return parsePage(html).lines.map(({ block }) => {
    const tags = [];
    for (let at = block; at.parent; at = at.parent) if (at.isBlock) tags.unshift(at.tag);
    return tags.join('>');
  });
}

describe('parsePage', () => {
  it('breaks lines at blocks and <br>, but not at inline tags', () => {
    expect(textsOf('甲<b>乙</b><br>丙<div>a <i>b</i>\n c&nbsp;&amp; d</div>　　丁</br>戊')).toEqual([
      '甲乙',
      '丙',
      'a b c & d',
      '丁',
      '戊',
    ]);
  });

  it('leaves out scripts, styles, controls and noise hidden inside a sentence', () => {
    const html =
      '<title> 标题 </title><style>p{}</style><script>"<p>x</p>"</script><svg><title>图</title><text>y</text></svg>' +
      '<select><option>z</select><template><p>t</p></template><p>前<span style="display: none">乱码</span>后</p>';
    expect(textsOf(html)).toEqual(['前后']);
    expect(parsePage(html).title).toBe('标题');
  });

  it('keeps the layout of preformatted text', () => {
    expect(textsOf('<pre>\r\nif a:\r\n    <b>b</b>\r\n</pre>')).toEqual(['if a:\n    b']);
  });

  it('counts the text in links, and not in named anchors', () => {
    const [line] = parsePage('<a name=x>一二，</a><a href=/>三 四</a>').lines;
    expect(line).toMatchObject({ length: 5, linkLength: 2, marks: 1, wide: 4 });
  });

  it.each([
    '<div><p>a<p>b<div>c</div></div>d',
    '<ul><li>a<ul><li>b<li>c</ul><li>d</ul>',
    '<table><tbody><tr><td>a<td><div>b<tr><td>c</div>d</table>e',
    '<div><b><div>a</b>b</div>c</div>d',
    '<h1>a</h2><p>b</body></html><p>c',
    '<dl><dt>a<dd>b<dt>c</dl>',
  ])('mends %s as a browser does', (html) => {
    expect(pathsOf(html)).toEqual(pathsOf(load(html).html()));
  });

  it('is not swallowed by an unclosed <svg> or <select>', () => {
    expect(textsOf('<svg><path d=""><p>甲</p><select><option>项<div>乙</div>')).toEqual(['甲', '乙']);
  });

  it('gives every line a block that holds it, whatever the markup', () => {
    const tags = ['p', 'div', 'b', 'a href=x', 'table', 'td', 'li', 'form', 'h1', 'svg', 'pre', 'template', 'i hidden'];
    const parts = [
      ...tags.flatMap((tag) => [`<${tag}>`, `</${tag.split(' ')[0]}>`]),
      '<br>',
      '字',
      '句。',
      '<',
      '<!--',
      '&',
      ' ',
    ];
    const isSound = fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 40, size: 'max' }), (some) => {
      for (const { index, block, text } of parsePage(some.join('')).lines) {
        expect(text).not.toBe('');
        for (let at = block; at; at = at.parent) expect(at.firstLine <= index && index < at.endLine).toBe(true);
      }
    });
    fc.assert(isSound, { numRuns: 500 });
  });
});
