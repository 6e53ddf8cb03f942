import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePage } from '../../algorithms/extract/page/parse-page.ts';
import { buildPreview } from './build-preview.ts';

const FILES = new Map([
  ['/css/site.css', ['text/css', '@import "more.css" print; p { background: url(../dot.png); min-height: 50vh }']],
  ['/css/more.css', ['text/css', '@import url(more.css); b::after { content: "</style><script>" }']],
  ['/dot.png', ['image/png', 'PNG']],
  ['/page.png', ['text/html', 'not found']],
]);

async function preview(html: string, options = {}) {
  const asked: string[] = [];
  const read = async (url: URL) => {
    asked.push(url.pathname);
    const [type, text] = FILES.get(url.pathname) ?? [];
    return type ? { url: url.href, type, bytes: Buffer.from(text) } : undefined;
  };
  const built = await buildPreview(html, { url: 'http://site.test/news/a.html', read, ...options });
  return { built, asked, $: load(built) };
}

describe('buildPreview', () => {
  it('stamps each line so that it is found in the tree that a browser builds', async () => {
    const html = '<table>散落的<tr><td>甲<br>乙 <b>丙</table><p>a &lt; b<p>末';
    const { $ } = await preview(html, { reveal: [1] });
    const texts = parsePage(html).lines.map(({ index }) => $(`[data-stamp=t${index}]`).text());
    expect(texts).toEqual(['散落的', '甲', '乙 丙', 'a < b', '末']);
    expect($('[data-reveal]').text()).toBe('甲');
  });

  it('inlines stylesheets, their imports and images, asking for each once', async () => {
    const { $, asked } = await preview(
      '<link rel=stylesheet href=/css/site.css><img src=../dot.png><img src=/page.png><img src=x data-src=/dot.png>',
    );
    const dot = `data:image/png;base64,${btoa('PNG')}`;
    expect($('style').text()).toContain(`p { background: url(${dot}); min-height: 350px }`);
    expect($('style').text()).toMatch(/@media +print \{.*b::after/);
    expect(
      $('img')
        .toArray()
        .map(({ attribs }) => attribs.src === dot),
    ).toEqual([true, false, true]);
    expect($('script')).toHaveLength(0);
    expect(asked.toSorted()).toEqual(['/css/more.css', '/css/site.css', '/dot.png', '/page.png']);
  });

  it('leaves no script, handler, address or borrowed stamp', async () => {
    const { built } = await preview(
      '<meta http-equiv=refresh content="0;url=//other.test"><script>run()</script><iframe src=//other.test></iframe>' +
        '<a href="//other.test" onclick="run()" data-stamp=t9 style="background:url(//other.test/a.png)">链接</a>' +
        '<form action=//other.test><img srcset="//other.test/b.png 2x"></form>',
    );
    expect(built).not.toMatch(/other\.test|run\(\)|t9/);
    expect(built).toContain('链接');
  });

  it('asks for a limited number of images', async () => {
    const { asked } = await preview(Array.from({ length: 500 }, (_, index) => `<img src=${index}.png>`).join(''));
    expect(asked).toHaveLength(60);
  });

  it('makes no script out of any jumble of markup', async () => {
    const parts = [
      '<',
      '>',
      '"',
      'script',
      '</',
      '<style>',
      '</style>',
      '<svg>',
      '<p a=',
      '&lt;',
      '<!--',
      'url(',
      '文',
    ];
    const jumble = fc.array(fc.constantFrom(...parts), { maxLength: 25 }).map((some) => some.join(''));
    const isInert = fc.asyncProperty(jumble, async (html) => {
      expect((await preview(html)).$('script')).toHaveLength(0);
    });
    await fc.assert(isInert);
  });
});
