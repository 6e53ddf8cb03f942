import { domainToASCII } from 'node:url';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { ORDERS } from '../../algorithms/crawl/strategies/orders.ts';
import { resolverOf, testCrawl } from './test-crawl.ts';
import { HTML, page, pathsAsked, redirect, serveSite } from './testing.ts';

const bytes =
  (body, headers = HTML) =>
  (response) =>
    response.writeHead(200, headers).end(body);
const packed = (body, encoding) => bytes(body, { ...HTML, 'content-encoding': encoding });
const SIMPLIFIED = '<title>学校新闻</title><p>今天学校举行了开学典礼，校长发表讲话，欢迎新同学的到来。';
const TRADITIONAL = '<title>學校新聞</title><p>今天學校舉行了開學典禮，校長發表講話，歡迎新同學的到來。';

describe('charsets', () => {
  test.each([
    ['gbk', 'text/html; charset=gbk', SIMPLIFIED],
    ['gbk', 'Text/HTML;CHARSET="GB2312"', SIMPLIFIED],
    ['gbk', 'text/html', `<meta charset="gbk">${SIMPLIFIED}`],
    ['gbk', 'text/html', SIMPLIFIED],
    ['gbk', 'text/html; charset=none', SIMPLIFIED],
    ['big5', 'text/html; charset=Big5', TRADITIONAL],
    ['big5', 'text/html', `<meta http-equiv="Content-Type" content="text/html; charset=big5">${TRADITIONAL}`],
    ['big5', 'text/html', TRADITIONAL],
    ['utf-8', 'text/html', `\uFEFF${SIMPLIFIED}`],
  ])('%s served as %s is read (%#)', async (charset, type, html) => {
    await using site = await serveSite({ '/': bytes(iconv.encode(html, charset), { 'content-type': type }) });
    expect((await testCrawl(site.origin)).titles).toEqual([charset === 'big5' ? '學校新聞' : '学校新闻']);
  });

  test('a link on a GBK page has its path sent in UTF-8 and its query in GBK', async () => {
    const html = iconv.encode(page('首页', '/新闻?q=手机&amp;e=&#x1F600;', '/s?q=%CA%D6'), 'gbk');
    await using site = await serveSite({ '/': bytes(html, { 'content-type': 'text/html; charset=GBK' }) });
    await testCrawl(site.origin, { concurrency: 1 });
    expect(pathsAsked(site).slice(2)).toEqual(['/%E6%96%B0%E9%97%BB?q=%CA%D6%BB%FA&e=%26%23128512%3B', '/s?q=%CA%D6']);
  });
});

