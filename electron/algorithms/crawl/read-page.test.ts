import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPage } from './read-page.ts';

const read = (html, charset = 'utf-8') => readPage(html, { url: 'http://a.test/dir/page', charset }, true);

test('visible text leaves out scripts, attributes, comments and hidden parts, and joins inline tags', () => {
  const { title, text } =
    read(`<svg><title>icon</title></svg><title> A &amp;\n B </title><style>p{}</style><script>x = "<a href=no>"</script>
    <!-- note --><p title="tip">望<b>远</b>镜</p><div style="display: none"><div>a</div>b</div><p hidden>c<p>d<br>e<noscript>f</noscript>`);
  expect([title, text]).toEqual(['A & B', '望远镜 d e']);
});

test('a link has its anchor, or its image’s name, and the text around it', () => {
  const { links } = read(
    '<p>before <a href=" ../x?a=1&copy=2#top ">the <i>name</i></a> after<a href="y"><img alt="图"></a><a href="mailto:a@b">m</a>',
  );
  expect(links.map(({ url, anchor }) => [url?.href, anchor])).toEqual([
    ['http://a.test/x?a=1&copy=2', 'the name'],
    ['http://a.test/dir/y', '图'],
    [undefined, 'm'],
  ]);
  expect(links[0].nearby).toMatch(/^before +after/);
});

test('deep nesting and long runs cost no more than their length', () => {
  expect(read(`${'<div>'.repeat(200_000)}<a href="${'a'.repeat(200_000)}">x</a>`).links).toHaveLength(1);
});

test('any soup of tags is read, and gives the same links with or without its text', () => {
  const pieces = fc.constantFrom(
    '<a href=',
    '<base href=',
    '"',
    '>',
    '</a>',
    '<title>',
    '<script>',
    '</script>',
    '<p hidden>',
    '?q=手',
    '&#xD800;',
    '//[',
    '<meta charset=gbk>',
    '<meta http-equiv=refresh content="0;',
    '%',
    ' ',
  );
  fc.assert(
    fc.property(
      fc.array(fc.oneof(pieces, pieces, fc.string({ unit: 'binary' })), { maxLength: 40, size: 'max' }),
      fc.constantFrom('ascii', 'gbk'),
      (parts, charset) => {
        const html = parts.join('');
        const targets = ({ links }) => links.map(({ url }) => url?.href);
        expect(targets(readPage(html, { url: 'http://a.test/dir/page', charset }, false))).toEqual(
          targets(read(html, charset)),
        );
      },
    ),
  );
});