describe('links', () => {
  test('a relative base, frames, areas and a refresh are followed, but not a refresh in noscript', async () => {
    const names = ['frame', 'iframe', 'area', 'refresh', 'inside', 'noscript'];
    await using site = await serveSite({
      '/a/b/': `<title>start</title><base href="../../docs/"><meta http-equiv="Refresh" content="3;URL='refresh'">
        <noscript><meta http-equiv="refresh" content="0; url=noscript"><a href="inside">x</a></noscript>
        <frameset><frame src="frame"></frameset><iframe src="iframe"></iframe><map><area href="area"></map>`,
      ...Object.fromEntries(names.map((name) => [`/docs/${name}`, page(name)])),
    });
    expect((await testCrawl(`${site.origin}/a/b/`)).titles).toEqual([
      'start',
      'refresh',
      'inside',
      'frame',
      'iframe',
      'area',
    ]);
  });

  test('Chinese host names and paths work', async () => {
    await using site = await serveSite({
      '/': page('首页', 'http://新闻.例子.中国/关于'),
      '/%E5%85%B3%E4%BA%8E': page('关于'),
    });
    const resolver = resolverOf({
      'xn--fsqu00a.xn--fiqs8s': [site, '127.0.0.1'],
      [domainToASCII('新闻.例子.中国')]: [site, '127.0.0.1'],
    });
    expect((await testCrawl('http://例子.中国/', { resolver })).titles).toEqual(['首页', '关于']);
  });

  test('nofollow is obeyed on a link, in a meta tag and in a header', async () => {
    await using site = await serveSite({
      '/': `<a rel="external NoFollow" href="/no1">x</a>${page('start', '/meta', '/header')}`,
      '/meta': `<meta name="ROBOTS" content="index,nofollow">${page('meta', '/no2')}`,
      '/header': bytes(page('header', '/no3'), { ...HTML, 'x-robots-tag': 'nofollow' }),
    });
    await testCrawl(site.origin);
    expect(pathsAsked(site).sort()).toEqual(['/', '/header', '/meta', '/robots.txt']);
  });

  test('a crawl stays on its site, where another port of an address is another site', async () => {
    await using other = await serveSite({ '/': page('other') });
    await using site = await serveSite({ '/': page('start', other.origin, '/away'), '/away': redirect(other.origin) });
    expect((await testCrawl(site.origin)).titles).toEqual(['start']);
    expect(other.requests).toEqual([]);
    expect((await testCrawl(site.origin, { scope: 'any' })).titles).toEqual(['start', 'other']);
  });

  test('a page that is empty until its scripts run is reported as such', async () => {
    await using site = await serveSite({
      '/': page('start', '/app'),
      '/app': '<title>app</title><div id="root"></div><script src="a.js"></script>',
    });
    const empty = [];
    await testCrawl(site.origin, { onPage: ({ title }, needsScripts) => needsScripts && empty.push(title) });
    expect(empty).toEqual(['app']);
  });
});

describe('redirects', () => {
  test('loops and endless chains end, and a page is fetched once however it is reached', async () => {
    const fixed = {
      '/': page('start', '/a', '/self', '/n/0', '/old', '/bad', '/last'),
      '/a': redirect('/b'),
      '/b': redirect('/a'),
      '/self': redirect('/self'),
      '/old': redirect('/'),
      '/bad': redirect('file:///x'),
      '/last': page('last'),
    };
    await using site = await serveSite((url) =>
      url.startsWith('/n/') ? redirect(`/n/${Number(url.slice(3)) + 1}`) : fixed[url],
    );
    const { titles, problems } = await testCrawl(site.origin);
    expect(titles).toEqual(['start', 'last']);
    expect(problems).toEqual({
      '/b': 'redirect-loop',
      '/self': 'redirect-loop',
      '/n/10': 'redirect-loop',
      '/bad': 'bad-redirect',
    });
    expect(new Set(pathsAsked(site)).size).toBe(site.requests.length);
  });

  test('raw UTF-8 in Location is followed, at the same depth', async () => {
    await using site = await serveSite({
      '/': redirect(Buffer.from('/新闻').toString('latin1')),
      '/%E6%96%B0%E9%97%BB': page('新闻'),
    });
    expect((await testCrawl(site.origin, { depth: 0 })).pages).toMatchObject([{ title: '新闻', depth: 0 }]);
  });

  test('a redirect that only adds a session id is followed', async () => {
    await using site = await serveSite({
      '/': redirect('/;jsessionid=AB12'),
      '/;jsessionid=AB12': page('start', '/;jsessionid=CD34'),
    });
    expect(await testCrawl(site.origin)).toMatchObject({ titles: ['start'], failures: 0 });
  });
});

describe('robots.txt', () => {
  const pages = { '/': page('start', '/secret', '/hop'), '/secret': page('secret'), '/hop': redirect('/secret?2') };

  test('is followed through redirects, and binds the target of a redirect too', async () => {
    await using site = await serveSite({
      ...pages,
      '/robots.txt': redirect('/rules'),
      '/rules': 'User-agent: spiderlab\nDisallow: /secret',
    });
    expect((await testCrawl(site.origin)).titles).toEqual(['start']);
    expect(pathsAsked(site).filter((path) => path.includes('secret'))).toEqual([]);
    expect(site.requests.every(({ headers }) => headers['user-agent'].startsWith('SpiderLab/'))).toBe(true);
  });

  test.each([
    ['is forbidden', (response) => response.writeHead(403).end('User-agent: *\nDisallow: /')],
    ['redirects for ever', redirect('/robots.txt')],
  ])('allows everything if it %s', async (_, reply) => {
    await using site = await serveSite({ ...pages, '/robots.txt': reply });
    expect((await testCrawl(site.origin)).titles).toEqual(['start', 'secret']);
  });

  test.each([
    ['fails', (response) => response.writeHead(500).end()],
    ['breaks off', (response) => response.destroy()],
  ])('forbids everything if it %s', async (_, reply) => {
    await using site = await serveSite({ ...pages, '/robots.txt': reply });
    await expect(testCrawl(site.origin)).rejects.toMatchObject({ name: 'InputError', field: 'url' });
    expect(new Set(pathsAsked(site))).toEqual(new Set(['/robots.txt']));
  });
});

describe('bodies', () => {
  test('gzip, brotli and both kinds of deflate are unpacked', async () => {
    await using site = await serveSite({
      '/': packed(gzipSync(page('gzip', '/br', '/zlib', '/raw')), 'GZIP'),
      '/br': packed(brotliCompressSync(page('br')), 'br'),
      '/zlib': packed(deflateSync(page('zlib')), 'deflate'),
      '/raw': packed(deflateRawSync(page('raw')), 'deflate'),
    });
    expect((await testCrawl(site.origin)).titles).toEqual(['gzip', 'br', 'zlib', 'raw']);
  });

  test('no bad page ends a crawl', async () => {
    const megabyte = Buffer.alloc(1 << 20, 'a');
    const pour = (response) => response.write(megabyte, (error) => error || pour(response));
    const drip = (response) => response.write('a', (error) => error || setTimeout(drip, 50, response));
    const bad = {
      '/cut': [
        'cut-short',
        (response) =>
          response.writeHead(200, { ...HTML, 'content-length': 999 }).write('<p>', () => response.destroy()),
      ],
      '/cut-gzip': ['cut-short', packed(gzipSync(page('cut')).subarray(0, 20), 'gzip')],
      '/not-gzip': ['garbled', packed(page('plain'), 'gzip')],
      '/not-http': ['garbled', (response) => response.socket.end('hello\r\n\r\n')],
      '/flood': ['too-large', (response) => pour(response.writeHead(200, HTML))],
      '/bomb': ['too-large', packed(Buffer.concat(Array(4096).fill(gzipSync(megabyte))), 'gzip')],
      '/drip': ['timeout', (response) => drip(response.writeHead(200, HTML))],
      '/hang': ['timeout', () => undefined],
      '/binary': ['not-html', (response) => pour(response.writeHead(200, { 'content-type': 'video/mp4' }))],
      '/disguised': ['not-html', bytes(gzipSync(Array.from({ length: 999 }, Math.random).join()))],
      '/error': ['status', (response) => response.writeHead(500).end()],
    };
    await using site = await serveSite(
      (url) => ({ '/': page('start', ...Object.keys(bad), '/last'), '/last': page('last') })[url] ?? bad[url]?.[1],
    );
    const { titles, problems } = await testCrawl(site.origin, { timeoutMs: 4000 });
    expect(titles).toEqual(['start', 'last']);
    expect(problems).toEqual(Object.fromEntries(Object.entries(bad).map(([path, [problem]]) => [path, problem])));
  });
});

describe.each(['bfs', 'dfs', 'backlinks'])('traps, in the order %s', (order) => {
  const NAMES = [...'abcdefghijklmnopqrst'];
  const realPage = (name, tail = '') =>
    page(
      `real ${name}`,
      ...NAMES.slice(NAMES.indexOf(name) + 1, NAMES.indexOf(name) + 2).map((next) => `/${next}${tail}`),
    );
  const realTitles = (titles) => titles.filter((title) => title.startsWith('real'));
  const MONTHS = 'January February March April May June July August September October November December'.split(' ');

  test.each([
    [
      'in the query',
      (month) => `/events?year=${2027 + Math.floor(month / 12)}&month=${((month % 12) + 12) % 12}&n=${month}`,
      (month) => `${month}月`,
    ],
    ['in the path', (month) => `/calendar/${month}`, (month) => MONTHS.at(month % 12)],
  ])('an endless calendar %s is left', async (_, urlOf, nameOf) => {
    await using site = await serveSite((url) => {
      if (url === '/') return page('start', urlOf(0), '/a');
      if (url.length === 2) return realPage(url[1]);
      const month = Number(/-?\d+$/.exec(url));
      return url === '/robots.txt' ? undefined : page(nameOf(month), urlOf(month + 1), urlOf(month - 1));
    });
    const { titles, ending } = await testCrawl(site.origin, { strategy: ORDERS[order](), maxPages: 60 });
    expect([realTitles(titles).length, ending]).toEqual([NAMES.length, 'finished']);
  });

  test.each([';jsessionid=', '?PHPSESSID=', '?sid=', '?visitor='])(
    'session ids after %s make no new pages',
    async (marker) => {
      await using site = await serveSite((url) => {
        const tail = () => marker + crypto.randomUUID().replaceAll('-', '');
        if (url === '/robots.txt') return undefined;
        const back = `<a href="/${tail()}">home</a><a href="/a${tail()}">first</a>`;
        return back + (/^\/[a-t]/.test(url) ? realPage(url[1], tail()) : page('start'));
      });
      const { titles, ending } = await testCrawl(site.origin, { strategy: ORDERS[order](), maxPages: 60 });
      expect([titles.length, realTitles(titles).length, ending]).toEqual([NAMES.length + 1, NAMES.length, 'finished']);
      expect(site.requests.length).toBeLessThan(NAMES.length * 2);
    },
  );

  test.each([
    ['one', 1],
    ['two', 2],
  ])('endless pages with new text, each leading to %s more, leave room for the rest', async (_, branches) => {
    await using site = await serveSite((url) => {
      if (url === '/') return page('start', '/feed/1', '/a');
      if (url.length === 2) return realPage(url[1]);
      const n = Number(/\d+$/.exec(url));
      const next = Array.from({ length: branches }, (_, branch) => `/feed/${n * branches + 1 + branch}`);
      return url === '/robots.txt' ? undefined : page(String.fromCharCode(0x5000 + (n % 9973)), ...next);
    });
    // Only depth-first can be led astray by a series that branches; the others take it level by level, as any wide site.
    const strategy = branches === 1 ? ORDERS[order]() : ORDERS.dfs();
    const { titles } = await testCrawl(site.origin, { strategy, maxPages: 60 });
    expect(realTitles(titles)).toHaveLength(NAMES.length);
  });

  test('a list that goes on past its last page is left', async () => {
    await using site = await serveSite((url) => {
      const n = Number(/\d+$/.exec(url));
      return `<title>${n < 5 ? `List ${n}` : 'Nothing found'}</title><a href="/list?page=${n + 1}">next</a>`;
    });
    const { titles, ending } = await testCrawl(site.origin, { strategy: ORDERS[order]() });
    expect([titles.length, ending]).toEqual([55, 'finished']);
  });

  test('a path that grows for ever is left', async () => {
    await using site = await serveSite((url) => page(url, 'more/'));
    expect((await testCrawl(site.origin, { strategy: ORDERS[order]() })).pages).toHaveLength(5);
  });

  test('real pages with numbers, dates or long ids in their URLs are all fetched', async () => {
    const word = (n) => String.fromCharCode(0x5000 + n);
    await using site = await serveSite((url) => {
      const n = Number(/\d+$/.exec(url));
      if (url === '/') return page('start', '/list?page=1', '/2027/01/1', '/item?id=0123456789abcdef1');
      if (url === '/robots.txt' || n > 80) return undefined;
      return page(url.startsWith('/list') ? `Page ${n}` : word(n), url.replace(/\d+$/, String(n + 1)));
    });
    expect((await testCrawl(site.origin, { strategy: ORDERS[order]() })).pages).toHaveLength(241);
  });
});
